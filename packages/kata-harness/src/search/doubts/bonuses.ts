// Doubts about a call that knows no bonus, in a project that has code for them.

import { basename } from "node:path";
import type { Definition, Source } from "../../languages/source.js";
import {
  definitionsReached,
  type Fitted,
  handleOf,
  isAmongTests,
  isFed,
  namingOf,
  skillOf,
} from "../entry.js";
import { NAMING } from "../names.js";
import { remembering } from "../remember.js";
import {
  addsAValue,
  definitionsIn,
  type Evidence,
  isOfTests,
  nameOf,
  programsIn,
  resultsOf,
  speaksOfBonuses,
} from "../scorers.js";
import { SKILL } from "../spelling.js";
import { expectsABonus, testsOf } from "../tested.js";
import { codeOf, mentions, reachOf, regionOf } from "../words.js";
import type { Doubt } from "./doubt.js";

/** A sample game that is named for a strike or a spare is no sign. */
const ASKS_BY_NAME = /\b(?:\w*if|case|when)\b.*(?:strike|spare)|(?:strike|spare)\w*\s*[(?]/i;
const NAME_FOR_TEN = /\b\w+(?=\s*(?::\s*\w+\s*)?=\s*10\b)/g;

type File = Pick<Source, "path" | "code">;

/** Each definition of a file is asked about, for each call that is in doubt. */
const remembered = remembering<RegExp>();

/** Some code asks for a strike or a spare, or whether ten pins fell. */
export function asksForABonus(code: string, file: File): boolean {
  return ASKS_BY_NAME.test(code) || comparisonWithTenIn(file).test(code);
}

/** A file may have a name for ten. */
function comparisonWithTenIn(file: File): RegExp {
  return remembered(file, "ten", () => {
    const tens = ["10", ...(file.code.match(NAME_FOR_TEN) ?? [])].join("|");
    return new RegExp(`==\\s*(?:\\w+[.:]+)?(?:${tens})\\b`);
  });
}

/**
 * A class may count its pins in one method and its bonuses in others, and only print their sum. So
 * one that merely adds is not blamed beside code for bonuses, unless it is named for a score and that
 * code does not use it.
 */
export function leavesTheBonusesOut(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  const { code, read, owner } = candidate;
  if (!owner || isAmongTests(candidate, evidence.project) || skillOf(candidate) < SKILL.adds)
    return undefined;
  const reached = definitionsReached(candidate);
  const isNamed = namingOf(candidate).read > NAMING.other;

  function addsBonuses(other: Definition): boolean {
    if (other.isType || other.hasParameters || reached.includes(other)) return false;
    if (isNamed && !mentions(other.body, read.name)) return false;
    const rest = reachOf([other]).filter((each) => !reached.includes(each));
    const words = `${other.name} ${codeOf(rest)}`;
    return speaksOfBonuses({ code: words }) && !resultsOf(other, evidence).includes("boolean");
  }

  const other = regionOf(code.source, handleOf(candidate)).find(addsBonuses);
  return other && `${other.name} may add them`;
}

/**
 * A function may only save a score, or count pins for a `main` that adds the bonuses and prints their
 * sum. So one that has no code for bonuses is not blamed beside what may be some, unless the kata names it or tests
 * expect a bonus of it. Helpers have tests too, so others leave a doubt if its own file works out a bonus.
 * So do tests that name that code as well, since it may work out what the call only adds up.
 */
export function standsBesideTheBonuses(candidate: Fitted, evidence: Evidence): ReturnType<Doubt> {
  const { project } = evidence;
  const { read, feed } = namingOf(candidate);
  const isNamed = (isFed(candidate) ? feed : read) === NAMING.kata;
  const tests = testsOf(candidate, project);
  const hasTests = tests.length > 0;
  if (isNamed || (hasTests && skillOf(candidate) < SKILL.adds)) return undefined;
  const { source } = candidate.code;
  const reached = definitionsReached(candidate);
  const own = codeOf(reached);
  if (asksForABonus(own, source)) return undefined;

  const mayScoreThem = (code: string, file: File): boolean =>
    hasTests
      ? file.path === source.path && asksForABonus(code, file) && addsAValue(code)
      : mayHaveBonuses(code, file);
  const mayBeIt = (other: Definition): boolean =>
    !other.isType &&
    !reached.includes(other) &&
    mayScoreThem(other.body, other.source) &&
    !mentions(own, other.owner ?? other.name) &&
    !isOfTests(other, project) &&
    !resultsOf(other, evidence).includes("boolean");
  const namedBy = (test: Source): Definition[] =>
    source.definitions.filter((each) => !each.isType && mentions(test.code, each.name));
  if (tests.some((test) => expectsABonus(test) && !reachOf(namedBy(test)).some(mayBeIt)))
    return undefined;

  const other = definitionsIn(project).find(mayBeIt);
  if (other) return `${nameOf(other)} may be the solution`;
  const printing = programsIn(project).find(
    (each) => mayScoreThem(each.code, each) && each.language.grammar.prints.test(each.code),
  );
  return printing && `${basename(printing.path)} may work out the score as it runs`;
}

/** Code may ask in other words, but a bonus has to be added. */
export function mayHaveBonuses(code: string, file: File): boolean {
  return asksForABonus(code, file) || addsAValue(code);
}
