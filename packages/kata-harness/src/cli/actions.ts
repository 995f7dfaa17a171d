// What `tenpin-kata` does, once its arguments are read.
import { statSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { score } from "@tenpin/core";
import { withoutHaste } from "../check/haste.js";
import type { Outcome } from "../check/outcome.js";
import { checkPath } from "../check/path.js";
import { provedOutcome } from "../check/proved.js";
import { gameOf } from "../games/cells.js";
import { spellingNamed } from "../games/spellings.js";
import { Clock } from "../process/clock.js";
import { json } from "../reporters/json.js";
import { junit } from "../reporters/junit.js";
import { markdown } from "../reporters/markdown.js";
import { pretty } from "../reporters/pretty.js";
import { functionSolution } from "../solutions/function.js";
import { perGameSolution } from "../solutions/per-game.js";
import type { Solution } from "../solutions/solution.js";
import { streamSolution } from "../solutions/stream.js";
import { suitesNamed } from "../suites/suites.js";
import { setProgress } from "./progress.js";
import { checkEach, expanded } from "./several.js";

export const REPORTERS = { pretty, json, junit, markdown };
export const EXIT = { passed: 0, failed: 1, notRun: 2 };

export interface Flags {
  readonly suite?: string[];
  readonly spelling?: string;
  readonly function?: string;
  readonly roll?: string;
  readonly reporter: keyof typeof REPORTERS;
  /** In seconds. */
  readonly timeout: number;
  readonly all?: boolean;
  readonly list?: boolean;
}

interface Result {
  readonly report: string;
  readonly exitCode: number;
}

/** Checks some paths, a program, a program in each of some folders, or else the core. */
export async function check(
  patterns: readonly string[],
  argv: string[] | undefined,
  flags: Flags,
): Promise<Result> {
  const paths = patterns.flatMap(expanded);
  const isOurOwn = paths.length === 0 && !argv;
  assertUsable(flags, paths, argv);
  const suites = suitesNamed(flags.suite ?? (isOurOwn ? ["kata"] : undefined)).map(
    ({ name }) => name,
  );
  const plan = { ...flags, suites, timeout: flags.timeout * 1000 };
  const reporter = REPORTERS[flags.reporter];
  const colour = process.stdout.isTTY === true && !process.env.NO_COLOR;
  const style = { colour, isOurOwn, all: flags.all === true };
  const exitCodeOf = ({ ok }: Outcome): number => (ok ? EXIT.passed : EXIT.failed);
  const checkOne = async (path: string | undefined): Promise<Outcome> =>
    path !== undefined && !argv
      ? checkPath(path, plan)
      : withoutHaste(new Clock(plan.timeout), (clock) =>
          provedOutcome(programOrCore(argv, path), plan, clock),
        );

  if (paths.length > 1) {
    const rows = await checkEach(paths, checkOne);
    const exitCodes = rows.map((row) => ("outcome" in row ? exitCodeOf(row.outcome) : EXIT.notRun));
    return { report: await reporter.several(rows, style), exitCode: Math.max(...exitCodes) };
  }
  // Optimised code pays for its compiling over a class. In one check, that only takes the solution's core.
  setFlagsFromString("--no-opt");
  const outcome = await checkOne(paths[0]);
  return { report: await reporter.one(outcome, style), exitCode: exitCodeOf(outcome) };
}

function assertUsable(flags: Flags, paths: readonly string[], argv: string[] | undefined): void {
  if (argv && !argv[0]) throw new Error("Name a program after --.");
  if ((argv || paths.length === 0) && (flags.function ?? flags.roll) !== undefined) {
    const flag = flags.function === undefined ? "--roll" : "--function";
    throw new Error(`${flag} needs a file to look in${argv ? ", and not a program" : ""}.`);
  }
  if (paths.length === 0 && !argv && flags.suite?.includes("rules"))
    throw new Error(
      "The answers for rules come from the core, so name a solution to check with it.",
    );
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

function programOrCore(argv: readonly string[] | undefined, cwd: string | undefined): Solution {
  if (!argv) return functionSolution(score, "Tenpin's own scorer");
  if (cwd !== undefined && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${cwd} is not a folder. Name a file, or a program after --, but not both.`);
  if (!argv.some((word) => word.includes("{}"))) return streamSolution({ argv, cwd });
  return perGameSolution({ argv, cwd }, (done, total) => {
    if (cwd === undefined) setProgress(`Game ${done} of ${total}`);
  });
}
