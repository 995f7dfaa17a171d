// All that the search sees of someone's project.

import type { Runner } from "../languages/driver.js";
import type { Part } from "../languages/language.js";
import type { Source } from "../languages/source.js";

/** A source file that loads. */
export interface Code {
  readonly source: Source;
  readonly part: Part;
  readonly runner: Runner;
  /** That it is written for another version of its toolchain, if a failure shows that. */
  shortfallIn?(failure: string): string | undefined;
}

export interface Project {
  readonly codes: readonly Code[];
  /** Its files about bowling, whether they load or not. */
  readonly sources: readonly Source[];
  /** These are read as words, and never run. */
  readonly tests: readonly Source[];
  /** So are these: its other files that may be a program that scores, such as one that defines nothing. */
  readonly scripts: readonly Source[];
}
