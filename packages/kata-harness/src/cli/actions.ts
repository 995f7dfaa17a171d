// What `tenpin-kata` does, once its arguments are read.
import { score } from "@tenpin/core";
import type { Outcome } from "../check/outcome.js";
import { checkPath } from "../check/path.js";
import { provedOutcome } from "../check/proved.js";
import { gameOf } from "../games/cells.js";
import { spellingNamed } from "../games/spellings.js";
import { json } from "../reporters/json.js";
import { junit } from "../reporters/junit.js";
import { pretty } from "../reporters/pretty.js";
import { functionSolution } from "../solutions/function.js";
import { perGameSolution } from "../solutions/per-game.js";
import type { Solution } from "../solutions/solution.js";
import { streamSolution } from "../solutions/stream.js";
import { suitesNamed } from "../suites/suites.js";
import { showProgress } from "./progress.js";
import { checkEach } from "./several.js";

export const REPORTERS = { pretty, json, junit };
export const EXIT = { passed: 0, failed: 1, notRun: 2 };

export interface Flags {
  readonly suite?: string[];
  readonly spelling?: string;
  readonly function?: string;
  readonly roll?: string;
  readonly reporter: keyof typeof REPORTERS;
  /** In seconds. */
  readonly timeout: number;
  readonly list?: boolean;
}

export interface Result {
  readonly report: string;
  readonly exitCode: number;
}

/** Checks some paths, a program or else the core. */
export async function check(
  paths: readonly string[],
  argv: string[] | undefined,
  flags: Flags,
): Promise<Result> {
  const [path, ...more] = paths;
  if (path !== undefined && argv)
    throw new Error("Name a file, or a program after --, but not both.");
  if (path === undefined && (flags.function ?? flags.roll) !== undefined) {
    throw new Error(
      `--${flags.function === undefined ? "roll" : "function"} needs a file to look in.`,
    );
  }
  const isOurOwn = path === undefined && !argv;
  if (isOurOwn && flags.suite?.includes("rules")) {
    throw new Error(
      "The answers for rules come from the core, so name a solution to check with it.",
    );
  }
  const suites = suitesNamed(flags.suite ?? (isOurOwn ? ["kata"] : undefined)).map(
    ({ name }) => name,
  );
  const plan = { ...flags, suites, timeout: flags.timeout * 1000 };
  const reporter = REPORTERS[flags.reporter];
  const style = {
    colour: process.stdout.isTTY === true && !process.env.NO_COLOR,
    everyCase: isOurOwn,
  };
  const exitCodeOf = ({ ok }: Outcome) => (ok ? EXIT.passed : EXIT.failed);

  if (more.length > 0) {
    const rows = await checkEach(paths, (each) => checkPath(each, plan));
    const exitCodes = rows.map((row) => ("outcome" in row ? exitCodeOf(row.outcome) : EXIT.notRun));
    return { report: reporter.several(rows, style), exitCode: Math.max(...exitCodes) };
  }
  const outcome = await (path === undefined
    ? provedOutcome(programOrCore(argv), plan)
    : checkPath(path, plan));
  return { report: reporter.one(outcome, style), exitCode: exitCodeOf(outcome) };
}

/** Each whole game once, with its total; or with null, for a line to refuse. */
export function list(flags: Flags): Result {
  const spelling = spellingNamed(flags.spelling ?? "kata");
  const rows = suitesNamed(flags.suite)
    .flatMap(({ cases }) => cases(spelling))
    .flatMap(({ asks, expected }) =>
      asks.map((cells) => ({
        input: spelling.write(cells),
        expected: expected === null ? null : gameOf(cells).total,
      })),
    )
    .map((row) => JSON.stringify(row));
  return { report: [...new Set(rows)].join("\n"), exitCode: EXIT.passed };
}

function programOrCore(argv: readonly string[] | undefined): Solution {
  if (!argv) return functionSolution(score, "Tenpin's own scorer");
  if (!argv[0]) throw new Error("Name a program after --.");
  if (!argv.some((word) => word.includes("{}"))) return streamSolution(argv);
  return perGameSolution(argv, (done, total) => showProgress(`Game ${done} of ${total}`));
}
