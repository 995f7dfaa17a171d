import type { Fitted } from "../entry.js";
import type { Evidence } from "../scorers.js";

/** Why a call that gets no bonus right may be our mistake, in words that follow "but"; if it may. */
export type Doubt = (candidate: Fitted, evidence: Evidence) => string | false | undefined;
