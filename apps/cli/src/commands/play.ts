import { constants } from "node:os";
import { printable } from "tenpin-text/printable";
import { askName, type Desk, keepScore, USAGE } from "../play/dialogue.js";
import { Interruption } from "../play/inputs.js";
import { hasBegun, type Lane, loneBowler, nextLane } from "../play/lane.js";
import { openMenuDesk } from "../play/menu-desk.js";
import { notesBeside } from "../play/note.js";
import { openPlainDesk } from "../play/plain-desk.js";
import { gameResults, seriesResults } from "../play/results.js";
import { type PlayFlags, resumeCommand } from "../play/resume-command.js";
import { gameInPlay } from "../play/series.js";
import { type OpenNote, openNote } from "../play/unsaved.js";
import { checkSavable } from "../records/append.js";
import { localDate } from "../records/dates.js";
import { chooseFile } from "../records/file.js";
import { Failure, WRONG_INPUT } from "../terminal/failure.js";
import { outliveOutput, print, warn } from "../terminal/output.js";
import { acceptGames, acceptNames, continued, offerNotes, openLane, resumed } from "./lineup.js";
import { addCommand, save } from "./save.js";

interface Options extends PlayFlags {
  readonly resume?: string[];
  readonly continue?: boolean;
  readonly games?: number;
}

/** What stays the same from one game to the next. */
interface Night {
  readonly desk: Desk;
  readonly note: OpenNote;
  readonly file: string;
  readonly flags: PlayFlags;
}

export async function play(given: string[], options: Options): Promise<void> {
  outliveOutput();
  const file = chooseFile(options);
  const names = acceptNames(given);
  const games = acceptGames(options.resume ?? [], Math.max(names.length, 1));
  const notes = notesBeside(file);
  let lineup = options.continue ? continued(names, notes, file) : resumed(names, games, notes);
  offerNotes(notes, lineup, options);

  const canDraw = process.stdin.isTTY && process.stderr.isTTY && process.env.TERM !== "dumb";
  const desk = canDraw && !options.plain ? openMenuDesk() : openPlainDesk();
  // The desk holds signals back, so it stays open until the last save is over.
  try {
    if (lineup.bowlers.length === 0) lineup = resumed([await requireName(desk)], games, notes);
    const lane = openLane(lineup, options.games);
    await checkSavable(file, namesOn(lane));
    const note = openNote(file, lane.bowlers, lineup.carried);
    await playSeries(lane, { desk, note, file, flags: options });
  } finally {
    desk.close();
  }
}

async function requireName(desk: Desk): Promise<string> {
  const name = await askName(desk);
  if (name instanceof Interruption) throw new Failure(`No name was given.\n${USAGE}`);
  return name;
}

async function playSeries(first: Lane, night: Night): Promise<void> {
  const { note, file } = night;
  let date: string | undefined;
  for (let lane = first; lane.bowlers.length > 0; ) {
    const finished = await playGame(lane, night);
    // A series that runs past midnight is still one day's.
    date ??= localDate(new Date());
    await saveLane(finished, file, date);
    lane = nextLane(finished);
    note.saved(lane);

    await print(gameResults(finished));
    if (lane.series.games > 1) await print(seriesResults(lane.series));
    warn(`Saved to ${printable(file)}.`);
  }
}

/** The lane when it is ready to save. An interruption ends the command. */
async function playGame(start: Lane, { desk, note, file, flags }: Night): Promise<Lane> {
  const title = loneBowler(start) ? "Bowler" : "Bowlers";
  await print(`${gameInPlay(start.series)}${title}: ${namesOn(start).join(", ")}`);
  const { lane, interruption } = await keepScore(desk, start, {
    keep: note.keep,
    admit: (name) => checkSavable(file, [name]),
  });
  // The note must outlast a save that fails.
  const isNoted = note.release(lane);
  if (!interruption) return lane;

  const { cause } = interruption;
  const played = lane.series.saved.length;
  const lost = played > 0 ? `Nothing of game ${played + 1} was saved.` : "Nothing was saved.";
  const or = isNoted && lane.bowlers.some(hasBegun) ? ", play with --continue, or run" : "";
  throw new Failure(
    `${lost} To carry on${or}:\n  ${printable(resumeCommand(lane, flags))}`,
    cause === "end" ? WRONG_INPUT : 128 + constants.signals[cause],
  );
}

function saveLane(lane: Lane, file: string, date: string): Promise<void> {
  const lone = lane.series.games === 1 && loneBowler(lane);
  const retry = lone ? addCommand(file, date, lone.name, lone.game) : resumeCommand(lane, { file });
  const games = lane.bowlers.map(({ name, game }) => ({ name, date, game }));
  return save(file, games, retry);
}

function namesOn({ bowlers }: Lane): string[] {
  return bowlers.map(({ name }) => name);
}
