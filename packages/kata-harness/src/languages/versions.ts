// Code may be written for another version of its toolchain than the one at hand, and is then not at fault.
import { findAbove, readSettings } from "./above.js";
import { type Sign, sorted } from "./signs.js";

export interface Versions {
  /** What to install, such as "Python" or "the .NET SDK". */
  readonly name: string;
  /** The files in which a project says what it needs. The version is the pattern's first group. */
  readonly neededIn?: readonly (readonly [file: RegExp, version: RegExp])[];
  /** Each version, oldest first, by how the earlier ones fail at something that it brought and a scorer might use. */
  readonly additions?: readonly Sign<string>[];
  /** Each earlier version, by how the later ones fail at something that they dropped. */
  readonly removals?: readonly Sign<string>[];
}

/** What may have to be said of the version that was found. */
export interface Caveats {
  /** It is not what the project asks for. That is said with any failure to load. */
  caveat?(): string | undefined;
  /** It is not the one for some code, if a failure of that code shows so. */
  shortfallIn?(failure: string, code: string): string | undefined;
}

export function caveatsOf(
  { name, neededIn = [], additions = [], removals = [] }: Versions,
  found: string,
  folder: string,
): Caveats {
  function caveat(): string | undefined {
    for (const [fileName, version] of neededIn) {
      const file = findAbove(fileName, folder);
      const needed = file && version.exec(readSettings(file))?.[1];
      if (needed && isEarlier(found, needed)) return unmet(`${file} asks for ${needed}`, found);
    }
    return undefined;
  }
  const neededBy = sorted(...additions.filter(([version]) => isEarlier(found, version)).reverse());
  const writtenFor = sorted(...removals);
  function shortfallIn(failure: string, code: string): string | undefined {
    const needed = neededBy(failure, code);
    if (needed) return unmet(`It seems to need ${name} ${needed}`, found);
    const outdated = writtenFor(failure, code);
    return (
      outdated &&
      `It seems to be written for ${name} ${outdated}. Bring it up to ${found}, or run it as a program.`
    );
  }
  return { caveat, shortfallIn };
}

export function unmet(need: string, found: string): string {
  return `${need}, but only ${found} was found.`;
}

export function isEarlier(version: string, other: string): boolean {
  const rank = (text: string): number => {
    const [major = 0, minor = 0] = text.split(/\D+/).map(Number);
    return major * 1000 + minor;
  };
  return rank(version) < rank(other);
}
