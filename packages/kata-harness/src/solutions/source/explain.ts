// Why a solution was not judged: what was called, what came back, and what to do next.

import { join } from "node:path";
import { describe } from "../../calls/describe.js";
import { type Answer, got, gotAndWhere } from "../../games/answer.js";
import type { Spelling } from "../../games/spellings.js";
import { targetsOf } from "../../languages/protocol.js";
import type { Source } from "../../languages/source.js";
import { best } from "../../search/best.js";
import type { Choice } from "../../search/choice.js";
import type { Code } from "../../search/code.js";
import { type Candidate, endOf, isFed } from "../../search/entry.js";
import { OPEN } from "../../search/samples.js";
import type { Unmade } from "../../search/subjects.js";
import { givesTheTotal, type Trial } from "../../search/trials.js";
import { labelOf, type Wishes } from "../../search/wishes.js";
import { wordsIn } from "../../search/words.js";
import { commandLine } from "../program.js";
import type { Opened } from "./open.js";
import { atItsStart, inSentence } from "./path-words.js";

const MOST_SHOWN = 4;
const NO_PACKAGES =
  "It is compiled with no packages. If it needs one, build it and run it as a program: tenpin-kata -- PROGRAM";

export function explain(opened: Opened, choice: Choice, wishes: Wishes): string {
  const { tried, others, unmade, doubt } = choice;
  const codes = opened.projects.flatMap((project) => project.codes);
  const unloaded = whyUnloaded(opened);
  const home = codes.find(({ source }) => source === choice.home) ?? tried[0]?.code ?? codes[0];
  if (!home) return unloaded.join("\n");
  const shown = tried
    .filter((each) => mostTelling(each).answer.kind !== "unasked")
    .slice(0, MOST_SHOWN);
  const mismatch = shown
    .map((each) => whyNotItsVersion(each, answersOf(each), opened))
    .find(Boolean);
  if (mismatch) return mismatch;

  const calls = shown.map((each) => {
    const { answer, spellings } = mostTelling(each);
    return { code: each.code, text: called(each, spellings[0]), answer };
  });
  const attempts = calls.map(({ code, text, answer }) => {
    const file = codes.length > 1 ? `${opened.nameOf(code.source)}: ` : "";
    return `  ${file}${text} gave ${got(answer)}`;
  });
  const [scorer] = others;
  return [
    [
      ...unloaded,
      ...unmade.slice(0, MOST_SHOWN).map(cannotMake),
      headline(opened, wishes, doubt),
      ...(doubt ? [doubt] : []),
    ],
    attempts.length > 0
      ? [`For a game of open frames worth ${OPEN.total}:`, ...attempts]
      : ["No function or method that can be reached takes a ball, a frame or a game."],
    adapterFor(home.source, opened, obstacleIn(opened, [...unmade, ...calls])),
    scorer ? [`Or check only ${called(scorer)}:`, `  ${commandFor(scorer, opened)}`] : [],
  ]
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function whyUnloaded({ unloaded, nameOf }: Opened): string[] {
  const shown = [...unloaded].slice(0, MOST_SHOWN);
  const lacksPackage = shown.some(
    ([{ language, text }, cause]) => language.troubleIn(cause, text) === "package",
  );
  return [
    ...shown.map(([source, cause]) => `Cannot load ${nameOf(source)}: ${cause}`),
    ...(lacksPackage ? [NO_PACKAGES] : []),
  ];
}

/** No other call and no adapter would help code that is written for another version of its toolchain. */
export function whyNotItsVersion(
  { code }: Candidate,
  answers: readonly Answer[],
  opened: Opened,
): string | undefined {
  for (const answer of answers) {
    const shortfall = answer.kind === "exception" && code.shortfallIn?.(answer.text);
    if (!shortfall) continue;
    const gave = gotAndWhere({ ...answer, ball: 0 });
    return `${opened.nameOf(code.source)} was not judged. ${shortfall}\nIt gave ${gave}`;
  }
  return undefined;
}

function answersOf({ trials, fit }: Candidate): Answer[] {
  return [...trials, ...(fit?.probes ?? [])].map(({ answer }) => answer);
}

export function called(
  { call, fit, spellings, code }: Candidate,
  spelling = fit?.spelling ?? spellings[0],
): string {
  return describe(call, (spelling as Spelling).type, code.source.language.printer);
}

/** The command that picks a candidate. Its file is named only if the call needs no other. */
export function commandFor(
  candidate: Candidate,
  opened: Opened,
  rivals: readonly Candidate[] = [],
): string {
  const { code, call, way, read } = candidate;
  const isAlone = opened.isFolder && targetsOf(call).length === 1;
  const path = isAlone ? join(opened.path, opened.nameOf(code.source)) : opened.path;
  const roll = isFed(candidate) && call.steps.some(({ each }) => each) ? ["--roll", way.name] : [];
  const alike = rivals.filter(
    (other) => other !== candidate && other.code === code && other.read.id === read.id,
  );
  // Where a rival has the same read, the flags have to name the step in which they differ.
  let named = read;
  if (alike.some((other) => other.way === way)) named = endOf(candidate);
  else if (alike.length > 0 && roll.length === 0) named = way;
  const label = labelOf({ ...candidate, read: named });
  return commandLine(["tenpin-kata", path, "--function", label, ...roll]);
}

function cannotMake({ code, call, answer }: Unmade): string {
  const making = describe(call, "text", code.source.language.printer);
  return `${making} fails: ${gotAndWhere(answer)}`;
}

/** What may stop an adapter too. A package need not be missed until the code that uses it runs. */
function obstacleIn(
  opened: Opened,
  calls: readonly { code: Code; answer: Answer }[],
): string | undefined {
  if (opened.unloaded.size > 0) return "the solution is in a file that did not load";
  const lacksDependency = calls.some(
    ({ code, answer }) =>
      answer.kind === "exception" &&
      code.source.language.troubleIn(answer.text, code.source.text) === "dependency",
  );
  return lacksDependency ? "the solution needs a package or a file that is missing" : undefined;
}

function adapterFor(source: Source, opened: Opened, obstacle: string | undefined): string[] {
  const { name, place, lines } = source.language.adapter(source.text);
  const lead = obstacle ? `If ${obstacle}, see to that first. If not,` : "To make it checkable,";
  return [
    `${lead} add this ${place} ${opened.nameOf(source)}, and fill it in:`,
    "",
    ...lines.map((line) => `    ${line}`),
    "",
    `Then run: ${commandLine(["tenpin-kata", opened.path, "--function", name, "--spelling", "pins"])}`,
  ];
}

/** What code makes of a line, where it is written for a list, says nothing to its author. */
function mostTelling({ trials, fit }: Candidate): Trial {
  const merits: ((trial: Trial) => boolean)[] = [
    givesTheTotal,
    ({ spellings }) => fit !== undefined && spellings.includes(fit.spelling),
    ({ answer }) => answer.kind === "number",
    ({ answer }) => answer.kind !== "exception",
  ];
  return merits.reduce((left, merit) => best(left, merit), trials)[0] as Trial;
}

function headline({ path, projects }: Opened, wishes: Wishes, doubt: string | undefined): string {
  const wanted = [wishes.function, wishes.roll].filter((name) => name !== undefined);
  const words = projects.flatMap(({ sources }) => sources.flatMap(({ text }) => wordsIn(text)));
  const absent = wanted.find((name) => !words.includes(name.split(".").at(-1) as string));
  if (absent !== undefined) return `${atItsStart(path)} has no ${absent} that can be called.`;
  if (wanted.length > 0 && !doubt) {
    return `${wanted.join(" and ")} in ${inSentence(path)} cannot be used like that, so it was not judged. It may need other arguments, or not be exported.`;
  }
  return `Cannot tell how to call the solution in ${inSentence(path)}, so it was not judged.`;
}
