// When no call knows bowling: is the solution wrong, or is it we who cannot call it?
import { readFileSync } from "node:fs";
import { got } from "../../games/answer.js";
import { type Call, describe, givesGame, readStep } from "../../solutions/call.js";
import { bestNamedFirst, isObvious, isObviousScorer, readsAScore, scoresAPart } from "./names.js";
import type { Found } from "./search.js";
import { ownedBy, type Subject } from "./subjects.js";
import { OPEN, type Trials } from "./trials.js";

const MISSING =
  /uninitialized constant|ReferenceError: [A-Z$_]|Cannot find module|ModuleNotFound|LoadError|NoClassDef/;
const WRONG_TYPE = /TypeError|AttributeError|NoMethodError|KeyError|NaN/;
const AN_OBJECT = /frame|game|player|turn|round|card|sheet|board|state/i;

/** Signs, in what came back for a game of open frames, that the fault may be ours. */
const DOUBTS: Record<string, (text: string, call: Call) => boolean> = {
  "the score is in a list or a sentence": (text) =>
    text.split(/\W+/).includes(`${OPEN.total}`) && !/Error|Exception/.test(text),
  "it needs what is not loaded or installed": (text) => MISSING.test(text),
  "it asks for input": (text) => /EOFError|EndOfStream|No line found/.test(text),
  "it is a field that nothing has filled in": (text, call) =>
    text === "0" && readStep(call).member.kind === "value",
  "it wants objects of its own": (text, { steps }) =>
    WRONG_TYPE.test(text) &&
    AN_OBJECT.test(steps.find(givesGame)?.member.parameters[0]?.name ?? ""),
};

/** The call that a flag has named, which leaves no doubt. */
export function namedCall({ unfinished, tried }: Found): Call | undefined {
  return bestNamedFirst(unfinished)[0] ?? merged(tried)[0];
}

/** The call to hold a solution to, though it does not know bowling; if one is beyond doubt. */
export async function beyondDoubt(
  { unfinished, tried }: Found,
  subjects: readonly Subject[],
  trials: Trials,
): Promise<Call | undefined> {
  const begun = bestNamedFirst(unfinished).find((call) => !isHelper(call, subjects));
  if (begun) return begun;

  const [call] = merged(tried);
  if (!call || !isObvious(call)) return undefined;
  const texts = (await trials.answers(call)).map((answer) => String(got(answer)));
  return Object.values(DOUBTS).some((holds) => texts.some((text) => holds(text, call)))
    ? undefined
    : call;
}

/** A sum of pins is only a helper, beside a `score` or code for bonuses that we could not call. */
function isHelper(call: Call, subjects: readonly Subject[]): boolean {
  if (scoresAPart(call)) return true;
  if (isObviousScorer(readStep(call).member)) return false;
  const hasObviousScorer = subjects
    .filter(
      ({ code, steps }) => ownedBy(code, steps) && !/frame/i.test(steps[0]?.member.name ?? ""),
    )
    .some(({ members }) =>
      members.some((member) => member.kind === "function" && isObviousScorer(member)),
    );
  return (
    hasObviousScorer ||
    (!readsAScore(call) && /strike|spare/i.test(readFileSync(call.code.part.file, "utf8")))
  );
}

/** With nothing right there is no telling text from lists, so a call keeps the spellings of both. */
export function merged(calls: readonly Call[]): Call[] {
  const byText = new Map<string, Call>();
  for (const call of bestNamedFirst(calls)) {
    const text = `${call.code.name} ${describe(call)}`;
    byText.set(text, {
      ...call,
      spellings: [...(byText.get(text)?.spellings ?? []), ...call.spellings],
    });
  }
  return [...byText.values()];
}
