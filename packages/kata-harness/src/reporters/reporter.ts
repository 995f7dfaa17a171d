import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";

export interface Style {
  readonly colour: boolean;
  /** Show every mistake, and not only the next to mend. */
  readonly all: boolean;
  /** No solution was named, so the one that is checked is the core. */
  readonly isOurOwn: boolean;
}

export interface Reporter {
  one(outcome: Outcome, style: Style): string | Promise<string>;
  several(rows: readonly Row[], style: Style): string | Promise<string>;
}
