// One test may span files: a fixture makes the game, a helper bowls, and a base class expects the score.

import { type Source, sourceOf } from "../../languages/source.js";
import { testsIn } from "../../languages/tests.js";
import { nearestOf, needs, partsImported, stemOf } from "../../search/links.js";
import { reachedFrom } from "../../search/reached.js";
import { isOfGames } from "../../search/tested.js";
import { mentions, wordsIn } from "../../search/words.js";
import { talkingOfBowling } from "./folder.js";

/** What tells a test from a fixture, which has a framework's marks too. */
const CHECKS = /assert|expect|should|must/i;

/** Each file of tests, as if the others that it uses were written at its end. */
export function withTheirHelpers(tests: readonly Source[], sources: readonly Source[]): Source[] {
  const ofSources = new Set(sources.flatMap(namesIn));
  // A framework may be kept among the tests too, with words and numbers of its own.
  const helpers = tests.filter(
    (file) => talkingOfBowling([file]).length > 0 || sources.some((each) => needs(file, each, [])),
  );
  const byName = filedUnder(helpers, (file) =>
    offeredBy(file).filter((name) => !ofSources.has(name)),
  );
  // What imports its own name means the source of that name, and so do the others.
  const byStem = filedUnder(helpers, (file) =>
    partsImported(file, file) > 0 ? [] : [stemOf(file)],
  );

  function helpersOf(user: Source): Source[] {
    const own = namesIn(user);
    const named = [...new Set(wordsIn(user.code))]
      .filter((word) => byName.has(word) && !own.includes(word) && mentions(user.code, word))
      .map((word) => byName.get(word));
    const imported = user.imports.flat().map((word) => byStem.get(word));
    const isInReach = ({ language }: Source): boolean => language.grammar === user.language.grammar;
    return [...named, ...imported].flatMap((files = []) =>
      nearestOf(files.filter(isInReach), user),
    );
  }
  // A file that only lists the tests to run would make one test of them all.
  const testsSomething = (file: Source): boolean =>
    isOfGames(file) || wordsIn(file.code).some((word) => ofSources.has(word));
  return tests.map((test) =>
    testsSomething(test) ? joined(test, reachedFrom([test], helpersOf)) : test,
  );
}

function namesIn({ definitions }: Source): string[] {
  return definitions.map(({ name }) => name);
}

/** A file with tests of its own keeps its functions to itself. A class with the name of its namespace is named by all. */
function offeredBy(file: Source): string[] {
  const hasTests = CHECKS.test(testsIn(file)?.code ?? "");
  const imported = file.imports.flat();
  return file.definitions
    .filter(({ name, isType }) => (isType ? !imported.includes(name) : !hasTests))
    .map(({ name }) => name);
}

function filedUnder(
  files: readonly Source[],
  wordsFor: (file: Source) => string[],
): Map<string, Source[]> {
  const filed = new Map<string, Source[]>();
  for (const file of files)
    for (const word of wordsFor(file)) filed.set(word, [...(filed.get(word) ?? []), file]);
  return filed;
}

function joined({ path, language }: Source, files: readonly Source[]): Source {
  const all = (part: "text" | "code" | "script"): string =>
    files.map((file) => file[part]).join("\n");
  return sourceOf({ path, language, text: all("text") }, () => ({
    code: all("code"),
    script: all("script"),
    imports: files.flatMap(({ imports }) => imports),
    definitions: files.flatMap(({ definitions }) => definitions),
  }));
}
