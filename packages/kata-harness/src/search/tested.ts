// What a project's tests say of an entry. They are read as words, and never run.

import { type Member, shortName } from "../calls/member.js";
import type { Source } from "../languages/source.js";
import type { Project } from "./code.js";
import { type Entry, handleOf } from "./entry.js";
import { everyFileOf, imports, isInTests, meantBy } from "./links.js";
import { codeOfFiles, isNamedBy, mentions, wordsIn } from "./words.js";

/** No frame scores more, so a test with a higher total is of a game. */
const BEST_FRAME = 30;

/** No game has more pins, so a test with a higher total expects a bonus. */
const MOST_PINS = 120;

const BEST_GAME = 300;

export const TESTED = { never: 0, inPart: 1, onGames: 2 } as const;

/** The tests that name each member of an entry, and mean its file by them. */
export function testsOf(entry: Entry, project: Project): Source[] {
  // Tests name their own helpers too.
  if (isInTests(entry.code.source, handleOf(entry), project)) return [];
  return project.tests.filter((test) => means(test, entry, project) && callsIts(test, entry));
}

/** Whether a file names an entry's class or function, and means its file by that. */
function means(file: Source, { code, owner, way }: Entry, project: Project): boolean {
  const first = owner ?? way;
  // A default export goes by whatever name it is given.
  if (first.access === "default" && imports(file, code.source, project)) return true;
  const meant = meantBy(file, shortName(first), project);
  return names(file, first) && (meant.length === 0 || meant.includes(code.source));
}

/** Whether a test names the members that come after an entry's class or function. */
function callsIts(test: Source, { owner, way, read }: Entry): boolean {
  return [way, read].every((member) => member === (owner ?? way) || names(test, member));
}

function names(file: Source, member: Member): boolean {
  return member.kind === "new" || isNamedBy(file, shortName(member));
}

export function isTested(entry: Entry, project: Project): boolean {
  return testsOf(entry, project).length > 0;
}

/** Tests need not name the class that they call. They may import its file; or an index, a factory or a set-up names it. */
export function isHandedToTests(entry: Entry, rivals: readonly Entry[], project: Project): boolean {
  if (!testsCallItsMembers(entry, project)) return false;
  if (project.tests.some((test) => imports(test, entry.code.source, project))) return true;
  const others = everyFileOf(project).filter((file) =>
    rivals.every(({ code }) => code.source !== file),
  );
  return others.some((file) => means(file, entry, project));
}

/** Whether tests call what an entry's class has, on whatever object. */
export function testsCallItsMembers(entry: Entry, { tests }: Project): boolean {
  return entry.owner !== undefined && tests.some((test) => callsIts(test, entry));
}

export function testCodeOf(entry: Entry, project: Project): string {
  return codeOfFiles(testsOf(entry, project));
}

/** Whether an entry's tests of whole games have a word. One in quotes counts, since a key may be. */
export function isInGameTests(word: string, entry: Entry, project: Project): boolean {
  return testsOf(entry, project).some(
    (test) => isOfGames(test) && wordsIn(test.text).includes(word),
  );
}

/** Whether the code of an entry's tests allows a step: they name it, or there are none. */
export function allowsStep(tests: string, { name }: Member): boolean {
  return tests === "" || mentions(tests, name);
}

export function testedOf(entry: Entry, project: Project): number {
  const tests = testsOf(entry, project);
  return tests.some(isOfGames) ? TESTED.onGames : Math.min(tests.length, TESTED.inPart);
}

export function isTestedOnGames(entry: Entry, project: Project): boolean {
  return testedOf(entry, project) === TESTED.onGames;
}

export function expectsABonus(test: Source): boolean {
  return hasTotalOver(MOST_PINS, test);
}

export function isOfGames(test: Source): boolean {
  return hasTotalOver(BEST_FRAME, test);
}

function hasTotalOver(least: number, { text }: Source): boolean {
  return (text.match(/\b\d+\b/g) ?? [])
    .map(Number)
    .some((total) => total > least && total <= BEST_GAME);
}
