// One score sheet for a lane, spliced from its bowlers' cards.

import { type CardRows, cardRows, type Game, newGame } from "@tenpin/core";
import stringWidth from "string-width";
import { pad } from "tenpin-text/table";
import wrapAnsi from "wrap-ansi";
import { FRAMES } from "../records/game-numbers.js";
import type { Box } from "./instructions.js";
import { type Bowler, type Lane, loneBowler, whoIsUp } from "./lane.js";
import { bowlersThatMatter, EVERY_FRAME, framesThatMatter } from "./what-matters.js";

const NARROWEST_MARGIN = 8;
/** Heads the best possible scores, as it does on an alley's monitor. */
const MAX = " Max";
const CUT = { hard: true, wordWrap: false };

export interface Room {
  readonly columns: number;
  readonly rows: number;
}

/**
 * The fullest sheet that fits. It gives up the rules between bowlers, then the frames that matter
 * least, and then the bowlers.
 */
export function drawSheet(lane: Lane, { columns, rows }: Room, edited?: Box): string[] {
  const up = whoIsUp(lane);
  const maxHeading = up && !loneBowler(lane) ? MAX : "";
  const margin = marginFor(lane, columns - maxHeading.length);
  const fits = (frames: number[]): boolean =>
    margin + widthOf(frames) + maxHeading.length <= columns;

  function strip(frames: number[], isRuled: boolean, bowlers = lane.bowlers): string[] {
    const heading = (row: keyof CardRows): string =>
      " ".repeat(margin) + drawRow(newGame(), frames, row);
    const body = bowlers.flatMap((bowler, place) => {
      const { game } = bowler;
      const [name = "", total = ""] = margin > 0 ? label(bowler, bowler === up, margin) : [];
      return [
        ...(isRuled || place === 0 ? [heading("rule")] : []),
        name + drawRow(game, frames, "marks"),
        total +
          drawRow(game, frames, "totals") +
          (maxHeading && pad(`${game.max}`, MAX.length, true)),
      ];
    });
    const top = isRuled ? [heading("top")] : [];
    return [...top, heading("numbers") + maxHeading, ...body, heading("bottom")];
  }

  const strips = fold(fits);
  const frames = mostThatFit(framesThatMatter(lane, edited), fits);
  const foremost = bowlersThatMatter(lane, edited);
  const without = (count: number): Bowler[] =>
    lane.bowlers.filter((bowler) => foremost.indexOf(bowler) < foremost.length - count);
  const sheets = [
    strips.flatMap((some) => strip(some, true)),
    strips.flatMap((some) => strip(some, false)),
    strip(frames, true),
    ...foremost.map((_, count) => strip(frames, false, without(count))),
  ];
  const barest = strip(frames, false, foremost).slice(2, 4);
  return sheets.find(({ length }) => length <= rows) ?? barest;
}

/** All ten frames, in the fewest even strips that fit. */
function fold(fits: (frames: number[]) => boolean): number[][] {
  for (let count = 1; ; count++) {
    const size = Math.ceil(FRAMES / count);
    const strips = Array.from({ length: Math.ceil(FRAMES / size) }, (_, index) =>
      EVERY_FRAME.slice(index * size, (index + 1) * size),
    );
    if (size === 1 || strips.every(fits)) return strips;
  }
}

/** As many frames from the head of a list as fit side by side, and at least one. */
function mostThatFit(wanted: number[], fits: (frames: number[]) => boolean): number[] {
  const choices = wanted.map((_, index) => wanted.slice(0, index + 1).sort((a, b) => a - b));
  return choices.findLast(fits) ?? wanted.slice(0, 1);
}

/** One row of some frames. A gap shows where others are left out. */
function drawRow(game: Game, frames: number[], row: keyof CardRows): string {
  const firsts = frames.filter((frame) => !frames.includes(frame - 1));
  const lasts = frames.filter((frame) => !frames.includes(frame + 1));
  return firsts.map((first, run) => cardRows(game, first - 1, lasts[run])[row]).join(" ");
}

function widthOf(frames: number[]): number {
  return drawRow(newGame(), frames, "top").length;
}

/** The width left of the frames. Names are cut short before the card is folded, or folded again. */
function marginFor(lane: Lane, columns: number): number {
  if (loneBowler(lane)) return 0;
  const wanted = Math.max(...lane.bowlers.map(({ name }) => stringWidth(`> ${name} `)), 6);
  const least = Math.min(wanted, NARROWEST_MARGIN);
  const spare = [EVERY_FRAME, EVERY_FRAME.slice(FRAMES / 2)]
    .map((frames) => columns - widthOf(frames))
    .find((width) => width >= least);
  return Math.min(wanted, spare ?? least);
}

/** The name, over the score so far. */
function label({ name, game }: Bowler, isUp: boolean, margin: number): string[] {
  const width = margin - 3;
  const cut =
    stringWidth(name) > width ? `${wrapAnsi(name, width - 1, CUT).split("\n")[0]}…` : name;
  return [`${isUp ? ">" : " "} ${cut}`, `  ${game.total}`].map((text) => pad(text, margin));
}
