// Scripts for a browser share one scope, so one may use a class from another with no import.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const CLASS_NAME = /\b[A-Z][\w$]*/g;
const DECLARED = /^(?:class|function|var|let|const)\s+([A-Z][\w$]*)/gm;
/** Outside strict mode, a name needs no keyword: to assign to it makes it a global. */
const ASSIGNED = /^[A-Za-z_$][\w$]*(?=\s*=[^=>])/gm;

const wanted = new Map<string, Map<string, string>>();
/** The globals that came with the last load. */
const added = new Set<string>();

/** Each class that a file uses, and only a script beside it declares, is loaded when it is first used. */
export function offerGlobals(
  file: string,
  source: string,
  loadScript: (file: string) => Record<string, unknown>,
): void {
  for (const name of assignedIn(source)) if (!(name in globalThis)) added.add(name);
  const homes = wanted.get(file) ?? homesFor(file, source);
  wanted.set(file, homes);
  for (const [name, home] of homes) {
    if (name in globalThis) continue;
    const set = (value: unknown): unknown =>
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    const get = (): unknown => {
      set(undefined);
      set(loadScript(home)[name]);
      return Reflect.get(globalThis, name);
    };
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
    added.add(name);
    offerGlobals(home, readFileSync(home, "utf8"), loadScript);
  }
}

export function forgetGlobals(): void {
  for (const name of added) Reflect.deleteProperty(globalThis, name);
  added.clear();
}

/** The globals that a script has made, once it has run. */
export function globalsOf(source: string): Record<string, unknown> {
  const made = assignedIn(source).filter((name) => added.has(name) && name in globalThis);
  return Object.fromEntries(made.map((name) => [name, Reflect.get(globalThis, name)]));
}

function assignedIn(source: string): string[] {
  return source.match(ASSIGNED) ?? [];
}

/** The file that declares each name. */
function homesFor(file: string, source: string): Map<string, string> {
  const declaredIn = (text: string): string[] => [
    ...Array.from(text.matchAll(DECLARED), ([, name]) => name as string),
    ...assignedIn(text),
  ];
  const own = declaredIn(source);
  const names = new Set(
    source.match(CLASS_NAME)?.filter((name) => !own.includes(name) && !(name in globalThis)),
  );
  if (names.size === 0 || /^import\s/m.test(source)) return new Map();
  return new Map(
    readdirSync(dirname(file), { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(".js"))
      .map(({ name }) => join(dirname(file), name))
      .flatMap((home) =>
        declaredIn(readFileSync(home, "utf8"))
          .filter((name) => names.has(name))
          .map((name) => [name, home] as const),
      ),
  );
}
