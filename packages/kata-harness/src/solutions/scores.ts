// Finds the scores in what a program printed.
import { type Answer, got } from "../games/answer.js";
import type { Run } from "../process/run.js";
import { lastNumberIn, noNumber, plainText } from "./program.js";

const REFUSAL =
  /so far|error|invalid|illegal|unfinished|incomplete|cannot|can't|\bnot\b|too (?:many|few)|must/i;

// What a line with a score in it may look like, from the widest to the narrowest.
const HAS_NUMBER = /\d/;
const SAYS_SCORE = /\d$|(?:scor|total|result).*\d|\d (?:points|pts)/i;
const ENDS_IN_NUMBER = /\d$/;
const ONLY_NUMBER = /^\d+$/;

/**
 * "Score: 167" and "You scored 167 points!" are scores. "24 so far" and "Error in frame 3." are not.
 * The answer to a `bad` line is likely to be a complaint, so there a sentence must say that it scores.
 */
export function scoreIn(line: string, bad = false): Answer {
  const text = plainText(line);
  if (ENDS_IN_NUMBER.test(text)) return lastNumberIn(line);
  if (REFUSAL.test(text) || (bad && !SAYS_SCORE.test(text))) return noNumber(line);
  return lastNumberIn(/\d+(?= (?:points|pts))/i.exec(text)?.[0] ?? line);
}

/** A program that died may have left its last line unfinished. */
export function wholeLines({ output, death }: Run): string[] {
  const lines = output.split("\n");
  if (death || lines.at(-1) === "") lines.pop();
  return lines;
}

/** Drops the first lines, as far as the program also prints them with no game. But 0 is its score for none. */
export function withoutBanner(lines: readonly string[], onNothing: readonly string[]): string[] {
  const end = lines.findIndex((line, at) => line !== onNothing[at] || scoresZero(line));
  return end < 0 ? [] : lines.slice(end);
}

/**
 * Input that is split at each line break ends in an empty line, and a program may answer that too.
 * These are its lines from there on: what a line break adds, if it ends so without one as well.
 */
export function endingOf(onNothing: readonly string[], onBreak: readonly string[]): string[] {
  if (onBreak.length <= onNothing.length) return [];
  const ending = onBreak.slice(onBreak.findIndex((line, at) => !areAlike(line, onNothing[at])));
  return endsLike(onNothing, ending) ? ending : [];
}

export function withoutEnding(lines: readonly string[], ending: readonly string[]): string[] {
  return lines.slice(0, endsLike(lines, ending) ? lines.length - ending.length : undefined);
}

export function endsLike(lines: readonly string[], ending: readonly string[]): boolean {
  return ending.every((line, at) => areAlike(line, lines[lines.length - ending.length + at]));
}

/** A program may count its games, so the only number that matters is a score of 0. */
function areAlike(line: string, other: string | undefined): boolean {
  if (other === undefined || scoresZero(line) !== scoresZero(other)) return false;
  return line.replace(/\d+/g, "0") === other.replace(/\d+/g, "0");
}

function scoresZero(line: string): boolean {
  return got(scoreIn(line)) === 0;
}

/** Where there are too many lines, those with no score are taken for chatter. */
export function answerLines(lines: string[], expected: number): string[] {
  if (lines.length <= expected) return lines;
  const scores = lines.filter((line) => scoreIn(line).kind === "number");
  const like = (pattern: RegExp) => scores.filter((line) => pattern.test(plainText(line)));
  if (expected === 1) {
    const last = like(SAYS_SCORE).at(-1) ?? scores.at(-1) ?? lines.join("\n");
    return [ENDS_IN_NUMBER.test(plainText(last)) ? last : (like(ONLY_NUMBER).at(-1) ?? last)];
  }
  const sifted = [HAS_NUMBER, SAYS_SCORE, ENDS_IN_NUMBER, ONLY_NUMBER].map(like);
  return sifted.find(({ length }) => length === expected) ?? lines;
}
