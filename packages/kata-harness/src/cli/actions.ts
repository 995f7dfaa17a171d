// What `tenpin-kata` does, once its arguments are read.
import { clearLine, cursorTo } from "node:readline";
import { score } from "@tenpin/core";
import { run } from "../check/outcome.js";
import { gameOf } from "../games/racks.js";
import { spellingNamed } from "../games/spellings.js";
import { json } from "../reporters/json.js";
import { junit } from "../reporters/junit.js";
import { pretty } from "../reporters/pretty.js";
import { functionSolution } from "../solutions/function.js";
import { commandSolution } from "../solutions/per-game.js";
import type { Solution } from "../solutions/solution.js";
import { fileSolution } from "../solutions/source.js";
import { streamSolution } from "../solutions/stream.js";
import { suitesNamed } from "../suites/suites.js";

export const REPORTERS = { pretty, json, junit };

export interface Flags {
  readonly suite?: string[];
  readonly spelling?: string;
  readonly function?: string;
  readonly reporter: keyof typeof REPORTERS;
  /** In seconds. */
  readonly timeout: number;
  readonly list?: boolean;
}

/** Checks a file, a program or else the core. Resolves to whether all is well. */
export async function checkAndReport(
  file: string | undefined,
  argv: string[] | undefined,
  flags: Flags,
) {
  const solution = await open(file, argv, flags);
  if (!solution && flags.suite?.includes("rules")) {
    throw new Error(
      "The answers for rules come from the core, so name a solution to check with it.",
    );
  }
  const outcome = await run(solution ?? functionSolution(score), {
    suites: flags.suite ?? (solution ? undefined : ["kata"]),
    spelling: flags.spelling,
    timeout: flags.timeout * 1000,
  }).finally(clearProgress);
  const colour = process.stdout.isTTY === true && !process.env.NO_COLOR;
  console.log(REPORTERS[flags.reporter](outcome, { colour, everyCase: !solution }));
  return outcome.ok;
}

/** Prints each whole game once, with its total; or with null, for a line to refuse. */
export function list(flags: Flags): void {
  const spelling = spellingNamed(flags.spelling ?? "kata");
  const rows = suitesNamed(flags.suite)
    .flatMap(({ cases }) => cases(spelling))
    .flatMap(({ asks, expected }) =>
      asks.map((racks) => ({
        input: spelling.write(racks),
        expected: expected === null ? null : gameOf(racks).total,
      })),
    )
    .map((row) => JSON.stringify(row));
  console.log([...new Set(rows)].join("\n"));
}

async function open(
  file: string | undefined,
  argv: string[] | undefined,
  flags: Flags,
): Promise<Solution | undefined> {
  if (file !== undefined && argv)
    throw new Error("Name a file, or a program after --, but not both.");
  if (file !== undefined) return fileSolution(file, flags.timeout * 1000, flags.function);
  if (flags.function !== undefined) throw new Error("--function needs a file to look in.");
  if (!argv) return undefined;
  if (!argv[0]) throw new Error("Name a program after --.");
  return argv.some((word) => word.includes("{}"))
    ? commandSolution(argv, showProgress)
    : streamSolution(argv);
}

function showProgress(done: number, total: number): void {
  clearProgress();
  if (process.stderr.isTTY) process.stderr.write(`Game ${done} of ${total}`);
}

export function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 1);
}
