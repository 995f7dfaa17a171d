// A machine whose time passes only when all work waits for it.
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import timers from "node:timers/promises";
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
   * long it `lasts` and what its `result` is. It may keep more `cores` busy than one.
   */
  async run(behave, cores = 1) {
    this.#running += cores;
    // Others that are begun at this moment count too.
    await this.#after(0);
    const { lasts, result } = behave(Math.max(1, this.#running / this.cores));
    await this.#after(lasts);
    this.#running -= cores;
    return result;
  }

  /** Does some work with this machine's time and cores in the place of the real ones. */
  async host(work) {
    vi.stubGlobal("performance", { now: () => this.now });
    // A mock of the module would miss whatever another file of tests had loaded first.
    const cores = vi.spyOn(os, "availableParallelism").mockReturnValue(this.cores);
    const waits = vi.spyOn(timers, "setTimeout").mockImplementation((delay) => this.#after(delay));
    syncBuiltinESMExports();

    const result = work();
    const ended = Promise.allSettled([result]);
    while (!(await Promise.race([ended, timers.setImmediate()]))) this.#nextTimer();
    vi.unstubAllGlobals();
    cores.mockRestore();
    waits.mockRestore();
    syncBuiltinESMExports();
    return result;
  }

  #after(delay) {
    return new Promise((action) => {
      this.#timers.push({ action, at: this.now + delay });
      this.#timers.sort((a, b) => a.at - b.at);
    });
  }

  #nextTimer() {
    const timer = this.#timers.shift();
    this.now = timer?.at ?? this.now;
    timer?.action();
  }
}
