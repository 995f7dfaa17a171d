// When no call knows bowling: is the solution wrong, or is it we who cannot call it?
import { readFileSync } from "node:fs";
import { type Answer, got } from "../../games/answer.js";
import { type Call, describe, givesGame, readStep } from "../../solutions/call.js";
import type { Project } from "../../solutions/project.js";
import { bestNamedFirst, isObvious, isObviousScorer, scoresAPart } from "./names.js";
import type { Found } from "./search.js";
import { ownedBy, type Subject } from "./subjects.js";
import { OPEN, type Trials } from "./trials.js";
import { labelOf, type Wishes } from "./wishes.js";

const MOST_SHOWN = 5;

/** Each is a sign, in what came back for a game of open frames, that the fault may be ours. */
const DOUBTS: readonly ((text: string, call: Call) => boolean)[] = [
  // The score is in there, in a list or a sentence.
  (text) => new RegExp(`\\b${OPEN.total}\\b`).test(text) && !/Error|Exception/.test(text),
  // It needs something that is not loaded or not installed.
  (text) =>
    /uninitialized constant|ReferenceError: [A-Z$_]|Cannot find module|ModuleNotFound|LoadError|NoClassDef/.test(
      text,
    ),
  // It asks for input.
  (text) => /EOFError|EndOfStream|No line found/.test(text),
  // It wants objects of its own.
  (text, { steps }) =>
    /TypeError|AttributeError|NoMethodError|KeyError|NaN/.test(text) &&
    /frame|game|player|turn|round|card|sheet|board|state/i.test(
      steps.find(givesGame)?.member.parameters[0]?.name ?? "",
    ),
];

/** The call to hold a solution to, though it does not know bowling; if one is beyond doubt. */
export async function beyondDoubt(
  { unfinished, tried }: Found,
  subjects: readonly Subject[],
  project: Project,
  isNamed: boolean,
  trials: Trials,
): Promise<Call | undefined> {
  // The real scorer may be in a file that did not load.
  if (project.unloaded.length > 0 && !isNamed) return undefined;
  const hasObviousScorer = subjects.some(
    ({ code, steps, members }) =>
      ownedBy(code, steps) &&
      !/frame/i.test(steps[0]?.member.name ?? "") &&
      members.some((member) => member.kind === "function" && isObviousScorer(member)),
  );
  // A sum of pins beside a `score` that we could not call is only its helper.
  const isHelper = (call: Call) =>
    scoresAPart(call) || (hasObviousScorer && !isObviousScorer(readStep(call).member));
  const [begun] = bestNamedFirst(unfinished).filter((call) => isNamed || !isHelper(call));
  if (begun) return begun;

  const [call] = merged(tried);
  if (!call || !(isNamed || isObvious(call))) return undefined;
  const texts = (await trials.answers(call)).flatMap((answer) =>
    answer.kind === "number" ? [] : answer.text,
  );
  return isNamed || !texts.some((text) => DOUBTS.some((holds) => holds(text, call)))
    ? call
    : undefined;
}

/** Says what was tried, and what came back. */
export async function explainNoCall(
  path: string,
  project: Project,
  tried: readonly Call[],
  wishes: Wishes,
  trials: Trials,
): Promise<string> {
  const unloaded = project.unloaded.slice(0, MOST_SHOWN).map((cause) => `Cannot load ${cause}`);
  if (project.codes.length === 0) return unloaded.join("\n");

  const distinct = merged(tried);
  const labels = [...new Set(distinct.map(labelOf))].slice(0, 2 * MOST_SHOWN);
  const lines: string[] = [];
  for (const call of distinct.slice(0, MOST_SHOWN)) {
    const answers = await trials.answers(call);
    const answer = answers.find(({ kind }) => kind !== "exception") ?? (answers[0] as Answer);
    const file = project.codes.length > 1 ? `${call.code.name}: ` : "";
    lines.push(`  ${file}${describe(call)} gave ${got(answer)}`);
  }

  const advice =
    labels.length > 0
      ? `Name the ball method with --roll, or what gives the score with --function: ${labels.join(", ")}`
      : "";
  return [
    ...unloaded,
    headline(path, project, wishes, lines.length > 0),
    ...lines,
    advice,
    "A call makes a game (from nothing, the game or a name), gives it each ball or the whole game, and reads the score. For any other kind, add a function that does so.",
  ]
    .filter(Boolean)
    .join("\n");
}

/** With nothing right there is no telling text from lists, so a call keeps the spellings of both. */
function merged(calls: readonly Call[]): Call[] {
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

function headline(path: string, { codes }: Project, wishes: Wishes, anyTried: boolean): string {
  const wanted = [wishes.function, wishes.roll].filter((name) => name !== undefined);
  const words = new Set(
    codes.flatMap(({ part }) => readFileSync(part.file, "utf8").split(/[^\p{L}\d_$]+/u)),
  );
  const absent = wanted.find((name) => !words.has(name.split(".").at(-1) as string));
  const outcome = anyTried ? ` For a game of open frames worth ${OPEN.total}:` : "";
  if (absent !== undefined) return `${path} has no ${absent} that can be called.${outcome}`;
  if (wanted.length > 0) {
    return `${wanted.join(" and ")} in ${path} cannot be used like that: it may need other arguments, or not be exported.${outcome}`;
  }
  return `Cannot tell how to call the solution in ${path}, so it was not judged.${outcome}`;
}
