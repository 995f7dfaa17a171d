// Every legal frame, in every place, after every kind of frame that can be owed its balls.
import type { Cell } from "../games/cells.js";
import type { Bowled } from "./frames.js";

const LEADS = ["open", "spare", "strike", "double"] as const;
type Lead = (typeof LEADS)[number];

/** A frame, and what comes before it. */
interface Link extends Bowled {
  readonly lead: Lead;
}

/**
 * One game for each tenth after each lead: 964, the fewest possible. Each is built backwards, and
 * takes in turn the frames that make the lead it needs, which is enough to use them all.
 */
export function chains(frames: readonly Bowled[], tenths: readonly Bowled[]): Cell[][] {
  const supplies = Array.from({ length: 9 }, (_, index) => supplyFor(index, frames));
  return links(tenths, LEADS).map((tenth) => {
    const cells = [...tenth.cells];
    supplies.reduceRight((lead, supply) => {
      const link = supply(lead);
      cells.unshift(link.cells[0] as Cell);
      return link.lead;
    }, tenth.lead);
    return cells;
  });
}

function links(frames: readonly Bowled[], leads: readonly Lead[]): Link[] {
  return frames.flatMap(({ kind, cells }) => leads.map((lead) => ({ kind, cells, lead })));
}

/** Deals out the links for the frame at an index, by the lead that they make for the next. */
function supplyFor(index: number, frames: readonly Bowled[]): (made: Lead) => Link {
  // Nothing comes before the first frame, and no double before the second.
  const all = links(frames, LEADS.slice(0, [1, 3][index]));
  const makes = ({ lead, kind }: Link) =>
    kind === "strike" && (lead === "strike" || lead === "double") ? "double" : kind;
  const piles = new Map(
    // Each frame starts at another place in its pile, so that a game's frames differ.
    LEADS.map((made) => [
      made,
      { pile: all.filter((link) => makes(link) === made), dealt: index * 37 },
    ]),
  );
  return (made) => {
    const deck = piles.get(made) as { pile: Link[]; dealt: number };
    return deck.pile[deck.dealt++ % deck.pile.length] as Link;
  };
}
