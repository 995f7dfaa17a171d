// A failure is a verdict only if it cannot be put down to how the solution was given its games.
import type { Finding } from "../diagnosis/finding.js";
import { understands } from "../games/answer.js";
import { type Cell, gameOf } from "../games/cells.js";
import { areKin, asText, questionOf, type Spelling } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { EXAMPLES } from "../search/samples.js";
import type { Solution } from "../solutions/solution.js";
import { checkSolution, type Outcome } from "./outcome.js";
import type { Plan } from "./spelled-run.js";

const MOST_FRAMES = 3;

/** Checks a solution, and throws if its failure is in doubt. */
export async function provedOutcome(
  solution: Solution,
  plan: Plan,
  clock: Clock,
): Promise<Outcome> {
  const outcome = await checkSolution(solution, plan, clock);
  const findings: Finding[] = [];
  let doubt: string | undefined;
  for (const finding of outcome.findings) {
    const reason = finding.expected === null ? undefined : await solution.doubt?.(finding, clock);
    if (reason) doubt ??= reason;
    else findings.push(finding);
  }
  const proved = { ...outcome, findings };
  const isMisscored = findings.some(({ expected }) => expected !== null);
  if (isMisscored) doubt = await otherReading(solution, proved, plan, clock);
  if (doubt) throw new Error(doubt);
  return proved;
}

/** The same code may be wrong in one spelling and right in another. */
async function otherReading(
  solution: Solution,
  outcome: Outcome,
  plan: Plan,
  clock: Clock,
): Promise<string | undefined> {
  const { spelling, survivors, findings } = outcome;
  const games = findings.flatMap(({ cells, expected }) =>
    expected === null ? [] : { cells, total: expected },
  );
  // What comes of a spelling shows in a frame or two. A game that needs more has a mistake in any.
  const framesIn = (cells: readonly Cell[]): number =>
    gameOf(cells).frames.filter(({ score }) => score).length;
  if (games.some(({ cells }) => framesIn(cells) > MOST_FRAMES)) return undefined;
  const differs = (other: Spelling): boolean =>
    games.every(({ cells }) => asText(other.write(cells)) !== asText(spelling.write(cells)));

  async function passes(other: Spelling): Promise<boolean> {
    for (const { cells, total } of [...games, ...EXAMPLES]) {
      const [answer] = await solution.ask([questionOf(other, cells)], {
        clock,
        deaths: 1,
      });
      if (!answer || !understands(answer, total)) return false;
    }
    return (await checkSolution(solution, { ...plan, spelling: other.name }, clock)).ok;
  }

  const isRival = (other: Spelling): boolean => areKin(other, spelling) && differs(other);
  for (const other of survivors.filter(isRival)) {
    if (!(await passes(other))) continue;
    const written = (each: Spelling): string =>
      `  --spelling ${each.name.padEnd(14)} ${asText(each.write(games[0]?.cells ?? []))}`;
    return [
      `${outcome.identity.file ?? "The program"} was not judged: it is wrong if games are written as ${spelling.name}, and right as ${other.name}.`,
      `It was called as ${outcome.identity.called}. Say which spelling is meant:`,
      ...[spelling, other].map(written),
    ].join("\n");
  }
  return undefined;
}
