// Until a lane is saved, the command that carries it on is kept in a note beside the file of games.
// Each lane has a note of its own, so that neither a new game nor another terminal overwrites one.
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { format, parse } from "@tenpin/core";
import * as shlex from "shlex";
import { causeOf, type FileOption } from "../records/file.js";
import { nameKey } from "../records/names.js";
import type { Bowler, Lane } from "./lane.js";

const SUFFIX = ".resume-";

export interface Note {
  readonly path: string;
  readonly bowlers: readonly Bowler[];
}

interface OpenNote {
  /** Brings the note up to date. The first failure gives a complaint, and none stops the game. */
  keep(lane: Lane): string | undefined;
  remove(): void;
}

export interface PlayFlags extends FileOption {
  readonly plain?: boolean;
}

export function resumeCommand(bowlers: readonly Bowler[], { file, plain }: PlayFlags): string {
  const resumes = bowlers.flatMap(({ game }) => ["--resume", format(game, "sheet")]);
  return shlex.join([
    ...["tenpin", "play", ...bowlers.map(({ name }) => name)],
    ...(hasBegun(bowlers) ? resumes : []),
    ...(file ? ["--file", file] : []),
    ...(plain ? ["--plain"] : []),
  ]);
}

/** The note that these bowlers carry on, or else a new one. */
export function openNote(file: string, start: readonly Bowler[], flags: PlayFlags): OpenNote {
  const earlier = notesBeside(file).find((note) => carriesOn(start, note));
  const path = earlier?.path ?? file + SUFFIX + randomBytes(3).toString("hex");
  let hasFailed = false;
  return {
    keep({ bowlers }: Lane): string | undefined {
      try {
        if (hasBegun(bowlers)) replaceFile(path, `${resumeCommand(bowlers, flags)}\n`);
        else removeNote(path);
        return undefined;
      } catch (error) {
        if (hasFailed) return undefined;
        hasFailed = true;
        return `Cannot write ${path}: ${causeOf(error)}. Closing the terminal would lose the game.`;
      }
    },
    remove: () => removeNote(path),
  };
}

/** A note that will not go must not make a save that worked look like one that failed. */
export function removeNote(path: string): void {
  attempt(() => rmSync(path));
}

export function notesBeside(file: string): Note[] {
  const folder = dirname(file);
  return (attempt(() => readdirSync(folder)) ?? [])
    .filter((name) => name.replace(/[\da-f]{6}$/, "") === basename(file) + SUFFIX)
    .flatMap((name) => attempt(() => readNote(join(folder, name))) ?? []);
}

/** Whether these are the note's bowlers, with all of its balls and perhaps more. */
export function carriesOn(bowlers: readonly Bowler[], note: Note): boolean {
  const story = ({ name, game }: Bowler): string =>
    `${nameKey(name)}\t${format(game, "compact").replaceAll("S", "")}`;
  const noted = note.bowlers.map(story);
  return (
    bowlers.length === noted.length &&
    bowlers.every((bowler, place) => story(bowler).startsWith(noted[place] ?? ""))
  );
}

/** In one step, so that a crash leaves the old text or the new. */
function replaceFile(path: string, text: string): void {
  const draft = `${path}.new`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } finally {
    removeNote(draft);
  }
}

function readNote(path: string): Note | undefined {
  const { positionals, values } = parseArgs({
    args: shlex.split(readFileSync(path, "utf8")).slice(2),
    options: { resume: { type: "string", multiple: true }, file: { type: "string" } },
    // A line may begin with a dash.
    strict: false,
  });
  const bowlers = positionals.map((name, place) => ({
    name,
    game: parse(String(values.resume?.[place] ?? "")).game,
  }));
  return hasBegun(bowlers) ? { path, bowlers } : undefined;
}

function hasBegun(bowlers: readonly Bowler[]): boolean {
  return bowlers.some(({ game }) => game.frames.length > 0);
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
