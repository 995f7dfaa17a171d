import type { Cell } from "../games/cells.js";

/** One case of a suite. */
export interface Case {
  readonly name: string;
  /** The line, or the fragment of one, that the case is about. */
  readonly line: string;
  /** What the solution is asked. With two games, the result is the first total less the second. */
  readonly asks: readonly (readonly Cell[])[];
  /** Null for a line that should be refused. */
  readonly expected: number | null;
}
