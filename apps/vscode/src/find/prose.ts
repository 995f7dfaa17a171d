// A label before a game, or a total after it, can look like more of it, so a run has many readings.
import { parse, type Span } from "@tenpin/core";
import { isBall, isWhole, type Reading, strays } from "./reading.js";
import { runsOf, type Word } from "./runs.js";

/** Three games side by side, ball by ball. A longer run is data, and would be slow to read. */
const LONGEST_RUN = 66;
/** Text that ends with a label: a named number, a day of a month, or a dash such as a bullet. */
const LABELS = [
  /(?:(?<!\w|the )(?:lane|week|game|round):? +|\bg|#)\d+$/i,
  /\b(?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?)\.? +[0-3]?\d$/i,
  /\b(?:sept?|oct|nov|dec)(?:[eo]m?ber)?\.? +[0-3]?\d$/i,
  /(?<!\S)[-–—]$/,
];
const MAYBE_LABEL = /^(?:[A-WYZ]?[\d/]*|[-–—]|\(\d\))$/u;
const DASHED_REMARK = /^ [-–—] (?:\p{L}{2}|\d+\s*$)/u;
/** Such as "2 days ago", "/ 167" or "W". */
const REMARK = /^ (?:\d \p{Ll}{2}|[/–—-]+ [\p{L}\d]|[A-EG-WYZ]\b)/u;

type Stretch = Reading & { line: string; words: readonly Word[]; byBall: boolean };

/** The best reading of the run at the cursor, if there is one. */
export function readLine(line: string, cursor: number): Reading[] {
  // Someone who has just typed a separator is still at the game.
  const isTyping = /[\s"'`]/.test(line[cursor] ?? " ");
  const typed = isTyping ? line.slice(0, cursor).search(/[\s|,]{0,3}$/) : cursor;
  const covers = (first?: Span, last = first) =>
    first && last && first.start <= cursor && typed <= last.end;
  let run = runsOf(line).findLast((words) => covers(words[0], words.at(-1))) ?? [];
  while (run.length <= LONGEST_RUN) {
    const [best] = readingsOf(line, run).sort((a, b) => rank(b) - rank(a) || b.start - a.start);
    if (best && covers(best)) return [best];
    if (!best || best.problem) break;
    const later = run.filter(({ start }) => start > best.end).slice(Number(best.agrees));
    run = cursor > best.end ? later : run.filter(({ end }) => end < best.start);
  }
  return [];
}

const rank = ({ problem, agrees, game }: Reading): number =>
  problem ? 0 : 1 + Number(agrees) + 2 * Number(game.finished);

/** Each stretch of a run for which there is a reason to leave out the rest. */
function readingsOf(line: string, run: readonly Word[]): Reading[] {
  return run.flatMap(({ gap }, from) => {
    const [before, tail] = [run.slice(0, from), run.slice(from)];
    const isAfterLabels = from < 4 && before.every(({ text }) => MAYBE_LABEL.test(text));
    if (!isAfterLabels && !/\p{L}{2}/u.test(gap)) return [];
    return tail
      .map((_, last) => read(line, tail.slice(0, last + 1)))
      .filter((it) => canStart(it, before) && canEnd(it, tail.slice(it.words.length)));
  });
}

function read(line: string, words: readonly Word[]): Stretch {
  const [start, end] = [words[0]?.start ?? 0, words.at(-1)?.end ?? 0];
  const cells = words.map(({ text }) => text);
  const parsed = parse(line.slice(start, end));
  const agrees = /\d+/.exec(line.slice(end))?.[0] === `${parsed.game.total}`;
  const byBall = cells.every(isBall) && cells.some((cell) => cell !== "X");
  return { ...parsed, start, end, cells, agrees, line, words, byBall };
}

function canStart(it: Stretch, before: readonly Word[]): boolean {
  const first = it.words[0] as Word;
  const isLabel = ({ end }: Word) => LABELS.some((label) => label.test(it.line.slice(0, end)));
  const couldBelong = ({ text, gap }: Word) =>
    /["'`]$/.test(gap) || (it.byBall && isBall(text)) || (!it.agrees && /^[\d/]{2}$/.test(text));
  if (before.length === 0) return !isLabel(first) || it.byBall || (isWhole(it) && it.agrees);
  if (isWhole(it) && isApart(first, it)) return true;
  return before.every((word) => isLabel(word) || (isWhole(it) && !couldBelong(word)));
}

function canEnd(it: Stretch, rest: readonly Word[]): boolean {
  const [next] = rest;
  if (!next) return true;
  const after = it.line.slice(it.end);
  const isTotal = next.text === `${it.game.total}` && !(it.byBall && isBall(next.text));
  const isTooBig = Number(next.text) > (it.byBall ? 10 : 99);
  if (it.problem) return isTooBig && it.words.length >= 10;
  if (!it.game.finished) {
    // After nine frames, a big number is more likely a wrong tenth.
    const isScore = rest.length === 1 && (isTotal || (isTooBig && it.words.length < 9));
    return isScore || (DASHED_REMARK.test(after) && !it.byBall);
  }
  if (isTotal || isTooBig || REMARK.test(after)) return true;
  // Twenty-four X's are more likely a pattern than two perfect games.
  return isApart(next, it) || (next.text !== it.cells[0] && read(it.line, rest).game.finished);
}

/** Whether the gap before a word is a slip, or one separator that is wider than any in a game. */
function isApart({ gap }: Word, { words }: Stretch): boolean {
  const isWidest = words.slice(1).every((word) => word.gap.length < gap.length);
  return strays(gap) > 0 || (isWidest && !/[|,]\s*[|,]/.test(gap));
}
