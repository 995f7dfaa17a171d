// In prose a whole legal game wins, so long as what stands at its ends is not more of it.
import { parse } from "@tenpin/core";
import { fitsAfterFrame, isByBall, isWhole, type Reading } from "../reading.js";
import { isBall, isDash } from "../scan.js";
import { type Stretch, wholeStretches } from "../stretches.js";
import { lineAfter, type Passage, readWords } from "./passage.js";
import { mayEndName, type Run, standsApart, textsOf, type Word } from "./run.js";

type Game = Stretch<Word>;

const BEST_FRAME = 30;

/** The whole games of a run. One whose total agrees puts out any that overlaps it. */
export function wholeGames(run: Run, passage: Passage): Game[] {
  const games = wholeStretches(run, (words) => readWords(words, passage)).filter(
    (game) => startsWell(game, passage) && endsWell(game, passage),
  );
  const agreeing = games.filter(({ reading }) => reading.agrees);
  return games.filter((game) => game.reading.agrees || !agreeing.some((it) => overlap(it, game)));
}

const overlap = ({ reading: a }: Game, { reading: b }: Game): boolean =>
  a.start < b.end && b.start < a.end;

function startsWell(game: Game, passage: Passage): boolean {
  const { reading, before, parts } = game;
  const previous = before.at(-1);
  if (!previous || previous.kind === "label" || followsGame(before, parts, passage)) return true;
  if (reading.agrees && (previous.kind !== "marks" || mayEndName(previous, passage))) return true;
  if (mayFollowSlip(previous, game)) return false;
  return standsApart(parts[0] as Word, parts) || !before.some((word) => isMore(word, reading));
}

/** Whether this is only what is left of a game whose first frame has a slip. */
function mayFollowSlip(previous: Word, { reading, parts }: Game): boolean {
  const fitsLater = fitsAfterFrame(reading);
  const isByFrame = parts.length > 1 && !isByBall(reading.values);
  // Balls that are out of step can make a whole game in many ways.
  if (!isByFrame) return previous.kind !== "date" || fitsLater;
  const [first, second] = parts as [Word, Word];
  const isNear = first.distance <= second.distance + 1;
  return (fitsLater || mayEndInTotal(parts)) && isNear && previous.kind !== "date";
}

/** Whether the last frame, such as 81, could be the total of the nine before it and one more. */
function mayEndInTotal(parts: Run): boolean {
  const frames = textsOf(parts);
  const rest = Number(frames.at(-1)) - parse(frames.slice(0, -1)).game.total;
  return rest >= 0 && rest <= BEST_FRAME;
}

function endsWell(game: Game, passage: Passage): boolean {
  const { reading, parts, after } = game;
  const [next] = after;
  if (!next || isOtherGame(after, parts, passage)) return true;
  if (isDash(next.text)) return reading.agrees || leadsToRemark(next, passage);
  const isApart = standsApart(next, parts);
  if (isByBall(reading.values) && isBall(next.text)) return isApart && reading.agrees;
  if (isApart) return true;
  if (next.kind !== "number") return !isMore(next, reading);
  // It may be the total, or start a remark such as "2 days ago".
  if (reading.agrees || lineAfter(passage, next)[0]?.kind === "word") return true;
  return !isBall(next.text) && !isMore(next, reading);
}

/** If it does not, a dash is a miss too many. */
function leadsToRemark(dash: Word, passage: Passage): boolean {
  const [next] = lineAfter(passage, dash);
  if (!next || next.kind === "separator") return false;
  return next.kind === "word" || !isBall(next.text);
}

/** Whether a word has the form of one more of a game's frames or balls. In a string, any number has. */
export function isMore({ kind, text }: Word, reading: Reading): boolean {
  if (kind !== "marks" && kind !== "number") return false;
  if (reading.setting === "literal") return true;
  if (isByBall(reading.values)) return isBall(text);
  if (kind === "number") return text.length === 2;
  return text.length === 2 || text.length === 3 || text.toUpperCase() === "X";
}

/** Whether the words before a game are another, with or without its total. */
function followsGame(before: Run, game: Run, passage: Passage): boolean {
  const isApart = standsApart(game[0] as Word, game);
  if (isApart && isWhole(readWords(before, passage))) return true;
  const lessTotal = before.at(-1)?.kind === "number" ? before.slice(0, -1) : [];
  return [before, lessTotal].some((other) => other[0] && isOtherGame(other, game, passage));
}

/** Twenty-four X's are more likely a pattern than two perfect games. */
function isOtherGame(other: Run, game: Run, passage: Passage): boolean {
  return isWhole(readWords(other, passage)) && textsOf(other).join() !== textsOf(game).join();
}
