// The games that a project writes as lines.

import { parse } from "@tenpin/core";
import type { Answer } from "../games/answer.js";
import { cellsOf } from "../games/cells.js";
import { isInMarks, type Spelling } from "../games/spellings.js";
import type { Source } from "../languages/source.js";
import { best } from "./best.js";

/** A string that is long enough for a game, and has no word in it. */
const LINE = /(["'`])((?![^"'`\n]*[a-wyz]{2})[^"'`\n]{10,90})\1/gi;
/** In a table of cases, a game's total may share its string. */
const WITH_TOTAL = /^(.*\S)\s*(?:[,;:=]|[-=]>)\s*\d{1,3}$/;
const OPEN_FRAME = /\b(\d)(\d)\b/g;
const FEWEST_MARKS = 10;
/** Such as `"-" * 20`, or `"X ".repeat(12)`. */
const REPEATED = /(["'`])([^"'`\n]{1,3})\1\s*(?:\*\s*|\.repeat\()(\d\d?)\b/g;

/** Of some spellings, those that write most of the tests' games as the tests do; if any does. */
export function spelledIn(tests: readonly Source[], spellings: readonly Spelling[]): Spelling[] {
  const lines = linesIn(tests);
  const count = (spelling: Spelling): number =>
    lines.filter((line) => isWrittenBy(line, spelling)).length;
  return best(spellings, count).filter((spelling) => count(spelling) > 0);
}

/**
 * A line that shows a notation of the project's own. The solution scores it, and yet either we cannot
 * read it, or the same game fails in our spelling. Where the tests have no line, examples in the source serve.
 */
export async function foreignLine(
  tests: readonly Source[],
  sources: readonly Source[],
  spelling: Spelling,
  ask: (line: string) => Promise<Answer>,
): Promise<string | undefined> {
  const tested = linesIn(tests);
  const lines = tested.length > 0 ? tested : linesIn(sources).filter(isExample);
  const scoreOf = async (line: string): Promise<number | undefined> => {
    const answer = await ask(line);
    return answer.kind === "number" ? answer.value : undefined;
  };
  // A line that is there to be refused stands among legal ones, and has no total beside it.
  const isExpected = (score: number): boolean =>
    !lines.some((line) => isWrittenBy(line, spelling)) ||
    tests.some(({ text }) => new RegExp(`\\b${score}\\b`).test(text));

  // What we write for a one and a miss may be its strike.
  for (const line of isInMarks(spelling) ? lines.filter((each) => /\b10\b/.test(each)) : []) {
    const { total } = parse(line.replace(/\b10\b/g, "X")).game;
    if (total > parse(line, { notation: "marks" }).game.total && (await scoreOf(line)) === total)
      return line;
  }
  for (const line of lines.filter((each) => !isWrittenBy(each, spelling))) {
    const { game, problem } = parse(line);
    const score = await scoreOf(line);
    if (!score || score < 0) continue;
    if (problem && problem.code !== "game-over" && score !== game.total && isExpected(score))
      return line;
    const isWhole = !problem && game.finished && score === game.total;
    if (isWhole && (await scoreOf(spelling.write(cellsOf(game)) as string)) !== score) return line;
  }
  return undefined;
}

function linesIn(tests: readonly Source[]): string[] {
  const written = ({ text }: Source): string[] => [
    ...Array.from(text.matchAll(LINE), ([, , line = ""]) => line),
    ...Array.from(text.matchAll(REPEATED), ([, , part = "", count]) =>
      part.repeat(Number(count)),
    ).filter(isWhole),
  ];
  const lines = tests
    .flatMap(written)
    .map((line) => line.trim().replace(OPEN_FRAME, withinTenPins))
    .map((line) => {
      const [, game = line] = WITH_TOTAL.exec(line) ?? [];
      return isWhole(game) && !isWhole(line) ? game : line;
    })
    .filter((line) => line.replace(/[^\dX/-]/gi, "").length >= FEWEST_MARKS);
  return [...new Set(lines)];
}

/** A frame of more than ten pins is a test's slip, or its illegal game. No notation makes it legal. */
function withinTenPins(frame: string, first: string, second: string): string {
  return Number(first) + Number(second) > 10 ? "11" : frame;
}

/** Source has other strings too, such as its signs or a heading. An example's marks make a game, whatever parts them. */
function isExample(line: string): boolean {
  return [/[^\dX/-]/gi, /[^\dX/]/gi].some((parting) => isWhole(line.replace(parting, "")));
}

function isWhole(line: string): boolean {
  const { game, problem } = parse(line);
  return !problem && game.finished;
}

function isWrittenBy(line: string, spelling: Spelling): boolean {
  if (spelling.type !== "text") return false;
  const tidy = (text: string): string => text.replace(/\|+$/, "");
  const { game, problem } = parse(line, { notation: isInMarks(spelling) ? "marks" : "pins" });
  return !problem && game.finished && tidy(spelling.write(cellsOf(game)) as string) === tidy(line);
}
