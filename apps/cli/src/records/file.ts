import { existsSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Failure } from "../terminal/failure.js";
import { printable } from "../terminal/output.js";

export interface FileOption {
  readonly file?: string;
}

export function chooseFile({ file }: FileOption): string {
  if (file === "") throw new Failure("--file needs a path.");
  return (
    file ?? (!existsSync("bowler.txt") && existsSync("bowlers.txt") ? "bowlers.txt" : "bowler.txt")
  );
}

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ENOENT";
}

/** A failure that names the file, and the cause in the system's plain words. */
export function fileFailure(action: "read" | "save to", file: string, error: unknown): Failure {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  return new Failure(printable(`Cannot ${action} ${file}: ${cause}.`));
}

export const NOT_TEXT =
  "it is a binary file. From a spreadsheet, save it as CSV or tab-separated text";
