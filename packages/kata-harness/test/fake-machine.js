// A machine whose time passes only when all work waits for it.
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { setImmediate } from "node:timers/promises";
import { vi } from "vitest";

export class FakeMachine {
  now = 0;
  #timers = [];
  #running = 0;

  constructor(cores) {
    this.cores = cores;
  }

  /**
   * Runs a process. `behave` is told how many times slower it is for sharing its core, and says how
   * long it `lasts` and what its `result` is.
   */
  async run(behave) {
    this.#running++;
    // Others that are begun at this moment count too.
    await this.#after(0);
    const { lasts, result } = behave(Math.max(1, this.#running / this.cores));
    await this.#after(lasts);
    this.#running--;
    return result;
  }

  /** Does some work with this machine's time and cores in the place of the real ones. */
  async host(work) {
    vi.stubGlobal("performance", { now: () => this.now });
    vi.stubGlobal("setTimeout", (action, delay) => this.#schedule(action, delay));
    vi.stubGlobal("clearTimeout", (timer) => {
      this.#timers = this.#timers.filter((each) => each !== timer);
    });
    // A mock of the module would miss whatever another file of tests had loaded first.
    const cores = vi.spyOn(os, "availableParallelism").mockReturnValue(this.cores);
    syncBuiltinESMExports();

    const ended = Promise.allSettled([work()]);
    while (!(await Promise.race([ended, setImmediate()]))) this.#nextTimer();
    vi.unstubAllGlobals();
    cores.mockRestore();
    syncBuiltinESMExports();
    const [{ status, value, reason }] = await ended;
    if (status === "rejected") throw reason;
    return value;
  }

  #after(delay) {
    return new Promise((resolve) => this.#schedule(resolve, delay));
  }

  #schedule(action, delay) {
    const timer = { action, at: this.now + delay };
    this.#timers = [...this.#timers, timer].sort((a, b) => a.at - b.at);
    return timer;
  }

  #nextTimer() {
    const timer = this.#timers.shift();
    this.now = timer?.at ?? this.now;
    timer?.action();
  }
}
