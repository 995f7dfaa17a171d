import { setTimeout } from "node:timers/promises";
import type { Clock } from "../process/clock.js";
import { inParallel } from "../process/parallel.js";
import { hangs, type Run } from "../process/run.js";

/** Starts a program on some games, however it takes them. It counts the starts, and spares those whose end is known. */
export class Starter {
  starts = 0;
  #onNothing: Promise<Run> | undefined;
  /** Runs that hung or were made ahead, by the text that was given. */
  readonly #kept = new Map<string, { result: Run; clock: Clock }>();

  constructor(private readonly start: (lines: readonly string[], clock: Clock) => Promise<Run>) {}

  async run(lines: readonly string[], clock: Clock): Promise<Run> {
    if (clock.isBlind) await this.withNoGame(clock);
    const known = this.#known(lines, clock);
    if (known) return known;
    const result = await clock.time((by) => this.#counted(lines, by));
    if (hangs(result)) this.#kept.set(lines.join("\n"), { result, clock });
    return result;
  }

  hasHungOn(lines: readonly string[], clock: Clock): boolean {
    const known = this.#known(lines, clock);
    return known !== undefined && hangs(known);
  }

  /**
   * Whether the clock has seen a start. If it has seen only time-outs, a run with no game may show
   * one. Once that is overdue, each of `others` is tried too, as soon as there is a core for it.
   */
  async timeStart(others: readonly string[], clock: Clock): Promise<boolean> {
    if (!clock.isBlind) return true;
    const wait = clock.carefulLimit;
    const idle = this.withNoGame(clock);
    await Promise.race([idle, setTimeout(wait, undefined, { ref: false })]);

    const results = new Map<string, Run>();
    const tries = others.map((line) => async (): Promise<void> => {
      if (!clock.isBlind || this.hasHungOn([line], clock)) return;
      results.set(line, await clock.timeAside((by) => this.start([line], by)));
    });
    await inParallel([() => idle, ...tries], (job): Promise<unknown> => job());
    for (const [line, result] of results) {
      // A time-out that the start has shown to be too short is as if it had never been.
      if (hangs(result) && clock.limit > wait) continue;
      this.#kept.set(line, { result, clock });
      this.starts++;
    }
    return !clock.isBlind;
  }

  withNoGame(clock: Clock): Promise<Run> {
    this.#onNothing ??= clock.timeIdle((by) => this.#counted([], by));
    return this.#onNothing;
  }

  /** Another clock may allow longer, so there an earlier run does not count. */
  #known(lines: readonly string[], clock: Clock): Run | undefined {
    const kept = this.#kept.get(lines.join("\n"));
    return kept?.clock === clock ? kept.result : undefined;
  }

  #counted(lines: readonly string[], clock: Clock): Promise<Run> {
    this.starts++;
    return this.start(lines, clock);
  }
}
