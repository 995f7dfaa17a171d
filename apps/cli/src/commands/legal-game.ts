import { type Game, type ParseOptions, type Problem, parse } from "@tenpin/core";
import { Failure, WRONG_INPUT } from "../terminal/failure.js";
import { printable } from "../terminal/output.js";

const CONTEXT = 60;

/** The game in a line that the user gave, finished or not. An illegal one ends the command. */
export function legalGame(line: string, options?: ParseOptions): Game {
  const { game, problem } = parse(line, options);
  if (problem) throw new Failure(pointAt(line, problem, options), WRONG_INPUT);
  return game;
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
