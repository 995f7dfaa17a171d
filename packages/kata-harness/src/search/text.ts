// A score in text is a mistake, unless its code means to give one.
import type { Step } from "../calls/call.js";
import { LAST_ITEM } from "../calls/member.js";
import { definitionsFor, type Fitted } from "./entry.js";

/** It is declared to give text; or it gives a row of texts, as a score sheet shows them. */
export function meansToGiveText(candidate: Fitted): boolean {
  const { call, code, trials, fit } = candidate;
  const { member } = call.steps.at(-1) as Step;
  if (member.id === LAST_ITEM.id)
    return trials.some(
      ({ type, spellings }) => type === "text" && spellings.includes(fit.spelling),
    );
  const { givesText } = code.source.language.grammar;
  return (
    member.returns === "text" ||
    definitionsFor(candidate, member).some(({ body }) => givesText?.test(body))
  );
}
