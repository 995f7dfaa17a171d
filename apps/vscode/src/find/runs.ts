// Cuts a line into runs, so that each game is one whole run: not a part of one, and not two.
import { Run, separatorOf } from "./run.js";
import { isSetApart, trim } from "./trim.js";
import { isCell, isOneMark, isSlip, type Word } from "./words.js";

const FRAMES = 10;
const ONLY_SEPARATORS = /^[\s|,]+$/;
/** Three games side by side, ball by ball. A longer chain is data, and would be slow to read. */
const LONGEST_CHAIN = 66;

export function runsOf(line: string, words: readonly Word[]): Run[] {
  const runs: Run[] = [];
  for (const run of chainsOf(line, words).flatMap(carve)) {
    const previous = runs.at(-1);
    if (previous && isOneGame(previous, run)) runs.splice(-1, 1, join(words, previous, run));
    else runs.push(run);
  }
  return runs.map((run) => withSlipsAtEnds(words, run));
}

/** Cells with only separators between them. */
function chainsOf(line: string, words: readonly Word[]): Run[] {
  const chains: Word[][] = [];
  for (const word of words.filter(isCell)) {
    const chain = chains.at(-1);
    if (chain && ONLY_SEPARATORS.test(line.slice(chain.at(-1)?.end, word.start))) chain.push(word);
    else chains.push([word]);
  }
  return chains
    .filter(({ length }) => length <= LONGEST_CHAIN)
    .map((chain) => new Run(line, chain));
}

/** A game keeps to one separator, so a chain is cut where another comes, or where a game ends. */
function carve(chain: Run): Run[] {
  const run = trim(chain);
  const cut = run.isFinished ? 0 : changeOfSeparator(run) || endOfFirstGame(run);
  if (cut === 0) return [run];
  const at = chain.words.indexOf(run.first) + cut;
  return [chain.slice(0, at), chain.slice(at)].flatMap(carve);
}

function changeOfSeparator({ gaps }: Run): number {
  const separators = gaps.map(separatorOf);
  const uses = (separator: string) => separators.filter((each) => each === separator).length;
  const [usual] = [" ", "|", ","].sort((a, b) => uses(b) - uses(a));
  return separators.findIndex((separator) => separator !== usual) + 1;
}

function endOfFirstGame(run: Run): number {
  const { game, spans } = run.parsed;
  const cut = run.words.findIndex(
    ({ start }) => start >= run.first.start + (spans.at(-1)?.end ?? 0),
  );
  if (!game.finished || cut <= 0) return 0;
  const first = run.slice(0, cut);
  const rest = trim(run.slice(cut));
  // Twenty-four X's are more likely a pattern than two perfect games.
  const isSecondGame = rest.isFinished && run.words.some(({ text }) => text !== run.first.text);
  const apart =
    isSetApart(run.gaps[cut - 1] ?? "", first) && /\s\s|\t/.test(run.gaps[cut - 1] ?? "");
  return first.isFinished && (apart || isSecondGame) ? cut : 0;
}

/** Two unfinished halves, with a stray word or a lost separator between them, are one game. */
function isOneGame(left: Run, right: Run): boolean {
  const between = left.line.slice(left.last.end, right.first.start);
  const stray = between === " " ? "" : /^[\s|,]*([^\s|,"'`:;=]{1,8})[\s|,]*$/.exec(between)?.[1];
  if (stray === undefined || left.isFinished || right.isFinished) return false;
  if (isSlip(stray) && /[\d/X?]|^[B-HJ-Z]$/.test(stray)) return true;
  const partsTwoGames = /^(?:\p{Lu}\p{Ll}+|and|or|vs\.?|then|[&+])$/u.test(stray);
  return !partsTwoGames && isNearlyWhole([...left.words, ...right.words]);
}

function isNearlyWhole(words: readonly Word[]): boolean {
  const byBall = words.every(isOneMark);
  return words.length >= FRAMES - 2 && words.length <= (byBall ? 2 * FRAMES + 1 : FRAMES + 2);
}

function join(words: readonly Word[], left: Run, right: Run): Run {
  return new Run(left.line, words.slice(words.indexOf(left.first), words.indexOf(right.last) + 1));
}

/** A slip just before or after a game that is nearly whole is the frame that it lacks. */
function withSlipsAtEnds(words: readonly Word[], run: Run): Run {
  const from = words.indexOf(run.first);
  const to = words.indexOf(run.last) + 1;
  const belongs = (word: Word | undefined, gap: string) => {
    if (!word || run.isFinished || !ONLY_SEPARATORS.test(gap)) return false;
    if (!run.gaps.map(separatorOf).includes(separatorOf(gap))) return false;
    // A score, a date, a dash or a little word is no slip.
    if (!isSlip(word.text) || /^(?:\d{1,4}|\d+[.:]\d+|\d+[/-]\d+|[-–—aAI]|[io]f)$/.test(word.text))
      return false;
    return /\d\?/.test(word.text) || isNearlyWhole(run.words);
  };
  const before = belongs(words[from - 1], run.line.slice(words[from - 1]?.end, run.first.start));
  const after = belongs(words[to], run.line.slice(run.last.end, words[to]?.start));
  return new Run(run.line, words.slice(before ? from - 1 : from, after ? to + 1 : to));
}
