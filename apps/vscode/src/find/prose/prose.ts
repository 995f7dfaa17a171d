// Reads the run at the cursor: as a whole game if it holds one there, or else from end to end.
import { covers, type Reading, spanOf } from "../reading.js";
import { LONGEST } from "../stretches.js";
import { isPiece } from "../structure/piece.js";
import { hasDoubtfulEnd } from "./doubt.js";
import { goesOn, hasMoreBeside } from "./part.js";
import { type Passage, readWords } from "./passage.js";
import { ballsOf } from "./rest.js";
import { type Run, runsOf, withoutCaption } from "./run.js";
import { wholeGames } from "./whole.js";

export function readProse(passage: Passage, cursor: number): Reading | undefined {
  const found = runsOf(passage.line).find((it) => covers(spanOf(it), cursor));
  if (!found || found.length > LONGEST) return undefined;
  const run = withoutCaption(found, passage);

  const games = wholeGames(run, passage);
  const whole = games.findLast(({ reading }) => covers(reading, cursor));
  if (whole) return whole.reading;

  // What leads up to a whole game is its label. What follows one and its total may be the next game.
  if (games.some(({ reading }) => cursor < reading.start)) return undefined;
  const earlier = games.at(-1);
  return readRest(earlier ? earlier.after.slice(earlier.reading.agrees ? 1 : 0) : run, passage);
}

function readRest(run: Run, passage: Passage): Reading | undefined {
  const words = ballsOf(run, passage);
  if (words.length === 0) return undefined;
  const reading = readWords(words, passage);
  if (hasDoubtfulEnd(words, reading, passage)) return undefined;
  if (hasMoreBeside(reading, passage) || goesOn(run, passage)) return undefined;

  const { within } = passage;
  if (within?.group.kind !== "string") return reading;
  // In code, it must fill its string or have its total, and the string must stand by itself.
  const isAll = reading.setting === "literal" || reading.agrees;
  return isAll && !isPiece(within, reading) ? reading : undefined;
}
