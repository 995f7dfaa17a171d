// How much a call knows of bowling, and in which spelling.

import { understands } from "../games/answer.js";
import { hasXAmongCounts, type Spelling } from "../games/spellings.js";
import type { Project } from "./code.js";
import {
  type Candidate,
  definitionsFor,
  definitionsReached,
  type Fitted,
  handleOf,
  leastNamingOf,
  namingOf,
  skillOf,
} from "./entry.js";
import { listedIn } from "./lists.js";
import { NAMING } from "./names.js";
import { spelledIn, writeASlash } from "./notation.js";
import { SHORT_OPEN } from "./samples.js";
import { fitSpelling, inFull, isFluent, SKILL } from "./spelling.js";
import { isTested, testsOf } from "./tested.js";
import { givesTheTotal, type Trials } from "./trials.js";
import { fitsRead, type Wishes } from "./wishes.js";
import { regionOf } from "./words.js";

/** What holds for a whole search. */
export interface Setting {
  readonly project: Project;
  readonly wishes: Wishes;
  readonly trials: Trials;
  /** The members that the flags name. */
  readonly named: readonly string[];
}

/** A candidate with its fit, unless its first trials show it to be nonsense. */
export async function withFit(candidate: Candidate, setting: Setting): Promise<Candidate> {
  return (await isPromising(candidate, setting)) ? fitted(candidate, setting) : candidate;
}

/** Most calls are nonsense, and cost one game. Those that structure speaks for get more. */
async function isPromising(candidate: Candidate, setting: Setting): Promise<boolean> {
  const { project, wishes } = setting;
  const { code, call, trials, guesses, way, read } = candidate;
  if (trials.some(givesTheTotal)) return true;
  const isWished =
    (wishes.function ?? wishes.spelling) !== undefined && fitsRead(wishes, candidate);
  const naming = namingOf(candidate);
  const isNamed = leastNamingOf(candidate) > 0;
  const isVouchedFor = (): boolean =>
    (naming.read > 0 || isAllThereIs(candidate)) && isTested(candidate, project);
  if (trials.length > 0 && guesses === 0 && (isWished || isNamed || isVouchedFor())) return true;
  if (naming.read === 0 && way !== read && !isTested(candidate, project)) return false;
  const near = trials.filter(({ answer }) => answer.kind === "number" && answer.value > 0);
  const short = await setting.trials.inEach(
    code,
    call,
    near.flatMap(({ spellings }) => spellings),
    SHORT_OPEN,
  );
  return short.some(({ answer }) => understands(answer, SHORT_OPEN.total));
}

/** Nothing else could give the score. What a constructor makes of the game has members that only the source shows. */
function isAllThereIs(candidate: Candidate): boolean {
  const { code, way, read, beside } = candidate;
  if (way.kind !== "new")
    return beside.every(({ kind, id }) => kind !== "function" || id === read.id);
  const own = definitionsReached(candidate);
  return regionOf(code.source, handleOf(candidate)).every(
    (each) => each.isType || own.includes(each),
  );
}

/** The spelling of the tests holds, unless the call knows more when it is given something other than text. */
async function fitted(candidate: Candidate, setting: Setting): Promise<Fitted> {
  const { project, wishes, trials } = setting;
  const ask = trials.asking(candidate.code, candidate.call);
  const among = async (spellings: readonly Spelling[]): Promise<Fitted> => {
    const fit = await fitSpelling(spellings, ask);
    // A plain call that passes the kata's examples needs no more proof.
    const isSettled = candidate.guesses === 0 && isFluent(fit);
    return { ...candidate, spellings, fit: isSettled ? fit : await inFull(fit, ask) };
  };
  // If it adds up some types of game, it does not take the others.
  const adding = candidate.trials.filter(givesTheTotal);
  const types = adding.flatMap(({ spellings }) => spellings.map(({ type }) => type));
  const tests = testsOf(candidate, project);
  // Counts could hide a mistake from one that reads a slash as well.
  const mayHide = (spelling: Spelling): boolean =>
    hasXAmongCounts(spelling) && !wishes.spelling && writeASlash([...tests, ...project.sources]);
  const possible = candidate.spellings
    .filter(({ type }) => types.length === 0 || types.includes(type))
    .filter((each) => !mayHide(each));
  const spelled = spelledIn(tests, possible);
  if (spelled.length === 0) {
    // An annotation, a list in the tests or a game in a comment says only which spelling to try first.
    const [definition] = definitionsFor(candidate, candidate.way);
    // What is given to the kata's `roll` is one ball, however the tests keep theirs.
    const isRoll = namingOf(candidate).feed === NAMING.kata;
    const hinted = [
      ...possible.filter(({ type }) => type === definition?.annotation),
      ...(isRoll ? [] : listedIn(tests, possible)),
      ...spelledIn([candidate.code.source], possible),
    ];
    return among([...new Set([...hinted, ...possible])]);
  }
  const asTested = await among(spelled);
  const lists = possible.filter(({ type }) => type !== "text");
  if (skillOf(asTested) === SKILL.bonus || lists.length === 0) return asTested;
  const asList = await among(lists);
  return skillOf(asList) > skillOf(asTested) ? asList : asTested;
}
