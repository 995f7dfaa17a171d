// Finds a solution's tests: in files that are named for them, and in any other that holds some.

import type { Source } from "../../languages/source.js";
import { testsIn } from "../../languages/tests.js";
import { partsImported, stemOf } from "../../search/links.js";
import { addsAValue } from "../../search/scorers.js";
import { defines, isNamedBy } from "../../search/words.js";
import { type Files, filesNear, readAll, talkingOfBowling } from "./folder.js";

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

/** Other solutions may lie beside a file, with tests of their own that use the same names. */
export function testsOfFile(source: Source): Source[] {
  const own = testsIn(source);
  const files = filesNear(source.path);
  const unnamed = readAll(files.sources).filter((file) => isOnlyTests(file, testsIn(file)));
  const near = [...readAll(files.tests), ...unnamed].filter(
    (test) => partsImported(test, source) > 0 || isNamedBy(test, stemOf(source)),
  );
  return own ? [own, ...near] : near;
}

/** A class of tests may have the solution among its methods, but that has to add. */
function isOnlyTests(file: Source, tests: Source | undefined): boolean {
  return (
    tests !== undefined &&
    file.definitions.every(({ isOuter, name }) => !isOuter || defines(tests, name)) &&
    !addsAValue(file.code)
  );
}
