// A run is the words in a row that could be balls. A slip stays in it, so that it is shown as one.
import { parse } from "@tenpin/core";
import { couldBeBalls, type Node } from "../nest.js";
import { isByBall } from "../reading.js";
import { isBall, isDash, isLetter, type Token } from "../scan.js";
import { lineBefore, type Passage } from "./passage.js";

export interface Word extends Token {
  /** The signs and separators between it and the word before, and how many characters they take. */
  readonly gap: readonly Node[];
  readonly distance: number;
}

export type Run = readonly Word[];

/** Any other sign may be a slip. */
const ENDS = ["word", "newline", "border", "more", "list", "string"];

const SEPARATORS = [",", "\t", "\\t", "|", "\\|"];

export const textsOf = (run: Run): string[] => run.map(({ text }) => text);

export function runsOf(nodes: readonly Node[]): Run[] {
  const runs: Word[][] = [[]];
  let gap: Node[] = [];
  for (const [at, node] of nodes.entries()) {
    const run = runs.at(-1) as Word[];
    const previous = run.at(-1);
    // Between two balls, even "a" is a wrong key.
    const next = nodes[at + 1]?.kind === "separator" ? nodes[at + 2] : nodes[at + 1];
    const isKey = isLetter(node.text) && previous && couldBeBalls(next);
    if (couldBeBalls(node) || isKey) {
      const { kind, text, start, end } = node as Token;
      run.push({ kind, text, start, end, gap, distance: start - (previous?.end ?? start) });
      gap = [];
    } else if (!previous) continue;
    else if (ENDS.includes(node.kind)) {
      runs.push([]);
      gap = [];
    } else gap.push(node);
  }
  return runs.filter(({ length }) => length > 0);
}

/** A run without the word that only introduces it: `9/1:`, `3.`, `B.` or a bullet. */
export function withoutCaption(run: Run, passage: Passage): Run {
  const [first, second] = run;
  if (!first || !second) return run;
  const before = lineBefore(passage, first);
  // After a colon, the game begins at once.
  if (before[0]?.text === ":") return run;

  const sign =
    second.distance > 1 && second.gap.length === 1 && second.gap[0]?.start === first.end
      ? second.gap[0].text
      : "";
  const isNumbering = first.kind === "number" && before.every(({ kind }) => kind !== "word");
  const isInitial = first.kind === "smudge" && first.text.length === 1;
  if (sign === ":" || ((sign === "." || sign === ")") && (isNumbering || isInitial))) {
    return run.slice(1);
  }
  const mayHaveBullet = second.gap.length === 0 && passage.within?.group.kind !== "string";
  return mayHaveBullet && isBullet(run) ? run.slice(1) : run;
}

/** As the X of Malcolm X does. */
export const mayEndName = (word: Word, passage: Passage): boolean =>
  word.text === "X" && lineBefore(passage, word)[0]?.kind === "word";

/** A dash that opens a run is a miss only ball by ball, and if the balls are legal for longer with it. */
function isBullet(run: Run): boolean {
  const texts = textsOf(run);
  if (!isDash(texts[0] as string)) return false;
  if (!isByBall(texts)) return true;
  const balls = texts.filter(isBall);
  const [asMiss, asBullet] = [parse(balls), parse(balls.slice(1))];
  if (!asMiss.problem) return false;
  return asBullet.game.finished || asMiss.problem.start <= (asBullet.problem?.start ?? Infinity);
}

/** How firmly a gap parts two words: spaces least, then a comma, a tab, a pipe, and any other sign. */
function firmness({ gap, distance }: Word): number {
  // A sign with no space beside it is a wrong key.
  const ofSign = distance > 1 ? SEPARATORS.length + 1 : 0;
  return Math.max(0, ...gap.map(({ text }) => SEPARATORS.indexOf(text) + 1 || ofSign));
}

/** Whether the gap before a word is firmer than any within some other words, or else wider. */
export function standsApart(word: Word, others: Run): boolean {
  const inner = others.slice(1);
  const firmest = Math.max(0, ...inner.map(firmness));
  if (firmness(word) > 0 || firmest > 0) return firmness(word) > firmest;
  return word.distance > Math.max(1, ...inner.map(({ distance }) => distance));
}
