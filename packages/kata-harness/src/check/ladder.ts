// How far a solution has got.
import type { Finding } from "../diagnosis/finding.js";
import { asMarks } from "../games/cells.js";
import { heightOf, RUNGS, type Rung, rungOf } from "../games/ladder.js";
import { count, type Verdict } from "./verdict.js";

export interface Tally {
  readonly name: Rung;
  readonly verdicts: readonly Verdict[];
  readonly findings: readonly Finding[];
  readonly passed: number;
  /** A finding's game counts too, if no case had it: shrinking may have brought it down to here. */
  readonly failed: number;
}

/** A tally for each rung. A line that is to be refused is on none. */
export function ladderOf(verdicts: readonly Verdict[], findings: readonly Finding[]): Tally[] {
  const legal = verdicts.filter(({ expected }) => expected !== null);
  const heights = legal.map(({ asks }) => Math.max(...asks.map(heightOf)));
  return RUNGS.map((name, height) => {
    const own = legal.filter((_, at) => heights[at] === height);
    const found = findings.filter((finding) => rungOfFinding(finding) === name);
    const isNew = ({ cells }: Finding): boolean =>
      !own.some(({ line, status }) => status === "failed" && line === asMarks(cells));
    const { passed, failed } = count(own);
    return {
      name,
      verdicts: own,
      findings: found,
      passed,
      failed: failed + found.filter(isNew).length,
    };
  });
}

export function rungOfFinding({ cells, expected }: Finding): Rung | undefined {
  return expected === null ? undefined : rungOf(cells);
}

export function nextRung(ladder: readonly Tally[]): Rung | undefined {
  return ladder.find(({ failed }) => failed > 0)?.name;
}
