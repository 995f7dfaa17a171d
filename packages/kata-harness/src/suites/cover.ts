// Every legal frame, in every place, after every kind of frame that can be owed its balls.
import { type Game, newGame, parse, roll, score } from "@tenpin/core";
import { type Rack, racksOf } from "../games/racks.js";
import type { Case } from "./case.js";

const LEADS = ["open", "spare", "strike", "double"] as const;
type Lead = (typeof LEADS)[number];

/** A frame, and what comes before it. */
interface Link {
  readonly lead: Lead;
  readonly racks: Rack[];
  readonly kind: string;
}

/**
 * One game for each tenth after each lead: 964, the fewest possible. Each is built backwards, and
 * takes in turn the frames that make the lead it needs, which is enough to use them all.
 */
export function rulesSuite(): Case[] {
  const frames = endings(newGame(), 1);
  const supplies = Array.from({ length: 9 }, (_, index) => supplyFor(index, frames));
  const nineFrames = parse("--".repeat(9)).game;

  return links(endings(nineFrames, 10), LEADS).map((tenth, index) => {
    const chain = [tenth];
    for (const supply of supplies.toReversed()) chain.unshift(supply((chain[0] as Link).lead));
    const racks = chain.flatMap((link) => link.racks);
    const line = racks.map(({ marks }) => marks).join(" ");
    return { name: `game ${index + 1}`, line, asks: [racks], expected: score(line) };
  });
}

/** Every way to finish a frame, found by asking the core. */
function endings(game: Game, frame: number): Omit<Link, "lead">[] {
  if (game.next?.frame === frame) {
    const counts = Array.from({ length: game.next.standing + 1 }, (_, pins) => pins);
    return counts.flatMap((pins) => endings(roll(game, pins), frame));
  }
  return game.frames.slice(-1).map(({ kind }) => ({ kind, racks: racksOf(game).slice(frame - 1) }));
}

function links(frames: Omit<Link, "lead">[], leads: readonly Lead[]): Link[] {
  return frames.flatMap((frame) => leads.map((lead) => ({ ...frame, lead })));
}

/** Deals out the links for the frame at an index, by the lead that they make for the next. */
function supplyFor(index: number, frames: Omit<Link, "lead">[]): (made: Lead) => Link {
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
