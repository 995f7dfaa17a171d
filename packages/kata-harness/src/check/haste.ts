import type { Clock } from "../process/clock.js";
import { type Outcome, provesHang } from "./outcome.js";

/**
 * A search takes a time-out for a sign of the wrong call or spelling, when the solution may only be
 * slow. So a failure or a refusal to judge stands only if the clock was not too hasty.
 */
export async function withoutHaste(
  clock: Clock,
  check: (clock: Clock) => Promise<Outcome>,
): Promise<Outcome> {
  const first = check(clock);
  const isSettled = await first.then(
    (outcome) => outcome.ok || provesHang(outcome),
    () => false,
  );
  return !isSettled && (await clock.wasHasty()) ? check(clock.patient()) : first;
}
