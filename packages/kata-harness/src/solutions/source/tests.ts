// Finds a solution's tests: in files that are named for them, and in any other that holds some.

import type { Definition, Source } from "../../languages/source.js";
import { testsIn } from "../../languages/tests.js";
import { needs, partsImported, stemOf } from "../../search/links.js";
import { NAMING, namingAsRead } from "../../search/names.js";
import { addsAValue } from "../../search/scorers.js";
import { defines, isNamedBy, regionOf, typesIn } from "../../search/words.js";
import { type Files, filesNear, isNamedForTests, readAll, talkingOfBowling } from "./folder.js";
import { withTheirHelpers } from "./test-helpers.js";

/** A file that has both is a source, and its tests are read as well. */
export function sourcesAndTests(files: Files): { sources: Source[]; tests: Source[] } {
  const all = readAll(files.sources);
  const parts = all.map(testsIn);
  const rest = all.filter((file, at) => !isOnlyTests(file, parts[at]));
  // Tests are of something. Where there is nothing else, the solution is written among them.
  const isAmongThem = rest.length < all.length && talkingOfBowling(rest).length === 0;
  return {
    sources: isAmongThem ? all : rest,
    tests: [...readAll(files.tests), ...parts.filter((part) => part !== undefined)],
  };
}

/**
 * The same files, if the solution is written where its tests are: in their folder, or in their file. It is not if
 * they use any other file, since then a scorer of theirs is only there to check it.
 */
export function withSolutionAmongTests(files: Files): Files | undefined {
  const [others, tests] = [readAll(files.sources), readAll(files.tests)];
  const ofBowling = talkingOfBowling(tests);
  if (ofBowling.some((test) => others.some((other) => needs(test, other, tests)))) return undefined;
  const scorers = tests.filter(hasScorerOutsideTests).map(({ path }) => path);
  if (scorers.length === 0) return undefined;
  const isSource = (file: string): boolean => scorers.includes(file) || !isNamedForTests(file);
  return {
    sources: [...files.sources, ...files.tests.filter(isSource)],
    tests: files.tests.filter((file) => !isSource(file)),
  };
}

/** A function that only adds may work out what the tests expect, of a solution that is out of sight. */
function hasScorerOutsideTests(file: Source): boolean {
  const types = typesIn(file);
  return definedOutside(testsIn(file), file)
    .flatMap(({ name }) => regionOf(file, name))
    .some(
      ({ name, owner = "", body }) =>
        namingAsRead(name) === NAMING.kata || (types.includes(owner) && addsAValue(body)),
    );
}

/** Other solutions may lie beside a file, with tests of their own that use the same names. */
export function testsOfFile(source: Source): Source[] {
  const own = testsIn(source);
  const files = filesNear(source.path);
  const unnamed = readAll(files.sources).filter((file) => isOnlyTests(file, testsIn(file)));
  const near = withTheirHelpers([...readAll(files.tests), ...unnamed], [source]).filter(
    (test) => partsImported(test, source) > 0 || isNamedBy(test, stemOf(source)),
  );
  return own ? [own, ...near] : near;
}

/** A class of tests may have the solution among its methods, but that has to add. */
function isOnlyTests(file: Source, tests: Source | undefined): boolean {
  return tests !== undefined && definedOutside(tests, file).length === 0 && !addsAValue(file.code);
}

/** The classes and functions of a file that are no part of the tests in it. */
function definedOutside(tests: Source | undefined, { definitions }: Source): Definition[] {
  return definitions.filter(({ isOuter, name }) => isOuter && !(tests && defines(tests, name)));
}
