// When a note is made, and when it goes: no game may be lost, and none saved twice.
import { existsSync } from "node:fs";
import { format, type Game } from "@tenpin/core";
import { causeOf } from "../records/file.js";
import { findNamed } from "../records/names.js";
import { type Bowler, hasBegun, type Lane } from "./lane.js";
import { leaveInNote, type Note, newNotePath, notesBeside, writeNote } from "./note.js";
import { isStillPlaying, thisProcess } from "./owner.js";

export interface OpenNote {
  /** Brings the note up to date. The first failure gives a complaint, and none stops the game. */
  keep(lane: Lane): string | undefined;
  /** Nobody is playing the lane any more, and it is not saved. Tells whether there is a note of it. */
  release(lane: Lane): boolean;
  /** The lane's games are saved, and `next` is what is left of the series. */
  saved(next: Lane): void;
}

export function isInPlay({ owner }: Note): boolean {
  return owner !== undefined && isStillPlaying(owner);
}

/** The notes that these bowlers carry on: for each, the one that has most of their balls. */
export function carriedOn(bowlers: readonly Bowler[], notes: readonly Note[]): Note[] {
  const found = bowlers.flatMap((bowler) => {
    const ballsIn = (note: Note): number => {
      const noted = gameOf(bowler, note.bowlers);
      return noted && ballsOf(bowler.game).startsWith(ballsOf(noted)) ? ballsOf(noted).length : 0;
    };
    // Of two notes with the same opening, the one that fits more of the lane is meant.
    const fit = (note: Note): number => bowlers.filter((each) => gameOf(each, note.bowlers)).length;
    return notes
      .filter((note) => ballsIn(note) > 0)
      .toSorted((a, b) => ballsIn(b) - ballsIn(a) || fit(b) - fit(a))
      .slice(0, 1);
  });
  return [...new Set(found)];
}

/** The games of a note that were begun by someone who is not among these bowlers. */
export function leftOut(bowlers: readonly Bowler[], note: Note): Bowler[] {
  return note.bowlers.filter((noted) => hasBegun(noted) && !gameOf(noted, bowlers));
}

/** A note for these bowlers' lane. It takes the place of those that the lane carries on. */
export function openNote(
  file: string,
  start: readonly Bowler[],
  carried: readonly Note[],
): OpenNote {
  // A series that stopped between games holds no ball, and is over once its bowlers start another.
  const isGivenUp = (note: Note): boolean =>
    !note.bowlers.some(hasBegun) &&
    !isInPlay(note) &&
    start.some((bowler) => gameOf(bowler, note.bowlers));
  const earlier = [...carried, ...notesBeside(file).filter(isGivenUp)];
  const path = newNotePath(file);
  const owner = thisProcess();
  let hasFailed = false;

  function dropEarlier(): void {
    for (const note of earlier.splice(0)) {
      // Who has left has given up a game, unless it was finished.
      leaveInNote(
        note.path,
        leftOut(start, note).filter(({ game }) => game.finished),
      );
    }
  }

  return {
    keep({ bowlers, series }: Lane): string | undefined {
      try {
        writeNote({ path, bowlers, series, owner });
        dropEarlier();
        return undefined;
      } catch (error) {
        if (hasFailed) return undefined;
        hasFailed = true;
        return `Cannot write ${path}: ${causeOf(error)}. Closing the terminal would lose the game.`;
      }
    },
    release({ bowlers, series }: Lane): boolean {
      leaveInNote(path, bowlers, series);
      return existsSync(path);
    },
    saved({ bowlers, series }: Lane): void {
      // The saved games go first, which needs no room on the disk.
      leaveInNote(path, []);
      dropEarlier();
      leaveInNote(path, bowlers, series);
    },
  };
}

/** Takes a game that has been saved out of a note that holds all of it, as a failed save leaves. */
export function forgetSaved(file: string, { name, game }: Bowler): void {
  for (const { path, bowlers } of notesBeside(file)) {
    const noted = findNamed(bowlers, name);
    if (!noted || ballsOf(noted.game) !== ballsOf(game)) continue;
    const others = bowlers.filter((bowler) => bowler !== noted);
    leaveInNote(path, others);
    return;
  }
}

function gameOf({ name }: Bowler, among: readonly Bowler[]): Game | undefined {
  return findNamed(among, name)?.game;
}

/** A mark for each ball. A split is not saved, so it makes no other game. */
function ballsOf(game: Game): string {
  return format(game, "compact").replaceAll("S", "");
}
