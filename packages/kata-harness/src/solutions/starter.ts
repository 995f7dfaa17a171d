import type { Clock } from "../process/clock.js";
import { hangs, type Run } from "../process/run.js";

/** Starts a program on some games, however it takes them. It counts the starts, and spares those whose end is known. */
export class Starter {
  starts = 0;
  #onNothing: Promise<Run> | undefined;
  /** By the text that was given. */
  readonly #hangs = new Map<string, { result: Run; clock: Clock }>();

  constructor(private readonly start: (lines: readonly string[], clock: Clock) => Promise<Run>) {}

  async run(lines: readonly string[], clock: Clock): Promise<Run> {
    await this.timeStart(clock);
    const known = this.knownHang(lines, clock);
    if (known) return known;
    const result = await clock.time((by) => this.#counted(lines, by));
    if (hangs(result)) this.#hangs.set(lines.join("\n"), { result, clock });
    return result;
  }

  /** An earlier run that hung on just these lines. Another clock may allow longer, so there it does not count. */
  knownHang(lines: readonly string[], clock: Clock): Run | undefined {
    const known = this.#hangs.get(lines.join("\n"));
    return known?.clock === clock ? known.result : undefined;
  }

  /** As one of several copies, whose starts share one wait. */
  runInCrowd(lines: readonly string[], clock: Clock): Promise<Run> {
    return clock.timeInCrowd((by) => this.#counted(lines, by));
  }

  /** Whether the clock has seen a start. If it has seen only time-outs, a run with no game may show one. */
  async timeStart(clock: Clock): Promise<boolean> {
    if (clock.isBlind) await this.withNoGame(clock);
    return !clock.isBlind;
  }

  withNoGame(clock: Clock): Promise<Run> {
    this.#onNothing ??= clock.timeIdle((by) => this.#counted([], by));
    return this.#onNothing;
  }

  #counted(lines: readonly string[], clock: Clock): Promise<Run> {
    this.starts++;
    return this.start(lines, clock);
  }
}
