import type { Outcome } from "../check/outcome.js";
import type { Row } from "../check/path.js";

export interface Style {
  readonly colour: boolean;
  /** List every case, and not only the counts. */
  readonly everyCase: boolean;
}

export interface Reporter {
  one(outcome: Outcome, style: Style): string;
  several(rows: readonly Row[], style: Style): string;
}
