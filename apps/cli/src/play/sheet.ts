// One score sheet for a lane, spliced from its bowlers' cards.
import { formatCard } from "@tenpin/core";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { pad } from "../terminal/table.js";
import { type Bowler, isShared, type Lane, whoIsUp } from "./lane.js";

const CARD_WIDTH = 63;
/** A card is folded into strips of this many lines. */
const STRIP = 6;
const NARROWEST_MARGIN = 8;
const CUT = { hard: true, wordWrap: false };

export interface Room {
  readonly columns: number;
  readonly rows: number;
}

/**
 * The fullest sheet that fits. It gives up the rules between bowlers, then the strips that are not
 * in play, and then the bowlers furthest from the one who is up.
 */
export function drawSheet(lane: Lane, { columns, rows }: Room): string[] {
  const up = whoIsUp(lane);
  const margin = marginFor(lane, columns);
  const cards = lane.bowlers.map((bowler) => ({
    labels: margin > 0 ? label(bowler, bowler === up, margin) : [],
    lines: formatCard(bowler.game, { width: Math.max(columns - margin, 1) }).split("\n"),
  }));
  const blank = cards[0]?.lines ?? [];

  const strip = (at: number, ruled: boolean, shown = cards): string[] => {
    const [top = "", numbers = "", rule = "", , , bottom = ""] = blank
      .slice(at, at + STRIP)
      .map((line) => " ".repeat(margin) + line);
    const body = shown.flatMap(({ labels, lines }, place) => [
      ...(ruled || place === 0 ? [rule] : []),
      ...lines.slice(at + 3, at + 5).map((line, row) => (labels[row] ?? "") + line),
    ]);
    return [...(ruled ? [top] : []), numbers, ...body, bottom];
  };

  const strips = Array.from({ length: blank.length / STRIP }, (_, index) => index * STRIP);
  const frame = ` ${up?.game.next?.frame ?? 10} `;
  const inPlay = strips.find((at) => blank[at + 1]?.includes(frame)) ?? 0;
  const place = up ? lane.bowlers.indexOf(up) : cards.length - 1;
  // The bowler before the one who is up stays in sight, since that is where a slip would be.
  const around = (count: number): typeof cards =>
    cards.slice(0, Math.max(count, place + 1)).slice(-count);
  const sheets = [
    strips.flatMap((at) => strip(at, true)),
    strips.flatMap((at) => strip(at, false)),
    strip(inPlay, true),
    ...cards.map((_, fewer) => strip(inPlay, false, around(cards.length - fewer))),
  ];
  return sheets.find(({ length }) => length <= rows) ?? strip(inPlay, false, around(1)).slice(2, 4);
}

/** The width left of the frames. Names are cut short before the card is made to fold. */
function marginFor(lane: Lane, columns: number): number {
  if (!isShared(lane)) return 0;
  const wanted = Math.max(...lane.bowlers.map(({ name }) => stringWidth(`> ${name} `)), 6);
  const spare = columns - CARD_WIDTH;
  const offered = spare >= Math.min(wanted, NARROWEST_MARGIN) ? spare : Math.floor(columns / 3);
  return Math.min(wanted, Math.max(offered, NARROWEST_MARGIN));
}

/** The name, over the score so far. */
function label({ name, game }: Bowler, isUp: boolean, margin: number): string[] {
  const width = margin - 3;
  const cut =
    stringWidth(name) > width ? `${wrapAnsi(name, width - 1, CUT).split("\n")[0]}…` : name;
  return [`${isUp ? ">" : " "} ${cut}`, `  ${game.total}`].map((text) => pad(text, margin));
}
