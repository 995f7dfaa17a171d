import { constants } from "node:os";
import { type Game, newGame } from "@tenpin/core";
import { askName, type Desk, keepScore, USAGE } from "../play/dialogue.js";
import { Interruption } from "../play/inputs.js";
import {
  type Bowler,
  isShared,
  type Lane,
  laneTotal,
  MOST_BOWLERS,
  startLane,
} from "../play/lane.js";
import { openMenuDesk } from "../play/menu-desk.js";
import { notesBeside } from "../play/note.js";
import { openPlainDesk } from "../play/plain-desk.js";
import { type PlayFlags, resumeCommand } from "../play/resume-command.js";
import { isStillPlaying } from "../play/scorekeeper.js";
import { drawSheet } from "../play/sheet.js";
import { carriedOn, leftOut, openNote } from "../play/unsaved.js";
import { checkSavable } from "../records/append.js";
import { localDate } from "../records/dates.js";
import { chooseFile } from "../records/file.js";
import { acceptName, nameKey } from "../records/names.js";
import { Failure, WRONG_INPUT } from "../terminal/failure.js";
import { outliveOutput, outputWidth, print, printable, warn } from "../terminal/output.js";
import { captionedCard } from "../terminal/wording.js";
import { legalGame } from "./legal-game.js";
import { addCommand, save } from "./save.js";

interface Options extends PlayFlags {
  readonly resume?: string[];
}

export async function play(given: string[], options: Options): Promise<void> {
  outliveOutput();
  const file = chooseFile(options);
  const names = acceptNames(given);
  const games = acceptGames(options.resume ?? [], Math.max(names.length, 1));
  const seat = (name: string, place = 0): Bowler => ({ name, game: games[place] ?? newGame() });
  showNotes(file, names.map(seat), options);

  const canDraw = process.stdin.isTTY && process.stderr.isTTY && process.env.TERM !== "dumb";
  const desk = canDraw && !options.plain ? openMenuDesk() : openPlainDesk();
  // The desk holds signals back, so it stays open until the save is over.
  let lane: Lane;
  try {
    const bowlers = names.length > 0 ? names.map(seat) : [seat(await requireName(desk))];
    lane = await playAndSave(desk, bowlers, file, options);
  } finally {
    desk.close();
  }
  await print(finalSheet(lane));
  warn(`Saved to ${printable(file)}.`);
}

function acceptNames(given: string[]): string[] {
  if (given.length === 1 && given[0]?.trim() === "") return [];
  if (given.length > MOST_BOWLERS) {
    throw new Failure(`A lane takes up to ${MOST_BOWLERS} bowlers, and not ${given.length}.`);
  }
  const names = given.map(acceptName);
  const twice = names.find((name, place) => names.map(nameKey).indexOf(nameKey(name)) < place);
  if (twice) throw new Failure(`${twice} is named twice. Each bowler needs a name of their own.`);
  return names;
}

function acceptGames(lines: string[], bowlers: number): Game[] {
  if (lines.length > 0 && lines.length !== bowlers) {
    const rule = `Give one --resume for each bowler, in order: ${bowlers}, and not ${lines.length}.`;
    throw new Failure(`${rule} For a bowler who has not begun, give --resume "".`);
  }
  return lines.map((line) => legalGame(line));
}

async function requireName(desk: Desk): Promise<string> {
  const name = await askName(desk);
  if (name instanceof Interruption) throw new Failure(`No name was given.\n${USAGE}`);
  return name;
}

function showNotes(file: string, bowlers: Bowler[], options: Options): void {
  const offer = (text: string, some: readonly Bowler[]): void => {
    warn(`${printable(text)}\n  ${printable(resumeCommand(some, options))}`);
  };
  const notes = notesBeside(file);
  const carried = carriedOn(bowlers, notes);
  for (const note of notes) {
    const left = leftOut(bowlers, note);
    if (note.scorekeeper && isStillPlaying(note.scorekeeper)) {
      if (carried.includes(note))
        warn("Another terminal is still playing this game. Save it in only one.");
    } else if (!carried.includes(note)) {
      offer(`An earlier game is not saved. Delete ${note.path}, or carry on:`, note.bowlers);
    } else if (left.length > 0) {
      offer("This leaves someone's game behind. To carry that on as well:", left);
    }
  }
}

async function playAndSave(
  desk: Desk,
  bowlers: Bowler[],
  file: string,
  options: Options,
): Promise<Lane> {
  const names = bowlers.map(({ name }) => name);
  await checkSavable(file, names);
  await print(`${names.length > 1 ? "Bowlers" : "Bowler"}: ${names.join(", ")}`);

  const note = openNote(file, bowlers);
  const { lane, interruption } = await keepScore(desk, startLane(bowlers), note.keep);
  // The note must outlast a save that fails.
  note.close(lane.bowlers);
  if (interruption) {
    const { cause } = interruption;
    throw new Failure(
      `Nothing was saved. To carry on:\n  ${printable(resumeCommand(lane.bowlers, options))}`,
      cause === "end" ? WRONG_INPUT : 128 + constants.signals[cause],
    );
  }
  const date = localDate(new Date());
  const [first, second] = lane.bowlers;
  const retry =
    first && !second
      ? addCommand(file, date, first.name, first.game)
      : resumeCommand(lane.bowlers, { file });
  const games = lane.bowlers.map((bowler) => ({ ...bowler, date }));
  await save(file, games, retry);
  note.close([]);
  return lane;
}

function finalSheet(lane: Lane): string {
  const [first] = lane.bowlers;
  if (first && !isShared(lane)) return captionedCard(first.game, first.name);
  const scores = lane.bowlers.map(({ name, game }) => `${name} ${game.total}`);
  return [
    ...drawSheet(lane, { columns: outputWidth(), rows: Number.POSITIVE_INFINITY }),
    `Final scores: ${scores.join(", ")}`,
    `Lane total: ${laneTotal(lane)}`,
  ].join("\n");
}
