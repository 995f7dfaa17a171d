import type { Clock } from "../process/clock.js";
import { hangs, type Run } from "../process/run.js";

/** Starts a program on some games, however it takes them. It counts the starts, and spares those whose end is known. */
export class Starter {
  starts = 0;
  #onNothing: Promise<Run> | undefined;
  #readsInput = false;
  /** Runs that hung, by the text that was given. Another clock may allow longer, so there they do not count. */
  readonly #hung = new Map<string, { result: Run; clock: Clock }>();

  constructor(private readonly start: (lines: readonly string[], limit: number) => Promise<Run>) {}

  /** With `isCareful`, it gets as long as a careful clock would give it. */
  async run(lines: readonly string[], clock: Clock, isCareful = false): Promise<Run> {
    if (clock.isBlind && !this.#readsInput) await this.withNoGame(clock);
    const limit = isCareful ? clock.carefulLimit : clock.limit;
    const result = this.#hangOn(lines, clock) ?? (await this.#timed(lines, clock, limit));
    if (hangs(result)) this.#hung.set(lines.join("\n"), { result, clock });
    return result;
  }

  hasHungOn(lines: readonly string[], clock: Clock): boolean {
    return this.#hangOn(lines, clock) !== undefined;
  }

  withNoGame(clock: Clock): Promise<Run> {
    this.#onNothing ??= clock.timeIdle((limit) => this.#counted([], limit));
    return this.#onNothing;
  }

  /** A time-out that comes before a program has got as far as its input shows only that it is slow to start. */
  async #timed(lines: readonly string[], clock: Clock, limit: number): Promise<Run> {
    const result = await clock.time((allowed) => this.#counted(lines, allowed), limit);
    this.#readsInput ||= result.hasRead;
    const wasStarting = hangs(result) && this.#readsInput && !result.hasRead;
    if (!wasStarting || limit >= clock.full) return result;
    const longer = limit < clock.carefulLimit ? clock.carefulLimit : clock.full;
    clock.sawStart(limit);
    return this.#timed(lines, clock, longer);
  }

  #hangOn(lines: readonly string[], clock: Clock): Run | undefined {
    const hung = this.#hung.get(lines.join("\n"));
    return hung?.clock === clock ? hung.result : undefined;
  }

  #counted(lines: readonly string[], limit: number): Promise<Run> {
    this.starts++;
    return this.start(lines, limit);
  }
}
