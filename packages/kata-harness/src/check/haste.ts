import { SPELLINGS } from "../games/spellings.js";
import type { Clock } from "../process/clock.js";
import { inParallel } from "../process/parallel.js";
import { OPEN } from "../search/samples.js";
import { waysToWrite } from "../search/trials.js";
import { failsFromTheStart, type Outcome } from "./outcome.js";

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
  const wasHasty = !outcome?.ok && (await endsWithMoreTime(clock, outcome));
  return wasHasty ? check(clock.careful()) : first;
}

async function endsWithMoreTime(clock: Clock, outcome: Outcome | undefined): Promise<boolean> {
  const { first, later } = clock.retries;
  const isUnderstood = outcome && !failsFromTheStart(outcome);
  if (isUnderstood && outcome.provesHang) return false;
  if (first && !(await first())) return true;
  // If open frames were understood, only the first counts, since it hurried the rest.
  if (isUnderstood) return false;
  // The likeliest call is tried first, so these take in each other way to write it a game.
  const ways = waysToWrite(OPEN, outcome?.provesHang ? outcome.choices : SPELLINGS);
  const others = later.slice(0, ways.length - 1);
  return (await inParallel(others, (stillHangs) => stillHangs())).includes(false);
}
