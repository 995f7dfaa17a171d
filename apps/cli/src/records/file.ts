import { existsSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { printable } from "tenpin-text/printable";
import { Failure } from "../terminal/failure.js";

export interface FileOption {
  readonly file?: string;
}

export function chooseFile({ file }: FileOption): string {
  if (file === "") throw new Failure("--file needs a path.");
  return (
    file ?? (!existsSync("bowler.txt") && existsSync("bowlers.txt") ? "bowlers.txt" : "bowler.txt")
  );
}

export function fileFailure(action: "read" | "save to", file: string, error: unknown): Failure {
  return new Failure(printable(`Cannot ${action} ${file}: ${causeOf(error)}.`));
}

/** Why a file could not be used, in the system's plain words. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
