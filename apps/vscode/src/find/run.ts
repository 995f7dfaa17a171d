import { type Parsed, parse } from "@tenpin/core";
import { isPinCount, type Word } from "./words.js";

/** Some words of a line, in a row: what may turn out to be a game. It is never empty. */
export class Run {
  #parsed: Parsed | undefined;

  constructor(
    readonly line: string,
    readonly words: readonly Word[],
  ) {}

  get first(): Word {
    return this.words[0] as Word;
  }

  get last(): Word {
    return this.words.at(-1) as Word;
  }

  get text(): string {
    return this.line.slice(this.first.start, this.last.end);
  }

  get before(): string {
    return this.line.slice(0, this.first.start);
  }

  get after(): string {
    return this.line.slice(this.last.end);
  }

  /** What stands between each word and the next. */
  get gaps(): string[] {
    return this.words
      .slice(1)
      .map((word, index) => this.line.slice(this.words[index]?.end, word.start));
  }

  get isPinList(): boolean {
    return this.words.every(isPinCount);
  }

  get parsed(): Parsed {
    if (!this.#parsed) {
      const inBrackets = /[[{]\s*$/.test(this.before);
      this.#parsed = parse(this.text, inBrackets && this.isPinList ? { notation: "pins" } : {});
    }
    return this.#parsed;
  }

  get isLegal(): boolean {
    return !this.parsed.problem;
  }

  get isFinished(): boolean {
    return this.isLegal && this.parsed.game.finished;
  }

  slice(from: number, to?: number): Run {
    return new Run(this.line, this.words.slice(from, to));
  }

  count(pattern: RegExp): number {
    return this.words.filter(({ text }) => pattern.test(text)).length;
  }
}

/** The separator that a gap amounts to. */
export function separatorOf(gap: string): string {
  return /[|,]/.exec(gap)?.[0] ?? " ";
}
