// A call that gets some bonus right is beyond doubt. Any other may be our mistake, and not the solution's:
// it is blamed only if structure gave every step, and no argument could be meant as anything else.

import { OF_THE_ARGUMENTS } from "./doubts/arguments.js";
import { OF_THE_ENTRY } from "./doubts/entry.js";
import { OF_THE_STEPS } from "./doubts/steps.js";
import type { Fitted } from "./entry.js";
import type { Evidence } from "./scorers.js";
import { labelOf } from "./wishes.js";

/** A flag that names every step settles what the solution is, but not how it is called. */
export function whyNotBlamed(candidate: Fitted, evidence: Evidence): string | undefined {
  const { wishes } = evidence;
  const namesRead = wishes.function !== undefined;
  const namesAll = namesRead && (wishes.roll !== undefined || candidate.way === candidate.read);
  for (const doubt of [
    ...OF_THE_ARGUMENTS,
    ...(namesAll ? [] : OF_THE_STEPS),
    ...(namesRead ? [] : OF_THE_ENTRY),
  ]) {
    const reason = doubt(candidate, evidence);
    if (reason) return `${labelOf(candidate)} gets no bonus right, but ${reason}.`;
  }
  return undefined;
}
