import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Launch } from "../process/conversation.js";

export interface Language {
  readonly name: string;
  readonly extensions: RegExp;
  /** What to install, for someone who lacks it. */
  readonly toolchain: string;
  /** How the language writes a constructor's call. */
  construct(name: string, args: string): string;
  /** For a file that does more than define things as it is loaded: how to keep that from running. */
  readonly guard?: string;
  /** The folder that holds all that a file could need, where that must be looked for. */
  rootOf?(file: string): string;
  /** Makes some files ready to load. `project` is every source file that they may need. */
  build(files: readonly string[], project: readonly string[]): Promise<Build>;
}

export interface Build {
  readonly launch: Launch;
  readonly parts: readonly (Part | { readonly file: string; readonly error: string })[];
}

export interface Part {
  readonly file: string;
  /** What the driver is told to load. */
  readonly target: string;
  /** Where that holds more than this file: whether a class is the file's own. */
  owns?(name: string): boolean;
}

/** The build of a language that needs none. */
export function interpreted(launch: () => Launch): Language["build"] {
  return async (files) => ({
    launch: launch(),
    parts: files.map((file) => ({ file, target: file })),
  });
}

/** A driver, as it is built. This code runs from dist/, or in tests from src/languages/. */
export function driverFile(name: string): string {
  const dist = import.meta.url.endsWith(".ts") ? "../../dist" : ".";
  return fileURLToPath(new URL(`${dist}/drivers/${name}`, import.meta.url));
}

/** The source files of a driver that has to be compiled. */
export function driverSources(language: string): string[] {
  return readdirSync(driverFile(language)).map((name) => driverFile(`${language}/${name}`));
}
