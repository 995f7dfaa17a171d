// When a note is made, and when it goes: no game may be lost, and none saved twice.
import { format, type Game } from "@tenpin/core";
import { causeOf } from "../records/file.js";
import { nameKey } from "../records/names.js";
import { type Bowler, hasBegun, type Lane } from "./lane.js";
import { leaveInNote, type Note, newNotePath, notesBeside, writeNote } from "./note.js";
import { thisScorekeeper } from "./scorekeeper.js";

interface OpenNote {
  /** Brings the note up to date. The first failure gives a complaint, and none stops the game. */
  keep(lane: Lane): string | undefined;
  /** Nobody is playing the lane any more. These of its games are still to be saved. */
  close(unsaved: readonly Bowler[]): void;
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

/** A note for this lane. It takes the place of those that the lane carries on. */
export function openNote(file: string, start: readonly Bowler[]): OpenNote {
  const earlier = carriedOn(start, notesBeside(file));
  const path = newNotePath(file);
  const scorekeeper = thisScorekeeper();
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
    keep({ bowlers }: Lane): string | undefined {
      try {
        writeNote({ path, bowlers, scorekeeper });
        dropEarlier();
        return undefined;
      } catch (error) {
        if (hasFailed) return undefined;
        hasFailed = true;
        return `Cannot write ${path}: ${causeOf(error)}. Closing the terminal would lose the game.`;
      }
    },
    close(unsaved: readonly Bowler[]): void {
      leaveInNote(path, unsaved);
      if (unsaved.length === 0) dropEarlier();
    },
  };
}

/** Takes a game that has been saved out of a note that holds all of it, as a failed save leaves. */
export function forgetSaved(file: string, saved: Bowler): void {
  const isIt = (noted: Bowler): boolean =>
    nameKey(noted.name) === nameKey(saved.name) && ballsOf(noted.game) === ballsOf(saved.game);
  const note = notesBeside(file).find(({ bowlers }) => bowlers.some(isIt));
  if (note)
    leaveInNote(
      note.path,
      note.bowlers.filter((noted) => !isIt(noted)),
    );
}

function gameOf({ name }: Bowler, among: readonly Bowler[]): Game | undefined {
  return among.find((other) => nameKey(other.name) === nameKey(name))?.game;
}

/** A mark for each ball. A split is not saved, so it makes no other game. */
function ballsOf(game: Game): string {
  return format(game, "compact").replaceAll("S", "");
}
