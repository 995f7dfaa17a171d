// Which files a compiled file needs, going by the names of the types that it mentions.
import { readFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { type Noisy, withoutNoise } from "./noise.js";
import { WORD } from "./outline.js";

/** How a language declares what other files may use. */
export interface Linkage extends Noisy {
  /** Its first group is the file's package or namespace. */
  readonly space: RegExp;
  /** Each match has a name in one of its groups. */
  readonly declaration: RegExp;
  /** A sign that a type goes on in other files. */
  readonly partial?: RegExp;
}

/** A file, as far as its compiler links it to others. */
export interface Unit {
  readonly file: string;
  /** What is compiled: the file itself, unless something had to be cut from it. */
  readonly copy: string;
  /** Without comments and strings. */
  readonly text: string;
  readonly space: string;
  readonly declares: readonly string[];
  readonly isPartial: boolean;
}

export function readUnit(file: string, linkage: Linkage): Unit {
  const { space, declaration, partial } = linkage;
  const text = withoutNoise(readFileSync(file, "utf8"), linkage);
  return {
    file,
    copy: file,
    text,
    space: space.exec(text)?.[1] ?? "",
    declares: Array.from(text.matchAll(declaration), (match) => match.slice(1).join("")),
    isPartial: partial?.test(text) ?? false,
  };
}

/** The unit itself, and all that it needs, however indirectly. */
export function needsOf(unit: Unit, project: readonly Unit[]): Unit[] {
  const needed = new Set([unit]);
  for (const user of needed) {
    for (const name of new Set(user.text.match(WORD))) {
      if (user.declares.includes(name) && !user.isPartial) continue;
      const declaring = project.filter(({ declares }) => declares.includes(name));
      for (const each of nearest(user, declaring)) needed.add(each);
    }
  }
  return [...needed];
}

/** Whether two units declare one type, and so cannot be compiled together. */
export function clash(one: Unit, other: Unit): boolean {
  if (one === other || one.space !== other.space) return false;
  const areParts = one.isPartial && other.isPartial;
  if (areParts && dirname(one.file) === dirname(other.file)) return false;
  return one.declares.some((name) => other.declares.includes(name));
}

/** Of several that declare a name, those that the user can see, and of those the nearest. */
function nearest(user: Unit, declaring: readonly Unit[]): Unit[] {
  const remoteness = ({ file, space }: Unit): number => {
    const isVisible = `${user.space}.`.startsWith(`${space}.`) || user.text.includes(space);
    const steps = relative(dirname(user.file), dirname(file)).split(sep).filter(Boolean).length;
    return isVisible ? steps : steps + 1000;
  };
  const least = Math.min(...declaring.map(remoteness));
  const near = declaring.filter((each) => remoteness(each) === least);
  // Beside Game.cs may lie OldGame.cs, with the same class in it.
  const ranked = near.toSorted((a, b) => a.file.length - b.file.length);
  return ranked.filter((each, at) => !ranked.slice(0, at).some((earlier) => clash(earlier, each)));
}
