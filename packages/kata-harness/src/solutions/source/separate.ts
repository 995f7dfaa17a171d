// A folder may hold several projects, such as a class's. What one's tests say does not hold for another.

import { join, relative, sep } from "node:path";
import type { Source } from "../../languages/source.js";
import { needs } from "../../search/links.js";

export interface Part {
  readonly folder: string;
  readonly sources: readonly Source[];
  readonly tests: readonly Source[];
}

/** The subfolders, if all the code is in them, and none needs another or shares its tests; or else the whole. */
export function separate(
  folder: string,
  sources: readonly Source[],
  tests: readonly Source[],
): Part[] {
  const whole = [{ folder, sources, tests }];
  const branchOf = ({ path }: Source): string | undefined => {
    const [first, ...rest] = relative(folder, path).split(sep);
    return rest.length > 0 ? first : undefined;
  };
  const branches = [...new Set(sources.map(branchOf))];
  if (branches.includes(undefined)) return whole;

  const parts = branches.map((branch) => {
    const within = (files: readonly Source[]): Source[] =>
      files.filter((each) => branchOf(each) === branch);
    return {
      folder: join(folder, branch as string),
      sources: within(sources),
      tests: within(tests),
    };
  });
  const outside = tests.filter((test) => !branches.includes(branchOf(test)));
  const isShared = parts.some((part) =>
    sources.some((source) =>
      part.sources.includes(source)
        ? outside.some((test) => needs(test, source, []))
        : [...part.sources, ...part.tests].some((user) => needs(user, source, part.sources)),
    ),
  );
  if (isShared) return whole;
  const inner = parts.flatMap((part) => separate(part.folder, part.sources, part.tests));
  return inner.length > 1 ? inner : whole;
}
