// Is a run a game? Much text that is not bowling is a legal game, and a game can be illegal.
import { type Run, separatorOf } from "./run.js";
import { isOneMark, strayCharacters } from "./words.js";

/** Marks that little else is written with. */
const STRIKE = /^X/;
const SPARE = /[^/]\/[Xx]?$/;
const COUNT_AND_MISS = /^\d[-–—−]$/;

/** It could hardly be anything else. */
export function isPlainlyAGame(run: Run): boolean {
  if (run.words.length === 1) return isPlainlyCompact(run);
  if (run.isPinList) return false;
  return hasTellingMarks(run) || hasTheShapeOfAGame(run);
}

/** It could be something else, but in a file about bowling it probably is not. */
export function isLikelyAGame(run: Run): boolean {
  if (run.isFinished) return !isTableRule(run);
  if (run.words.length === 1) return isLikelyCompact(run);
  if (run.isPinList) return isLikelyPins(run);
  if (run.isLegal && run.parsed.game.frames.length < 2) return false;

  const byFrame = !run.words.every(isOneMark);
  const telling = run.count(SPARE) + run.count(COUNT_AND_MISS);
  const strikes = run.count(STRIKE);
  const hasSign = telling + strikes + run.count(/^(?:x|--|\/)$/) > 0;
  if (isQuoted(run))
    return hasSign ? byFrame || strikes > 0 || run.isLegal : byFrame && isDigitsByFrame(run);
  if (!run.isLegal)
    return telling + strikes > 0 && (run.words.length >= 9 || (byFrame && standsAlone(run)));
  if (telling > 0) return true;
  return (
    strikes > 0 && isSpaced(run) && (byFrame || strikes === run.words.length || standsAlone(run))
  );
}

function hasTellingMarks(run: Run): boolean {
  const { length } = run.words;
  // By ball, allowing for one slip in a line too long to be by frame.
  if (length - run.words.filter(isOneMark).length <= (length >= 14 ? 1 : 0)) {
    const mixed = [STRIKE, /\//, /\d/].every((mark) => run.count(mark) > 0);
    return (mixed && length >= (run.isLegal ? 7 : 12)) || (run.isFinished && run.count(/\//) > 0);
  }
  const strikes = run.count(/^x/i);
  const spares = run.count(SPARE);
  const misses = run.count(COUNT_AND_MISS);
  const telling = spares + misses;
  if (telling === 0 || length < 3) return false;
  const mostlyMarks = strikes + telling + run.count(/^--$/) >= length / 2;
  if (length >= 9) return run.isLegal || mostlyMarks || strikes + telling >= 3;
  const kinds = [strikes, spares, misses].filter(Boolean).length;
  return (kinds >= 2 || telling >= 5) && (run.isLegal || mostlyMarks);
}

/** With only X's, dashes and digits to go on, it takes the kata's layout, and little else around. */
function hasTheShapeOfAGame(run: Run): boolean {
  const { length } = run.words;
  if (run.isFinished && /\S\|\|/.test(run.text + run.after.slice(0, 2))) return true;
  if (!isSpaced(run) || length > 13) return false;
  const strikes = run.count(STRIKE);
  const opens = run.count(/^[1-9-]{2}$/);
  if (strikes > 0 && length >= 10) {
    return run.isFinished || standsAlone(run) || (strikes >= 3 && opens > 0);
  }
  if (!standsAlone(run)) return false;
  if (strikes > 0) return run.isLegal && length >= 3 && opens > 0 && strikes + opens === length;
  const isOneFrameRepeated = /^([1-9]{2})(?:\s+\1)+$/.test(run.text);
  return run.isFinished && (run.count(/^--$/) > 0 || isOneFrameRepeated);
}

function isPlainlyCompact(run: Run): boolean {
  const { text } = run;
  const hasSpare = /[\d-]\//.test(text);
  const hasStrike = text.includes("X");
  if (!run.isLegal) return hasStrike && hasSpare && /\d/.test(text) && isGameSized(run);
  const dashes = text.split("-").length - 1;
  if (!run.isFinished) return hasStrike && hasSpare && /\d-/.test(text) && !/\d{4}/.test(text);
  if (hasSpare) return /x/i.test(text) || dashes < 10;
  return hasStrike ? /\d-/.test(text) : /^([1-9]-){10}$/.test(text);
}

function isLikelyCompact(run: Run): boolean {
  const { text } = run;
  if (!run.isLegal) return /X|^(\d\/){5}/.test(text) && isGameSized(run);
  if (run.parsed.game.frames.length < 2) return false;
  // Dates, fractions and phone numbers end in a digit, and have no strike.
  return (
    (/X/.test(text) && /\d\//.test(text)) ||
    (isQuoted(run) && /X.*[X/-]|X\d\d.|XX|\d[/-]$/.test(text))
  );
}

function isLikelyPins(run: Run): boolean {
  const { length } = run.words;
  if (run.parsed.problem?.code === "ambiguous") return length === 10;
  if (length >= 12) return true;
  const wholeFrames = (run.parsed.game.next?.frame ?? 0) - 1;
  return (
    run.isLegal && length >= 3 && wholeFrames >= 2 && standsAlone(run) && !run.text.includes("|")
  );
}

/** Dashes between pipes, without the double pipe that ends a game. */
function isTableRule({ text, after }: Run): boolean {
  return /^[-|\s]+$/.test(text) && text.includes("|") && !(text + after).includes("||");
}

function isGameSized({ text }: Run): boolean {
  return text.length >= 13 && text.length <= 30 && strayCharacters(text) <= 1;
}

function isDigitsByFrame(run: Run): boolean {
  return (
    isSpaced(run) &&
    run.count(/^\d\d$/) >= run.words.length - 1 &&
    (run.isLegal || run.words.length >= 10)
  );
}

function isSpaced({ gaps }: Run): boolean {
  return gaps.every((gap) => separatorOf(gap) === " ");
}

function isQuoted({ before, after }: Run): boolean {
  return /["'`“‘«]\s*$/.test(before) && /^\s*["'`”’»\\]/.test(after);
}

/** It fills its line, quotes, brackets or table cell, but for a bullet, a comment sign or a score. */
function standsAlone({ before, after }: Run): boolean {
  const opens = /["'`“‘«[{|>]\s*$|^[^\p{L}\d]*(?:\d{1,3}[.)]\s+)?$/u.test(before);
  return opens && /^\s*(?:["'`”’»\\\]}|<#]|\/\/)|^\P{L}*$/u.test(after);
}
