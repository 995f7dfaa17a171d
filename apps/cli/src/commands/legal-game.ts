import {
  format,
  type Game,
  type Parsed,
  type ParseOptions,
  type Problem,
  parse,
} from "@tenpin/core";
import { printable } from "tenpin-text/printable";
import { FRAMES } from "../records/game-numbers.js";
import { Failure, WRONG_INPUT } from "../terminal/failure.js";
import { warn } from "../terminal/output.js";

const CONTEXT = 60;

/**
 * The game in a line that the user gave, finished or not. An illegal one ends the command, with
 * any `advice` after the fault.
 */
export function legalGame(line: string, options?: ParseOptions, advice = ""): Game {
  const parsed = parse(line, options);
  const { game, problem } = parsed;
  if (problem) throw new Failure(pointAt(line, problem, options) + advice, WRONG_INPUT);
  const doubt = doubtAbout(line, parsed, options);
  if (doubt) warn(doubt);
  return game;
}

/** How a legal line's `10` was read, where it could as well have been a strike. */
export function doubtAbout(
  line: string,
  { game, spans }: Parsed,
  options?: ParseOptions,
): string | undefined {
  if (options?.notation) return undefined;
  // In the tenth, a strike would leave the game short of two balls.
  const frames = spans.slice(0, FRAMES - 1).flatMap(({ start, end }, index) => {
    return line.slice(start, end) === "10" && game.frames[index]?.kind === "open" ? index + 1 : [];
  });
  if (frames.length === 0) return undefined;
  const cells = format(game, "sheet").split(" ");
  const other = parse(cells.map((cell, index) => (frames.includes(index + 1) ? "X" : cell))).game;
  const where = `${frames.length > 1 ? "frames" : "frame"} ${frames.join(", ")}`;
  return `10 was read as a one and a miss, in ${where}. For a strike write X, which gives ${other.total} and not ${game.total}.`;
}

/** The problem's message, then the line with carets under the fault. `flags` may settle it. */
export function pointAt(
  line: string,
  { code, message, start, end }: Problem,
  flags?: ParseOptions,
): string {
  if (code === "too-long") return message;
  // All that comes before a fault is notation, so with its spaces made plain it is one column wide.
  const show = (from: number, to: number): string =>
    printable(line.slice(Math.max(from, 0), to).replace(/\s/g, " "));
  const before = show(start - CONTEXT, start);
  const fault = show(start, end);
  const carets = "^".repeat(Math.max([...fault].length, 1));
  const shown = (before + fault + show(end, end + CONTEXT)).trimEnd();
  const hint = code === "ambiguous" && flags ? " The flag for that is --notation." : "";
  return `${printable(message)}${hint}\n  ${shown}\n  ${" ".repeat(before.length)}${carets}`;
}
