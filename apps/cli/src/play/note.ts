// Until a lane is saved, its games are kept in a note beside the file of games. Each lane has a note
// of its own, so that neither a new game nor another terminal overwrites one.
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { format, parse } from "@tenpin/core";
import * as shlex from "shlex";
import { type Bowler, hasBegun, type Lane } from "./lane.js";
import type { Owner } from "./owner.js";
import { ONE_GAME, type Series } from "./series.js";

const SUFFIX = ".resume-";

export interface Note extends Lane {
  readonly path: string;
  /** The process that was playing the lane when the note was written, if any was. */
  readonly owner?: Owner | undefined;
}

/** A note's JSON. */
interface Stored {
  readonly bowlers: readonly (Omit<Bowler, "game"> & { readonly marks: string })[];
  readonly series?: Series | undefined;
  readonly owner?: Owner | undefined;
}

export function newNotePath(file: string): string {
  return file + SUFFIX + randomBytes(3).toString("hex");
}

/** The newest first. */
export function notesBeside(file: string): Note[] {
  const folder = dirname(file);
  const age = (path: string): number => attempt(() => -statSync(path).mtimeMs) ?? 0;
  return (attempt(() => readdirSync(folder)) ?? [])
    .filter((name) => name.replace(/[\da-f]{6}$/, "") === basename(file) + SUFFIX)
    .flatMap((name) => attempt(() => readNote(join(folder, name))) ?? [])
    .filter(isUnderWay)
    .sort((a, b) => age(a.path) - age(b.path));
}

/** Writes a note in one step, so that a crash leaves the old one or the new. An empty one goes. */
export function writeNote(note: Note): void {
  const { path, bowlers, series, owner } = note;
  if (!isUnderWay(note)) return void remove(path);
  const stored: Stored = {
    bowlers: bowlers.map(({ game, ...rest }) => ({ ...rest, marks: format(game, "sheet") })),
    series: series.games > 1 ? series : undefined,
    owner,
  };
  const draft = `${path}.new`;
  try {
    writeFileSync(draft, `${JSON.stringify(stored)}\n`);
    renameSync(draft, path);
  } finally {
    remove(draft);
  }
}

/** Leaves only these games in a note. One that will not change must not make a save look failed. */
export function leaveInNote(path: string, bowlers: readonly Bowler[], series = ONE_GAME): void {
  attempt(() => writeNote({ path, bowlers, series }));
}

/** Whether a lane has a ball, or is between the games of a series. */
function isUnderWay({ bowlers, series }: Lane): boolean {
  return bowlers.some((bowler) => hasBegun(bowler) || series.saved.length > 0);
}

function readNote(path: string): Note {
  const text = readFileSync(path, "utf8");
  const stored: Stored = text.startsWith("tenpin ") ? fromCommand(text) : JSON.parse(text);
  const bowlers = stored.bowlers.map(({ name, marks, attendance }) => ({
    name: name.trim(),
    game: parse(marks).game,
    attendance,
  }));
  const { games, saved } = stored.series ?? ONE_GAME;
  return { path, bowlers, series: { games, saved: [...saved] }, owner: stored.owner };
}

/** A note from 1.1.0 holds the command that carries it on. */
function fromCommand(command: string): Stored {
  const { positionals, values } = parseArgs({
    args: shlex.split(command).slice(2),
    options: { resume: { type: "string", multiple: true }, file: { type: "string" } },
    // A line may begin with a dash.
    strict: false,
  });
  return {
    bowlers: positionals.map((name, place) => ({
      name,
      marks: String(values.resume?.[place] ?? ""),
    })),
  };
}

function remove(path: string): void {
  attempt(() => rmSync(path));
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
