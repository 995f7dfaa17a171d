// What the two ways of running a program have in common: games go in as text, and come out as text.
import { stripVTControlCharacters } from "node:util";
import { type Answer, got } from "../games/answer.js";
import { asText, type Question, type Spelling } from "../games/spellings.js";
import { spellingByElimination } from "../search/elimination.js";
import { Hearing, type Reader } from "../search/hearing.js";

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

/** `isBroken` is asked of a program that has only ever crashed: whether it cannot run at all. */
export async function spellingOf(
  choices: readonly Spelling[],
  reader: Omit<Reader, "lineFor">,
  isBroken: () => Promise<boolean>,
): Promise<Spelling> {
  const hearing = new Hearing({ ...reader, lineFor });
  const spelling = await spellingByElimination(choices, hearing);
  const openings = hearing.fits.flatMap(({ probes }) => probes[0]?.answer ?? []);
  if (openings[0] && openings.every(({ kind }) => kind === "crash") && (await isBroken()))
    throw new Error(`The program cannot run. Whatever the game, the result is ${got(openings[0])}`);
  return spelling;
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
