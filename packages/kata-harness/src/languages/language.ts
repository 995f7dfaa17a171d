import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Member } from "../calls/member.js";
import type { Printer } from "../calls/printer.js";
import type { Launch } from "../process/conversation.js";
import { type Interpreter, interpreterFor } from "./interpreter.js";
import type { Grammar } from "./outline.js";
import type { Caveats } from "./versions.js";

/** All that is true of one language. Shared code asks it, and never matches a language's text. */
export interface Language {
  readonly name: string;
  readonly extensions: RegExp;
  /** The folders in which its tools keep dependencies and build output. */
  readonly notSource: readonly string[];
  /** Whether a file is a build's script or its output. `project` is every file of any language. */
  isOfTheBuild?(file: string, project: readonly string[]): boolean;
  /** The name, without its extension, of the file that is loaded when its folder is imported. */
  readonly index?: string;
  readonly grammar: Grammar;
  /** What a failure comes of, if not of how the code scores. `code` is the source that failed. */
  troubleIn(failure: string, code: string): Trouble | undefined;
  readonly printer: Printer;
  /** A function from a list of pin counts to a total, for the author of a file to fill in. */
  adapter(text: string): Adapter;
  /** For a file that does more than define things as it is loaded: how to keep that from running. */
  readonly guard?: string;
  /** The folder that holds all that a file could need, where that must be looked for. */
  rootOf?(file: string): string;
  /** Makes some files ready to load. `project` is every source file that they may need. */
  build(files: readonly string[], project: readonly string[]): Promise<Build>;
}

/**
 * toolchain: an older version of its language let this pass, though a wrong call may give it too.
 * argument: it was given a value of a shape that it does not expect. unwritten: it is a stub, or has a
 * typo. recursion: it ended its process with an overflow of the stack. package: it may need one to
 * compile, and we give it none.
 */
type Trouble =
  | "toolchain"
  | "dependency"
  | "package"
  | "syntax"
  | "input"
  | "tests"
  | "argument"
  | "unwritten"
  | "memory"
  | "recursion";

export interface Adapter {
  readonly name: string;
  /** Where in the file it goes, such as "at the end of". */
  readonly place: string;
  readonly lines: readonly string[];
}

export const ADAPTER_HINT =
  "balls is a game's pin counts, such as [10, 7, 3, ...]. Give them to your code.";

export interface Build extends Caveats {
  readonly launch: Launch;
  readonly parts: readonly (Part | { readonly file: string; readonly error: string })[];
}

export interface Part {
  readonly file: string;
  /** What the driver is told to load. */
  readonly target: string;
  /** Where that holds more than this file: whether a class or a function is the file's own. */
  owns?(member: Member): boolean;
}

/** The build of a language that needs only its interpreter to be found. */
export function interpreted(
  interpreter: Interpreter,
  launch: (
    command: readonly string[],
    files: readonly string[],
    project: readonly string[],
  ) => Launch,
): Language["build"] {
  return async (files, project) => {
    const { command, ...caveats } = await interpreterFor(interpreter, dirname(files[0] as string));
    return { launch: launch(command, files, project), parts: asTheyAre(files), ...caveats };
  };
}

export function asTheyAre(files: readonly string[]): Part[] {
  return files.map((file) => ({ file, target: file }));
}

/** A file of this package. This code runs from dist/, or in tests from src/languages/. */
export function packageFile(path: string): string {
  const root = import.meta.url.endsWith(".ts") ? "../.." : "..";
  return fileURLToPath(new URL(`${root}/${path}`, import.meta.url));
}

/** A driver, by its path from src/languages/. */
export function driverFile(path: string): string {
  return packageFile(`dist/drivers/${path}`);
}

/** The files of a driver that is a folder. */
export function driverSources(language: string): string[] {
  const folder = `${language}/driver`;
  return readdirSync(driverFile(folder)).map((name) => driverFile(`${folder}/${name}`));
}
