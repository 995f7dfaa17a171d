import { EventEmitter, on } from "node:events";

const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTSTP", "SIGTERM", "SIGHUP"] as const;

/** Something other than an answer: a signal, the key that stands for one, or the end of input. */
export class Interruption {
  constructor(readonly cause: (typeof SIGNALS)[number] | "end") {}
}

/** Answers and signals in one queue, so that nothing typed ahead is lost and no signal is missed. */
export class Inputs<Answer> {
  readonly #source = new EventEmitter();
  readonly #queue = on(this.#source, "input");
  readonly #putBack: (Answer | Interruption)[] = [];
  readonly #onSignal = (signal: Interruption["cause"]): void => this.push(new Interruption(signal));

  constructor() {
    for (const signal of SIGNALS) process.on(signal, this.#onSignal);
  }

  push(input: Answer | Interruption): void {
    this.#source.emit("input", input);
  }

  async take(): Promise<Answer | Interruption> {
    return this.#putBack.pop() ?? (await this.#queue.next()).value[0];
  }

  /** Makes an input that was taken the next again. */
  putBack(input: Answer | Interruption): void {
    this.#putBack.push(input);
  }

  /** Stops the job, as Ctrl-Z usually does, and returns when the shell continues it. */
  suspend(): void {
    if (process.platform === "win32") return;
    process.off("SIGTSTP", this.#onSignal);
    // On a terminal the whole job has to stop, with any npm above it, for the shell to take over.
    process.kill(process.stdin.isTTY ? 0 : process.pid, "SIGTSTP");
    process.on("SIGTSTP", this.#onSignal);
  }

  close(): void {
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
  }
}
