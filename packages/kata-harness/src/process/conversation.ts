import type { Readable, Writable } from "node:stream";
import { LineSplitter } from "tenpin-text/lines";
import { type Child, startChild } from "./child.js";
import { crash, type Death } from "./death.js";
import { MemoryWatch } from "./memory-watch.js";

export interface Launch {
  readonly argv: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** It listens on descriptor 3 and talks on 4. On one socket, a failed write would lose what was unread. */
  readonly aside?: boolean;
  /** Its runtime cannot limit its own heap. One that can is better left to, since it knows what is garbage. */
  readonly isWatched?: boolean;
}

const LONGEST_LINE = 1 << 16;

/**
 * A process that answers lines with lines, in a scratch folder. Its last argument is a password,
 * with which each of its lines starts; whatever else comes out is the solution's, and is dropped.
 */
export class Conversation {
  /** What it wrote to stderr, once `next` has found it ended. */
  lastWords = "";
  readonly memory: MemoryWatch | undefined;
  readonly #child: Child;
  readonly #requests: Writable;
  readonly #lines: string[] = [];
  #over = false;
  #wake = (): void => {};

  constructor({ argv, env, aside, isWatched }: Launch, cwd: string) {
    const password = `${Math.random().toString(36).slice(2)}>`;
    this.#child = startChild([...argv, password], {
      cwd,
      env: { ...process.env, TMPDIR: cwd, TMP: cwd, TEMP: cwd, ...env },
      stdio: aside ? ["ignore", "ignore", "pipe", "pipe", "pipe"] : "pipe",
    });
    this.memory = isWatched ? new MemoryWatch(this.#child) : undefined;
    const { stdio } = this.#child.process;
    // A process that has ended stops reading, and `next` says how it ended.
    this.#requests = (stdio[aside ? 3 : 0] as Writable).on("error", () => {});
    const onEnd = () => {
      this.#over = true;
      this.#wake();
    };
    this.#child.ended.then(onEnd, onEnd);

    const splitter = new LineSplitter(LONGEST_LINE);
    (stdio[aside ? 4 : 1] as Readable).setEncoding("utf8").on("data", (text: string) => {
      for (const line of splitter.add(text)) {
        const at = line.indexOf(password);
        if (at >= 0) this.#lines.push(line.slice(at + password.length));
      }
      if (this.#lines.length > 0) this.#wake();
    });
  }

  say(lines: readonly string[]): void {
    this.#requests.write(`${lines.join("\n")}\n`);
  }

  /** The next line, or how the process ended without one. */
  async next(limit: number): Promise<string | Death> {
    if (this.#lines.length === 0 && !this.#over) {
      this.#child.allow(limit);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      this.#child.allow(null);
    }
    const line = this.#lines.shift();
    if (line !== undefined) return line;
    const { death, stderr } = await this.#child.ended;
    this.lastWords = stderr;
    return death ?? crash("it exited without an answer", stderr);
  }

  end(): void {
    this.#child.cutOff("it was no longer needed");
  }
}
