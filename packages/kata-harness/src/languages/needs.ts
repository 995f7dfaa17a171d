// Which files a Java or C# file needs, going by the names of the types that it mentions.
import { readFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";

export interface Source {
  readonly file: string;
  /** Without comments and strings. */
  readonly text: string;
  /** Its package or namespace. */
  readonly space: string;
  /** The types and extension methods that it declares. */
  readonly declares: readonly string[];
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|(?<!\$)"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
const NAME = /[\p{L}_][\p{L}\d_]*/gu;
const DECLARED =
  /(?<!\.)\b(?:class|interface|enum|struct|record)\s+(?!class\b|struct\b|where\b)([\p{L}_][\p{L}\d_]*)|(\w+)\s*(?:<[\w, ]+>)?\(\s*this\s+\w|\bdelegate\s+\S+\s+(\w+)/gu;

export function readSource(file: string): Source {
  const text = readFileSync(file, "utf8").replace(COMMENT_OR_STRING, " ");
  const space = /\b(?:package|namespace)\s+([\p{L}\d_.]+)/u.exec(text)?.[1] ?? "";
  const declares = Array.from(text.matchAll(DECLARED), (match) => match.slice(1).join(""));
  return { file, text, space, declares };
}

/** The source itself, and all that it needs, however indirectly. */
export function needsOf(source: Source, project: readonly Source[]): Source[] {
  const needed = new Set([source]);
  for (const user of needed) {
    const isPartial = /\bpartial\b/.test(user.text);
    for (const name of new Set(user.text.match(NAME))) {
      if (user.declares.includes(name) && !isPartial) continue;
      const declaring = project.filter(({ declares }) => declares.includes(name));
      for (const each of nearest(user, declaring)) needed.add(each);
    }
  }
  return [...needed];
}

/** Whether two sources declare one type, and so cannot be compiled together. */
export function clash(one: Source, other: Source): boolean {
  if (one === other || one.space !== other.space) return false;
  const areParts = [one, other].every(({ text }) => /\bpartial\b/.test(text));
  if (areParts && dirname(one.file) === dirname(other.file)) return false;
  return one.declares.some((name) => other.declares.includes(name));
}

/** Of several that declare a name, those that the user can see, and of those the nearest. */
function nearest(user: Source, declaring: readonly Source[]): Source[] {
  const remoteness = ({ file, space }: Source): number => {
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
