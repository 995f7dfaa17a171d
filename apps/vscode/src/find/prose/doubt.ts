// A word at the end of a run may be a slip, or may be no ball at all: a date, a lane's number, the X
// of a name. To take it in could call a legal game illegal, and to leave it out could score a part.
import { isWhole, type Reading, wouldBeWhole } from "../reading.js";
import { isLetter } from "../scan.js";
import { type Passage, readWords } from "./passage.js";
import { mayEndName, type Run, standsApart, type Word } from "./run.js";
import { isMore } from "./whole.js";

export function hasDoubtfulEnd(words: Run, reading: Reading, passage: Passage): boolean {
  if (words[0]?.kind === "date") return true;
  if (words.length === 1) return false;
  if (words.slice(1).some(mayStartRemark)) return true;
  if (reading.problem && reading.setting !== "literal" && mayBeWhole(words, passage)) return true;
  return mayStartLater(words, reading, passage) || mayEndSooner(words, reading, passage);
}

/** A comment's sign, or the spaced plus of a sum such as `5/ + 5`, is more likely meant than a slip. */
const mayStartRemark = ({ gap, distance }: Word): boolean =>
  gap.some(({ kind }) => kind === "comment" || (kind === "joiner" && distance >= " + ".length));

/** Whether they are a whole game but for one end: a name or a number, a total begun, or a question mark. */
function mayBeWhole(words: Run, passage: Passage): boolean {
  const [first, last] = [words[0], words.at(-1)] as [Word, Word];
  const later = readWords(words.slice(1), passage);
  if (isWhole(later) && (mayEndName(first, passage) || !isMore(first, later))) return true;
  const sooner = readWords(words.slice(0, -1), passage);
  const total = `${sooner.game.total}`;
  if (isWhole(sooner) && total !== last.text && total.startsWith(last.text)) return true;
  const endsInSign = last.kind === "smudge" && !isLetter(last.text.slice(-1));
  return endsInSign && isWhole(readWords([{ start: first.start, end: last.end - 1 }], passage));
}

function mayStartLater(words: Run, reading: Reading, passage: Passage): boolean {
  const [first, second] = words as [Word, Word];
  const rest = words.slice(1);
  if (!reading.problem) return first.kind === "label" || isNumberApart(first, second, rest);

  const isMarks = first.kind === "marks" && !mayEndName(first, passage);
  const isBallForSure = isMarks || reading.setting === "literal";
  if (isBallForSure || readWords(rest, passage).problem) return false;
  // It is a slip after all if the game is a ball too long, or lacks just that frame or two.
  const isTooLong = isWhole(readWords(words.slice(0, -1), passage));
  const spot = { start: first.start, end: second.start };
  return !isTooLong && !wouldBeWhole(passage.source, reading, spot, ["X ", "X X "]);
}

function mayEndSooner(words: Run, reading: Reading, passage: Passage): boolean {
  const [rest, last] = [words.slice(0, -1), words.at(-1) as Word];
  const isDate = last.kind === "date" && reading.problem !== undefined;
  return (isDate || isNumberApart(last, last, rest)) && !readWords(rest, passage).problem;
}

/** Whether a word is a number, and the gap before `next` is unlike those within some others. */
const isNumberApart = (word: Word, next: Word, others: Run): boolean =>
  word.kind === "number" && others.length > 1 && standsApart(next, others);
