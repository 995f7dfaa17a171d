// Who `play` starts with: the bowlers who are named, or those of a lane that was left unsaved.

import { type Game, newGame } from "@tenpin/core";
import { printable } from "tenpin-text/printable";
import { type Bowler, hasBegun, type Lane, MOST_BOWLERS, startLane } from "../play/lane.js";
import type { Note } from "../play/note.js";
import { type PlayFlags, resumeCommand } from "../play/resume-command.js";
import { ONE_GAME } from "../play/series.js";
import { carriedOn, isInPlay, leftOut } from "../play/unsaved.js";
import { acceptName, findNamed } from "../records/names.js";
import { Failure } from "../terminal/failure.js";
import { warn } from "../terminal/output.js";
import { legalGame } from "./legal-game.js";

interface Lineup {
  readonly bowlers: readonly Bowler[];
  /** The notes whose place the lane takes. */
  readonly carried: readonly Note[];
}

export function acceptNames(given: readonly string[]): string[] {
  if (given.length === 1 && given[0]?.trim() === "") return [];
  if (given.length > MOST_BOWLERS) {
    throw new Failure(`A lane takes up to ${MOST_BOWLERS} bowlers, and not ${given.length}.`);
  }
  const named = given.map((name) => ({ name: acceptName(name) }));
  const twice = named.find((each) => findNamed(named, each.name) !== each);
  if (twice) {
    throw new Failure(`${twice.name} is named twice. Each bowler needs a name of their own.`);
  }
  return named.map(({ name }) => name);
}

export function acceptGames(lines: readonly string[], bowlers: number): Game[] {
  if (bowlers === 1 && lines.length > 1) {
    warn("There is one bowler, so only the last --resume counts. For a lane, name each bowler.");
    return acceptGames(lines.slice(-1), bowlers);
  }
  if (lines.length > 0 && lines.length !== bowlers) {
    const rule = `Give one --resume for each bowler, in order: ${bowlers}, and not ${lines.length}.`;
    throw new Failure(`${rule} For a bowler who has not begun, give --resume "".`);
  }
  return lines.map((line) => legalGame(line));
}

/** These bowlers, each with any game that was given for them. */
export function resumed(names: string[], games: Game[], notes: readonly Note[]): Lineup {
  const bowlers = names.map((name, place) => ({ name, game: games[place] ?? newGame() }));
  return { bowlers, carried: carriedOn(bowlers, notes) };
}

/** The newest unsaved lane that has all of these bowlers. */
export function continued(names: string[], notes: readonly Note[], file: string): Lineup {
  const theirs = notes.filter(({ bowlers }) => names.every((name) => findNamed(bowlers, name)));
  const note = theirs.find((each) => !isInPlay(each));
  if (note) {
    // Anyone can change a note, and its names are going to be saved.
    acceptNames(note.bowlers.map(({ name }) => name));
    return { bowlers: note.bowlers, carried: [note] };
  }
  if (theirs.length > 0) throw new Failure("Another terminal is still playing that lane.");
  const which = notes.length > 0 ? `with ${names.join(" and ")} ` : "";
  const advice = notes.length > 0 ? "Leave the names out for the newest." : "Is --file the same?";
  throw new Failure(printable(`No unsaved lane ${which}is kept beside ${file}. ${advice}`));
}

/** A lane that carries a note on keeps its place in the series, and who was late or is leaving. */
export function openLane({ bowlers, carried: [note] }: Lineup, games?: number): Lane {
  const { saved, games: planned } = note?.series ?? ONE_GAME;
  return startLane(
    bowlers.map((bowler) => ({ ...findNamed(note?.bowlers ?? [], bowler.name), ...bowler })),
    { games: Math.max(games ?? planned, saved.length + 1), saved },
  );
}

/** Tells of the unsaved games that this lineup does not carry on. */
export function offerNotes(notes: readonly Note[], lineup: Lineup, flags: PlayFlags): void {
  const offer = (text: string, lane: Lane): void => {
    if (!lane.bowlers.some(hasBegun)) return;
    warn(`${printable(text)}\n  ${printable(resumeCommand(lane, flags))}`);
  };
  for (const note of notes) {
    const isCarried = lineup.carried.includes(note);
    if (isInPlay(note)) {
      if (isCarried) warn("Another terminal is still playing this game. Save it in only one.");
    } else if (isCarried) {
      const left = { bowlers: leftOut(lineup.bowlers, note), series: ONE_GAME };
      offer("This leaves someone's game behind. To carry that on as well:", left);
    } else {
      offer(`An earlier game is not saved. Delete ${note.path}, or carry on:`, note);
    }
  }
}
