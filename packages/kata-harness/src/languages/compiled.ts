// How a language with a compiler is built: only what each file needs, and in as few runs as may be.
import { basename } from "node:path";
import type { Launch } from "../process/conversation.js";
import { run } from "../process/run.js";
import { scratchFolder } from "../process/scratch.js";
import type { Build, Language } from "./language.js";
import { clash, needsOf, readSource, type Source } from "./needs.js";

const COMPILING_MS = 120_000;

export interface Compiled {
  /** What the driver is to load. */
  readonly target: string;
  /** Each starts with the path of its file, if it has one. */
  readonly errors: readonly string[];
}

export interface Compiler {
  /** Compiles our driver into a folder. */
  driver(folder: string): Promise<Launch>;
  /** Compiles some of a project into a folder. */
  compile(
    sources: readonly Source[],
    project: readonly Source[],
    folder: string,
  ): Promise<Compiled>;
}

interface Wanted {
  readonly source: Source;
  readonly needs: readonly Source[];
}

export function compiled(compiler: Compiler): Language["build"] {
  let driver: Promise<Launch> | undefined;
  return async (files, projectFiles) => {
    driver ??= compiler.driver(scratchFolder());
    const project = [...new Set([...files, ...projectFiles])].map(readSource);
    const wanted = project
      .filter(({ file }) => files.includes(file))
      .map((source) => ({ source, needs: needsOf(source, project) }));
    const [launch, parts] = await Promise.all([driver, compileAll(wanted, project, compiler)]);
    return { launch, parts };
  };
}

/** Runs a compiler, and gives the lines in which it reports an error. */
export async function errorsFrom(
  argv: readonly string[],
  env?: NodeJS.ProcessEnv,
): Promise<string[]> {
  const { output, death } = await run(argv, {
    withStderr: true,
    env: { ...process.env, ...env },
    allow: (lines) => (lines === 0 ? COMPILING_MS : undefined),
  });
  if (!death) return [];
  const errors = output.match(/^.*\berror\b.*:.*$/gm);
  return errors ?? [death.text];
}

/** All that can go together is compiled together. What an error spoils is left out of the next try. */
async function compileAll(
  wanted: readonly Wanted[],
  project: readonly Source[],
  compiler: Compiler,
): Promise<Build["parts"]> {
  if (wanted.length === 0) return [];
  const sources = new Set<Source>();
  const batch = wanted.filter(({ needs }) => {
    if (needs.some((one) => [...sources].some((other) => clash(one, other)))) return false;
    for (const each of needs) sources.add(each);
    return true;
  });
  const { target, errors } = await compiler.compile([...sources], project, scratchFolder());
  const isPlaced = errors.some((error) => [...sources].some(({ file }) => error.startsWith(file)));

  const parts = batch.flatMap(({ source, needs }): Build["parts"] => {
    const { file } = source;
    if (errors.length === 0) return [{ file, target, owns: (name) => declares(source, name) }];
    const error = errors.find(
      (each) => !isPlaced || needs.some((need) => each.startsWith(need.file)),
    );
    const shorten = (text: string) =>
      needs.reduce((all, need) => all.replace(need.file, basename(need.file)), text);
    return error ? [{ file, error: shorten(error.trim()) }] : [];
  });
  const rest = wanted.filter(({ source }) => !parts.some(({ file }) => file === source.file));
  return [...parts, ...(await compileAll(rest, project, compiler))];
}

/** Whether a type's full name, such as club.Game.Frame, is that of one in this source. */
function declares({ space, declares }: Source, name: string): boolean {
  const inner = name.slice(space ? space.length + 1 : 0).split(".");
  return name.startsWith(space) && inner.every((part) => declares.includes(part));
}
