// Scripts for a browser share one scope, so one may use what another declares with no import.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WORD } from "../outline.js";

/** Lets us ask a script for the things that it declares. */
export const PEEPHOLE = "\n;exports.peek = (tenpinName) => eval(tenpinName);";

const DECLARED = /(?<=^\uFEFF?(?:class|function|var|let|const)\s+)[A-Za-z_$][\w$]*/gm;
const DECLARED_ANYWHERE = /(?<=\b(?:function|class|const|let|var)\s+)[\p{L}$_][\p{L}\d$_]*/gu;
/** Outside strict mode, a name needs no keyword: to assign to it makes it a global. */
const ASSIGNED = /(?<=^\uFEFF?)[A-Za-z_$][\w$]*(?=\s*=[^=>])/gm;
/** The same inside a function, or through `globalThis`. Most such names never become global. */
const ASSIGNED_ANYWHERE = /(?<=^|[^\w$.]|\bglobal(?:This)?\.)[A-Za-z_$][\w$]*(?=\s*[|?]*=[^=>])/g;

const wanted = new Map<string, Map<string, string>>();
/** The globals that may have come with the last load. A package stays loaded, and keeps its own. */
const added = new Set<string>();
/** A script runs once in a load, since what it declares may have state in common. */
const scripts = new Map<string, Record<string, unknown>>();
/** For us to ask after a name is no use of it, and loads nothing. */
let isPeeking = false;

/** Each name that a file uses, and only a script beside it declares, is loaded when it is first used. */
export function offerGlobals(
  file: string,
  source: string,
  loadScript: (file: string) => Record<string, unknown>,
): void {
  for (const name of source.match(ASSIGNED_ANYWHERE) ?? [])
    if (!(name in globalThis)) added.add(name);
  const homes = wanted.get(file) ?? homesFor(file, source);
  wanted.set(file, homes);
  const missing = [...homes].filter(([name]) => !(name in globalThis));
  for (const [name, home] of missing) {
    const set = (value: unknown): unknown =>
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    const get = (): unknown => {
      if (isPeeking) return undefined;
      set(undefined);
      if (!scripts.has(home)) scripts.set(home, loadScript(home));
      set(scripts.get(home)?.[name]);
      return Reflect.get(globalThis, name);
    };
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
    added.add(name);
  }
  for (const home of new Set(missing.map(([, home]) => home)))
    offerGlobals(home, readFileSync(home, "utf8"), loadScript);
}

export function forgetGlobals(): void {
  for (const name of added) Reflect.deleteProperty(globalThis, name);
  added.clear();
  scripts.clear();
}

/** What a script has declared, or made global. `exports` are those that it has with the peephole. */
export function valuesOf(source: string, exports: unknown): Record<string, unknown> {
  const { peek } = exports as { peek(name: string): unknown };
  const made = assignedIn(source).filter((name) => added.has(name));
  const found: Record<string, unknown> = {};
  isPeeking = true;
  for (const name of [...made, ...(source.match(DECLARED_ANYWHERE) ?? [])]) {
    try {
      const shared = made.includes(name) ? undefined : Reflect.get(globalThis, name);
      if (peek(name) !== shared) found[name] = peek(name);
    } catch {
      // It was declared further in, or is a word in a comment.
    }
  }
  isPeeking = false;
  return found;
}

/** The file that declares each name. */
function homesFor(file: string, source: string): Map<string, string> {
  if (/^import\s/m.test(source)) return new Map();
  const names = new Set(source.match(WORD));
  for (const own of declaredIn(source)) names.delete(own);
  return new Map(
    readdirSync(dirname(file), { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(".js"))
      .map(({ name }) => join(dirname(file), name))
      .flatMap((home) =>
        sharedBy(readFileSync(home, "utf8"))
          .filter((name) => names.has(name))
          .map((name) => [name, home] as const),
      ),
  );
}

/** A module may serve a page too. But it shares only its classes, since a helper could hide another's mistake. */
function sharedBy(source: string): string[] {
  const isModule = /\bexports?\b/.test(source);
  return declaredIn(source).filter((name) => !isModule || /^[A-Z]/.test(name));
}

function declaredIn(source: string): string[] {
  return [...(source.match(DECLARED) ?? []), ...assignedIn(source)];
}

function assignedIn(source: string): string[] {
  return source.match(ASSIGNED) ?? [];
}
