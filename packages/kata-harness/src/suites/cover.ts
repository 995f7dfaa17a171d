// The games of the `rules` suite. The build works them out once, and ships the list in its place.
import { score } from "@tenpin/core";
import { asMarks } from "../games/cells.js";
import { chains } from "./chains.js";
import { everyFrame, everyTenth } from "./frames.js";

const NINE_FRAMES = [
  "X X X X X X X X X",
  "9/ 8/ 7/ 6/ 5/ 4/ 3/ 2/ 1/",
  "81 72 63 54 45 36 27 18 9-",
];

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, number) => number);

/** Lines in the kata's spelling, each with its score. */
export function cover(): [line: string, score: number][] {
  const tenths = everyTenth();
  const lines = new Set([
    ...chains(everyFrame(), tenths).map(asMarks),
    ...NINE_FRAMES.flatMap((nine) => tenths.map(({ cells }) => `${nine} ${asMarks(cells)}`)),
    ...runs(),
  ]);
  const scores = new Set(Array.from(lines, (line) => score(line)));
  for (const line of everyScore()) {
    if (!scores.has(score(line))) lines.add(line);
    scores.add(score(line));
  }
  return Array.from(lines, (line) => [line, score(line)]);
}

/** Every run of strikes and of spares that ends before the tenth, among open frames. */
function runs(): string[] {
  return ["X ", "6/ "].flatMap((frame) =>
    upTo(8).flatMap((start) =>
      upTo(8 - start).map(
        (more) =>
          `${"21 ".repeat(start)}${frame.repeat(more + 1)}${"21 ".repeat(8 - start - more)}21`,
      ),
    ),
  );
}

/** Every score up to where nine strikes take over: strikes for the thirties, two balls for the rest. */
function everyScore(): string[] {
  return upTo(8).flatMap((strikes) =>
    [..."-369"].flatMap((next) =>
      [..."-123456789"].map(
        (last) => `${"X ".repeat(strikes)}${next}- ${"-- ".repeat(8 - strikes)}${last}-`,
      ),
    ),
  );
}
