// The columns of a row that each hold no more than a frame, like the boxes of a score sheet.
import type { Node } from "../nest.js";
import { type Cell, spanOf } from "../reading.js";
import type { Column } from "./columns.js";

export interface Box extends Cell {
  readonly text: string;
  /** Whether it must be of the game: marks that fill their column. A number could be anything. */
  readonly isSure: boolean;
  readonly followsBlank?: boolean;
}

/** With fewer boxes than this, one that holds several words is a game of its own. */
const FEWEST_FRAMES = 9;

/** A tenth frame such as 7/5 reads as a date too. */
const isBalls = ({ kind, text }: Node): boolean =>
  ["number", "marks", "smudge"].includes(kind) || (kind === "date" && text.length === 3);

/** A sign may be a wrong key, so it does not part the boxes. */
const isKey = ({ kind, text }: Node): boolean => kind !== "word" && text.length === 1;

/** A date or a label leads up to a game. After marks, all but a word may be a frame with a slip. */
function isBox({ words }: Column, followsMarks: boolean): boolean {
  const fits = (word: Node): boolean =>
    isBalls(word) || isKey(word) || (word.kind !== "word" && followsMarks);
  return words.length <= 3 && words.every(fits);
}

/** The boxes that stand side by side at the cursor, without the blank ones. */
export function boxesAt(columns: readonly Column[], cursor: number, source: string): Box[] {
  const at = columns.findLastIndex(({ start }) => start <= cursor);
  const firstMarks = columns.findIndex(({ words }) => words[0]?.kind === "marks");
  const areBoxes = columns.map((it, index) => isBox(it, firstMarks >= 0 && index > firstMarks));
  const [left, right] = [areBoxes.lastIndexOf(false, at), areBoxes.indexOf(false, at)];
  const inner = columns.slice(left + 1, right < 0 ? undefined : right);
  const filled = inner.map(({ words }) => words).filter(({ length }) => length > 0);
  const isOfGames = filled.length < FEWEST_FRAMES && filled.some(({ length }) => length > 1);
  if (filled.length < 2 || isOfGames) return [];

  // The first ball may share its column with a name, and the last with a remark.
  const shared = (word: Node | undefined) =>
    word && isBalls(word) ? [{ ...toBox([word], source), isSure: false }] : [];
  return [
    ...shared(columns[left]?.words.at(-1)),
    ...inner.flatMap(({ words }, index) => {
      const followsBlank = inner[index - 1]?.words.length === 0;
      return words.length > 0 ? { ...toBox(words, source), followsBlank } : [];
    }),
    ...shared(columns[right]?.words[0]),
  ];
}

export function toBox(words: readonly Node[], source: string): Box {
  const span = spanOf(words);
  const text = source.slice(span.start, span.end);
  // A spreadsheet may write 10 as 10.0.
  const value = text.endsWith(".0") ? text.slice(0, -2) : text;
  return {
    ...span,
    text: value,
    value,
    isSure: words.some((word) => word.kind === "marks" || (word.kind === "date" && isBalls(word))),
  };
}
