import type { Clock } from "../process/clock.js";
import type { Run } from "../process/run.js";

/** Starts a program on some games, however it takes them. It counts the starts, and keeps the one run with no game. */
export class Starter {
  starts = 0;
  #onNothing: Promise<Run> | undefined;

  constructor(private readonly start: (lines: readonly string[], clock: Clock) => Promise<Run>) {}

  async run(lines: readonly string[], clock: Clock): Promise<Run> {
    await this.timeStart(clock);
    this.starts++;
    return clock.time((by) => this.start(lines, by));
  }

  /** As one of several copies, whose starts share one wait. */
  runInCrowd(lines: readonly string[], clock: Clock): Promise<Run> {
    this.starts++;
    return clock.timeInCrowd((by) => this.start(lines, by));
  }

  /** Whether the clock has seen a start. If it has seen only time-outs, a run with no game may show one. */
  async timeStart(clock: Clock): Promise<boolean> {
    if (clock.isBlind) await this.withNoGame(clock);
    return !clock.isBlind;
  }

  withNoGame(clock: Clock): Promise<Run> {
    this.#onNothing ??= clock.timeIdle((by) => {
      this.starts++;
      return this.start([], by);
    });
    return this.#onNothing;
  }
}
