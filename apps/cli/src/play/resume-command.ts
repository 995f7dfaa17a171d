import { format } from "@tenpin/core";
import * as shlex from "shlex";
import type { FileOption } from "../records/file.js";
import { hasBegun, type Lane } from "./lane.js";

export interface PlayFlags extends FileOption {
  readonly plain?: boolean;
}

/** The command that carries a lane on, to paste into a shell. */
export function resumeCommand(lane: Lane, { file, plain }: PlayFlags): string {
  return shlex.join([
    ...["tenpin", "play", ...lane.bowlers.map(({ name }) => name)],
    ...ballsSoFar(lane),
    ...(lane.series.games > 1 ? ["--games", `${lane.series.games}`] : []),
    ...(file ? ["--file", file] : []),
    ...(plain ? ["--plain"] : []),
  ]);
}

/** Between the games of a series there are none, and only the note tells it from a new one. */
function ballsSoFar({ bowlers, series }: Lane): string[] {
  if (!bowlers.some(hasBegun)) return series.saved.length > 0 ? ["--continue"] : [];
  return bowlers.flatMap(({ game }) => ["--resume", format(game, "sheet")]);
}
