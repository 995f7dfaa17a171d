/** A step of the ladder. Each legal game is on the highest that it needs. */
type Rung = "gutter" | "open" | "spare" | "strike" | "tenth";

/**
 * What a check found. `--reporter json` prints the same.
 * @example expect((await check(score)).failures).toEqual([])
 */
export interface Report {
  readonly ok: boolean;
  /** The spelling in which the solution was given its games. */
  readonly spelling: string;
  readonly suites: readonly {
    readonly name: string;
    readonly passed: number;
    readonly failed: number;
    /** Present if cases were left out because the solution kept hanging or crashing. */
    readonly skipped?: number;
  }[];
  /** How far it has got: the legal games on each step of the ladder, from the lowest. */
  readonly steps?: readonly {
    readonly name: Rung;
    readonly passed: number;
    readonly failed: number;
  }[];
  /** The lowest step that fails. */
  readonly next?: Rung | null;
  /** At most five mistakes, the lowest step first, each with the simplest game found that shows it. */
  readonly failures: readonly {
    readonly rule: string;
    /** The game, as the solution takes it. */
    readonly input: string | number[] | number[][] | string[];
    /** The right total, or null for a line that should be refused. */
    readonly expected: number | null;
    /** The number that came back, or a description of what did instead. */
    readonly got: number | string;
    /** Null for a line that should be refused. */
    readonly step?: Rung | null;
    /** For source code: a test that fails because of this mistake. */
    readonly test?: string;
  }[];
  /** Why a program that has failed may not be wrong, if it may not. */
  readonly warning?: string;
  /** How the solution was called, such as "new Game(), roll(pins) for each ball, score()". */
  readonly called?: string;
  /** For source code: its file, from the folder if a folder was named, and its language. */
  readonly file?: string;
  readonly language?: string;
  /** Other calls that know bowling, which were not checked. */
  readonly others?: readonly string[];
  /** Files in the folder that did not load, each with the cause. */
  readonly unloaded?: readonly string[];
}
