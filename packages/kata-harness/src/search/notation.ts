// The games that a project writes as lines.

import { type Parsed, type Problem, parse } from "@tenpin/core";
import type { Answer } from "../games/answer.js";
import { type Cell, cellsOf } from "../games/cells.js";
import { isInMarks, type Spelling } from "../games/spellings.js";
import type { Source } from "../languages/source.js";
import { best } from "./best.js";
import { remembering } from "./remember.js";
import { noiseIn } from "./words.js";

/** A string that is long enough for a game, and has no word in it. */
const LINE = /(["'`])((?![^"'`\n]*[a-wyz]{2})[^"'`\n]{10,90})\1/gi;
/** In a table of cases, a game's total may share its string. A 0 there may be an empty box. */
const WITH_TOTAL = /^(.*\S)\s*(?:[,;:=]|[-=]>)\s*([1-9]\d{0,2})$/;
const LAST_TWO_BALLS = /\d(\D*)(?:10|\d)$/;
/** A string with a slash, and with no word or dot, as a path has. */
const WITH_A_SLASH = /^["'`][^a-wyz.]*\/[^a-wyz.]*$/i;
const FEWEST_MARKS = 10;
/** Such as `"-" * 20`, or `"X ".repeat(12)`. */
const REPEATED = /(["'`])([^"'`\n]{1,3})\1\s*(?:\*\s*|\.repeat\()(\d\d?)\b/g;

/** The search asks the same of each file for each call that it fits. */
const remembered = remembering<boolean>();

/** Of some spellings, those that write most of the tests' games as the tests do; if any does. */
export function spelledIn(tests: readonly Source[], spellings: readonly Spelling[]): Spelling[] {
  const lines = linesIn(tests);
  const count = (spelling: Spelling): number =>
    lines.filter((line) => isWrittenBy(line, spelling)).length;
  return best(spellings, count).filter((spelling) => count(spelling) > 0);
}

/** The whole games that tests write as a spelling does. */
export function gamesSpelledIn(tests: readonly Source[], spelling: Spelling): (readonly Cell[])[] {
  return linesIn(tests)
    .filter((line) => isWrittenBy(line, spelling))
    .map((line) => cellsOf(readAs(spelling, line).game));
}

/** Code that reads an X, and never writes a slash, takes a spare as two counts. */
export function writeASlash(files: readonly Source[]): boolean {
  return files.some((file) =>
    remembered(file, "slash", () => noiseIn(file).some((each) => WITH_A_SLASH.test(each))),
  );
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
  const ours = lines.filter((line) => isWrittenBy(line, spelling));
  const scoreOf = async (line: string): Promise<number | undefined> => {
    const answer = await ask(line);
    return answer.kind === "number" ? answer.value : undefined;
  };
  const isExpected = (score: number): boolean =>
    tests.some(({ text }) => new RegExp(`\\b${score}\\b`).test(text));

  /** Of a line that we cannot read. One that is there to be refused has no total beside it. */
  function isMeant(line: string, { code }: Problem, score: number): boolean {
    if (code === "game-over") return isExpected(score);
    // If legal lines have all its signs, it has one out of place, or is only a piece of a line.
    const hasOwnSign = [...line.replace(/\d/g, "")].some((sign) => !ours.join("").includes(sign));
    return ours.length === 0 || (hasOwnSign && isExpected(score));
  }

  // What we write for a one and a miss may be its strike.
  for (const line of isInMarks(spelling) ? lines.filter((each) => each.includes("10")) : []) {
    const { total } = parse(line.replaceAll("10", "X")).game;
    if (total > parse(line, { notation: "marks" }).game.total && (await scoreOf(line)) === total)
      return line;
  }
  for (const written of lines) {
    const line = madeLegal(written) ?? written;
    if (isWrittenBy(line, spelling) || isCutShort(line, spelling)) continue;
    const { game, problem } = parse(line);
    const score = await scoreOf(line);
    if (!score || score < 0) continue;
    if (problem && score !== game.total && isMeant(line, problem, score)) return line;
    const isWhole = !problem && game.finished && score === game.total;
    if (isWhole && (await scoreOf(spelling.write(cellsOf(game)) as string)) !== score)
      return written;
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
    .map((line) => withoutItsTotal(line.trim()))
    .filter((line) => line.replace(/[^\dX/-]/gi, "").length >= FEWEST_MARKS);
  return [...new Set(lines)];
}

function withoutItsTotal(line: string): string {
  const [, game = line, total] = WITH_TOTAL.exec(line) ?? [];
  return isWhole(game) && parse(game).game.total === Number(total) ? game : line;
}

/** A frame of more than ten pins is a test's slip, or its illegal game, if the line reads with fewer. */
function madeLegal(line: string): string | undefined {
  const { problem } = parse(line);
  if (problem?.code !== "too-many-pins") return problem ? undefined : line;
  const fewer =
    line.slice(0, problem.end).replace(LAST_TWO_BALLS, "1$11") + line.slice(problem.end);
  return fewer === line ? undefined : madeLegal(fewer);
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
  const { game, problem } = readAs(spelling, line);
  return !problem && game.finished && tidy(spelling.write(cellsOf(game)) as string) === tidy(line);
}

function isCutShort(line: string, spelling: Spelling): boolean {
  const { game, problem } = readAs(spelling, line);
  return !problem && !game.finished;
}

function readAs(spelling: Spelling, line: string): Parsed {
  return parse(line, { notation: isInMarks(spelling) ? "marks" : "pins" });
}
