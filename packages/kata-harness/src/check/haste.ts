import type { Clock } from "../process/clock.js";
import { failsFromTheStart, type Outcome } from "./outcome.js";

/** The likeliest calls and spellings are tried first. So many take two time-outs. */
const MOST_RETRIES = 5;

/**
 * A search takes a time-out for a sign of the wrong call or spelling, when the solution may only be
 * slow. So a failure or a refusal to judge stands only if more time would have made no difference.
 */
export async function withoutHaste(
  clock: Clock,
  check: (clock: Clock) => Promise<Outcome>,
): Promise<Outcome> {
  const first = check(clock);
  const outcome = await first.catch(() => undefined);
  if (outcome && (outcome.ok || outcome.provesHang)) return outcome;

  // If open frames were understood, only the first counts, since it hurried the rest.
  const isUnderstood = outcome && !failsFromTheStart(outcome);
  for (const stillHangs of clock.retries.slice(0, isUnderstood ? 1 : MOST_RETRIES)) {
    if (!(await stillHangs())) return check(clock.careful());
  }
  return first;
}
