// How a language with a compiler is built: only what each file needs, and in as few runs as may be.
import { basename, dirname } from "node:path";
import type { Member } from "../calls/member.js";
import type { Launch } from "../process/conversation.js";
import { run } from "../process/run.js";
import { scratchFolder } from "../process/scratch.js";
import type { Build, Language } from "./language.js";
import { clash, needsOf, readUnit, type Unit } from "./needs.js";
import { type Syntax, withoutFailedImports, withoutTests } from "./trimming.js";
import type { Caveats } from "./versions.js";

const COMPILING_MS = 120_000;

export interface Compiled {
  /** What the driver is to load. */
  readonly target: string;
  /** Each starts with the path of the copy that it is in and then its line, if it has them. */
  readonly errors: readonly string[];
}

interface Compiler extends Syntax {
  /** Compiles our driver into a folder. */
  driver(folder: string): Promise<Launch>;
  /** Compiles some of a project into a folder. */
  compile(units: readonly Unit[], project: readonly Unit[], folder: string): Promise<Compiled>;
  /** For the project in a folder. That may cost a start of the compiler, so it is asked only after an error. */
  caveats?(folder: string): Promise<Caveats>;
}

interface Wanted {
  readonly unit: Unit;
  readonly needs: readonly Unit[];
}

export function compiled(compiler: Compiler): Language["build"] {
  let driver: Promise<Launch> | undefined;
  return async (files, projectFiles) => {
    driver ??= compiler.driver(scratchFolder());
    const project = [...new Set([...files, ...projectFiles])].map((file) =>
      withoutTests(readUnit(file, compiler.linkage), compiler),
    );
    const wanted = project
      .filter(({ file }) => files.includes(file))
      .map((unit) => ({ unit, needs: needsOf(unit, project) }));
    const parts = compileAll(wanted, project, compiler);
    // If the toolchain is at fault, both fail, and it is the driver's failure that says why.
    await Promise.allSettled([driver, parts]);
    const build = { launch: await driver, parts: await parts };
    const failed = build.parts.find((part) => "error" in part);
    return { ...build, ...(failed && (await compiler.caveats?.(dirname(failed.file)))) };
  };
}

/** Runs a compiler, and gives its errors, each on one line. The groups of `error` are what to keep of one. */
export async function errorsFrom(
  argv: readonly string[],
  error: RegExp,
  { cwd, env }: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string[]> {
  const { output, death } = await run(argv, {
    cwd,
    withStderr: true,
    env: { ...process.env, ...env },
    allow: (lines) => (lines === 0 ? COMPILING_MS : undefined),
  });
  if (!death) return [];
  const errors = Array.from(output.matchAll(error), ([, ...parts]) =>
    parts
      .join("")
      .replace(/\s*\n\s*/g, "; ")
      .replace(/: +/g, ": "),
  );
  return errors.length > 0 ? errors : [death.text];
}

/** All that can go together is compiled together. What an error spoils is left out of the next try. */
async function compileAll(
  wanted: readonly Wanted[],
  project: readonly Unit[],
  compiler: Compiler,
): Promise<Build["parts"]> {
  if (wanted.length === 0) return [];
  const units = new Set<Unit>();
  const batch = wanted.filter(({ needs }) => {
    if (needs.some((one) => [...units].some((other) => clash(one, other)))) return false;
    for (const each of needs) units.add(each);
    return true;
  });
  const { target, errors } = await compileBatch([...units], project, compiler);
  const isPlaced = errors.some((error) => [...units].some(({ file }) => error.startsWith(file)));

  const parts = batch.flatMap(({ unit, needs }): Build["parts"] => {
    const { file } = unit;
    if (errors.length === 0) return [{ file, target, owns: (member) => declares(unit, member) }];
    const error = errors.find(
      (each) => !isPlaced || needs.some((need) => each.startsWith(need.file)),
    );
    const shorten = (text: string) =>
      needs.reduce((all, need) => all.replaceAll(need.file, basename(need.file)), text);
    return error ? [{ file, error: shorten(error.trim()) }] : [];
  });
  const rest = wanted.filter(({ unit }) => !parts.some(({ file }) => file === unit.file));
  return [...parts, ...(await compileAll(rest, project, compiler))];
}

/** A template, an editor or the tests may have left an import that nothing needs, of a package that is not here. */
async function compileBatch(
  units: readonly Unit[],
  project: readonly Unit[],
  compiler: Compiler,
): Promise<Compiled> {
  async function compileAs(version: (unit: Unit) => Unit): Promise<Compiled> {
    const all = project.map(version);
    const { target, errors } = await compiler.compile(units.map(version), all, scratchFolder());
    const placed = (error: string): string =>
      all.reduce((text, { copy, file }) => text.replace(copy, () => file), error);
    return { target, errors: errors.map(placed) };
  }

  const first = await compileAs((unit) => unit);
  const trimmed = new Map(
    units.map((unit) => [unit, withoutFailedImports(unit, first.errors, compiler)]),
  );
  const changed = units.filter((unit) => trimmed.get(unit) !== unit);
  if (changed.length === 0) return first;

  const { target, errors } = await compileAs((unit) => trimmed.get(unit) ?? unit);
  // What is left may come of the missing package, or be a slip. So both are told.
  function withItsCause(error: string): string {
    const unit = changed.find(({ file }) => error.startsWith(file));
    const cause = unit && first.errors.find((each) => each.startsWith(unit.file));
    return cause ? `${cause.trim()} (without such imports: ${error.trim()})` : error;
  }
  return { target, errors: errors.map(withItsCause) };
}

/** A type goes by its full name, such as club.Game.Frame, and a function by its own. */
function declares({ space, declares }: Unit, { kind, name }: Member): boolean {
  if (kind === "function") return declares.includes(name);
  const inner = name.slice(space ? space.length + 1 : 0).split(".");
  return name.startsWith(space) && inner.every((part) => declares.includes(part));
}
