// Turns a path into projects whose code is built and loaded.

import { dirname, relative, resolve } from "node:path";
import { CannotLoad, Driver } from "../../languages/driver.js";
import type { Language } from "../../languages/language.js";
import { languageOf } from "../../languages/languages.js";
import type { Source } from "../../languages/source.js";
import type { Clock } from "../../process/clock.js";
import type { Code, Project } from "../../search/code.js";
import { withItsParts } from "../../search/links.js";
import { codeOfFiles } from "../../search/words.js";
import { filesAt } from "./files-at.js";
import { type Part, separate } from "./separate.js";
import { withTheirHelpers } from "./test-helpers.js";
import { workingFolder } from "./working-folder.js";

const SIDE_EFFECTS: Record<string, string> = { input: "asks for input", tests: "runs its tests" };

export interface Opened {
  /** As it was given. */
  readonly path: string;
  readonly isFolder: boolean;
  /** Most often one; but a folder may hold several people's, each with its `folder`. */
  readonly projects: readonly (Project & { readonly folder: string })[];
  /** Why each file that did not load did not. */
  readonly unloaded: ReadonlyMap<Source, string>;
  /** A file's path, as a report shows it. */
  nameOf(source: Source): string;
  close(): void;
}

export async function openPath(path: string, clock: Clock): Promise<Opened> {
  const root = resolve(path);
  const { isFolder, sources, tests, scripts, needed } = filesAt(path);
  const projects = separate(root, sources, tests);
  const codes = new Map<Source, Code>();
  const troubles = new Map<Source, string>();
  const drivers: Driver[] = [];

  async function open(language: Language, own: readonly Source[]): Promise<void> {
    const files = own.map((source) => source.path);
    const build = await language.build(
      files,
      needed.filter((file) => languageOf(file) === language),
    );
    const runner = new Driver(
      language,
      build.launch,
      workingFolder(isFolder ? root : dirname(root), files),
    );
    drivers.push(runner);
    for (const part of build.parts) {
      const source = own[files.indexOf(part.file)] as Source;
      const error =
        "error" in part ? part.error : await tryLoading({ source, part, runner }, clock);
      // What needs a later version may lie in any file of its project that a source uses.
      const project = projects.find((each) => each.sources.includes(source)) as Part;
      const shortfallIn = (failure: string) =>
        build.shortfallIn?.(failure, codeOfFiles(withItsParts(source, project.sources)));
      const note = error && (shortfallIn(error) ?? build.caveat?.());
      if (error) troubles.set(source, note ? `${error}. ${note}` : error);
      else if ("target" in part) codes.set(source, { source, part, runner, shortfallIn });
    }
  }

  for (const language of new Set(sources.map((source) => source.language))) {
    const own = sources.filter((source) => source.language === language);
    await open(language, own).catch((error: Error) =>
      troubles.set(own[0] as Source, error.message),
    );
  }
  return {
    path,
    isFolder,
    projects: projects.map((project) => ({
      ...project,
      // One learner's tests have no helper in another's folder.
      ...(isFolder && { tests: withTheirHelpers(project.tests, project.sources) }),
      scripts: scripts.filter((script) => !relative(project.folder, script.path).startsWith("..")),
      codes: project.sources.flatMap((source) => codes.get(source) ?? []),
    })),
    unloaded: new Map(
      sources.flatMap((source) =>
        troubles.has(source) ? [[source, troubles.get(source) as string]] : [],
      ),
    ),
    nameOf: (source) => (isFolder ? relative(root, source.path) : path),
    close: () => drivers.forEach((driver) => void driver.stop()),
  };
}

/** Why a file does not load, if it does not. */
async function tryLoading(
  { source, part, runner }: Code,
  clock: Clock,
): Promise<string | undefined> {
  try {
    await runner.carryOut(
      { target: part.target, steps: [] },
      [{ want: "score", input: "", afresh: true }],
      clock,
    );
    return undefined;
  } catch (error) {
    if (!(error instanceof CannotLoad)) throw error;
    const { message, answer } = error;
    const cause = message + ("where" in answer ? ` (${answer.where})` : "");
    const { guard, troubleIn } = source.language;
    const effect = guard && SIDE_EFFECTS[troubleIn(message, source.text) ?? ""];
    return effect
      ? `it ${effect} as it is loaded. Put that under ${guard} and try again. It gave ${cause}`
      : cause;
  }
}
