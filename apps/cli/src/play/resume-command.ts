import { format } from "@tenpin/core";
import * as shlex from "shlex";
import type { FileOption } from "../records/file.js";
import { type Bowler, hasBegun } from "./lane.js";

export interface PlayFlags extends FileOption {
  readonly plain?: boolean;
}

/** The command that carries these games on, to paste into a shell. */
export function resumeCommand(bowlers: readonly Bowler[], { file, plain }: PlayFlags): string {
  const resumes = bowlers.flatMap(({ game }) => ["--resume", format(game, "sheet")]);
  return shlex.join([
    ...["tenpin", "play", ...bowlers.map(({ name }) => name)],
    ...(bowlers.some(hasBegun) ? resumes : []),
    ...(file ? ["--file", file] : []),
    ...(plain ? ["--plain"] : []),
  ]);
}
