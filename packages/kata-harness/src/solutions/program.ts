// What the two ways of running a program have in common: games go in as text, and come out as text.
import { stripVTControlCharacters } from "node:util";
import type { Answer } from "../games/answer.js";
import { asText, type Question } from "../games/spellings.js";

export interface Program {
  readonly argv: readonly string[];
  /** The folder to run it in, if not ours. */
  readonly cwd?: string | undefined;
}

const NUMBER = /(?:(?<![\w-])-)?\d+(?:\.\d+)?/g;

/** A list goes to a program as JSON, but pin counts in the usual way: with spaces between. */
export function lineFor({ spelling, input }: Question): string {
  return spelling.type === "[int]" ? [...input].join(" ") : asText(input);
}

export function plainText(output: string): string {
  return stripVTControlCharacters(output).trim();
}

export function lastNumberIn(output: string): Answer {
  const number = plainText(output).match(NUMBER)?.at(-1);
  return number === undefined ? noNumber(output) : { kind: "number", value: Number(number) };
}

export function noNumber(output: string): Answer {
  return { kind: "other", text: output.trim() || "no output" };
}

/** A command as someone would type it. */
export function commandLine(argv: readonly string[]): string {
  return argv.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(" ");
}
