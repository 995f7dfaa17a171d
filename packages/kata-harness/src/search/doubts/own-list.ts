// A list may hold what none of ours does: null for an empty box, as in [10, null]; a mark among counts, as in
// ["X", 3, 4]; counts as text, as in ["10", "3", "4"]; or a whole line, as a program's arguments do.
import { isByBall } from "../../calls/call.js";
import type { Finding } from "../../diagnosis/finding.js";
import { isFatal, understands } from "../../games/answer.js";
import { type Cell, cellsOf, gameOf, wholeGame } from "../../games/cells.js";
import {
  areKin,
  asText,
  type Input,
  isInMarks,
  isPadded,
  SPELLINGS,
  type Spelling,
} from "../../games/spellings.js";
import type { Source } from "../../languages/source.js";
import type { Fitted } from "../entry.js";
import { gamesListedIn, isListedAs } from "../lists.js";
import { writeASlash } from "../notation.js";
import { STRIKE } from "../samples.js";
import { isRightOn, SKILL } from "../spelling.js";
import type { Trials } from "../trials.js";
import { filled, SHEETS, type Sheet } from "./full-sheet.js";
import { allowedBy, firstToMend, type Tested } from "./trying.js";

type Box = number | string | null;

/** It is written as null. A -1 is not tried, since that mends code which takes [10, 0] for a spare. */
const EMPTY = "_";
const MARKS = ["X", "/", "X/", "X/-"];
const SHOWN = cellsOf(wholeGame("X 7/ 9- X -8 8/ -6 X X 81"));

/** A list that the project has for a game, and no spelling writes. The call scores that, and fails the same game in ours. */
export async function foreignList(
  { code, call, fit }: Fitted,
  files: readonly Source[],
  trials: Trials,
): Promise<string | undefined> {
  const { spelling } = fit;
  for (const listed of gamesListedIn(files, spelling)) {
    const { cells, list } = listed;
    const { total } = gameOf(cells);
    // Code may give 0 for whatever it cannot read.
    if (total === 0 || SPELLINGS.some((each) => isListedAs(listed, each))) continue;
    const own = await trials.answerTo(code, call, { ...spelling, write: () => list }, cells);
    if (isFatal(own)) break;
    if (!understands(own, total)) continue;
    if (!understands(await trials.answerTo(code, call, spelling, cells), total))
      return asText(list);
  }
  return undefined;
}

/** An example of such a list, in which the call scores what it failed. */
export async function ownListFor(
  pick: Fitted,
  finding: Finding,
  { files, tested }: { files: readonly Source[]; tested: Tested },
  trials: Trials,
): Promise<string | undefined> {
  const lists = [
    ...allowedBy(tested, withMoreMarks(pick), pick),
    ...withFewerMarks(pick, files),
    ...linesInLists(pick),
  ];
  const own = await firstToMend(lists, pick, finding, trials);
  return own && asText(own.write(SHOWN));
}

function withMoreMarks({ call, fit, spellings }: Fitted): Spelling[] {
  const { spelling } = fit;
  if (isInMarks(spelling) || isByBall(call, spelling)) return [];
  return spellings
    .filter((each) => areKin(each, spelling) && !isPadded(each))
    .flatMap((list) => [
      ...(list.type === "text" ? [] : SHEETS.map((sheet) => withNulls(list, sheet))),
      ...MARKS.map((marks) => withMarks(list, marks)),
    ]);
}

/** Counts could hide a mistake from one that reads an X, or whose project writes a slash. */
function withFewerMarks({ fit }: Fitted, files: readonly Source[]): Spelling[] {
  const { spelling } = fit;
  if (spelling.type !== "[char]") return [];
  if (!isRightOn(fit, STRIKE)) return [withMarks(spelling, "")];
  return writeASlash(files) ? [] : [withMarks(spelling, "X")];
}

/** Code that wants its line in a list makes nothing of one that is not. */
function linesInLists({ fit, spellings, way }: Fitted): Spelling[] {
  if (fit.skill > SKILL.none || way.parameters[0]?.type !== "?") return [];
  return spellings
    .filter(({ type }) => type === "text")
    .map((line) => ({ ...line, write: (cells) => [line.write(cells) as string] }));
}

function withNulls(list: Spelling, sheet: Sheet): Spelling {
  return { ...list, write: (cells) => withSigns(list, filled(cells, sheet, EMPTY), EMPTY) };
}

function withMarks(list: Spelling, marks: string): Spelling {
  return { ...list, write: (cells) => withSigns(list, cells, marks) };
}

/** A game in a spelling that keeps its balls apart, with each of these signs as it is, and a count for any other ball. */
function withSigns(list: Spelling, cells: readonly Cell[], signs: string): Input {
  const marks = cells.flatMap((cell) => [...cell.marks]);
  const counts = cells.flatMap((cell) => cell.pins);
  function boxFor(box: number | string): Box {
    const [mark, count] = [marks.shift() as string, counts.shift() as number];
    if (!signs.includes(mark)) return typeof box === "string" ? String(count) : count;
    if (mark === EMPTY) return null;
    return isInMarks(list) ? box : mark;
  }
  const game = list.write(cells);
  if (typeof game === "string") return game.replace(/\w+/g, (box) => String(boxFor(box)));
  // No spelling of ours writes such a list, but a driver takes it.
  return game.map((item) => (Array.isArray(item) ? item.map(boxFor) : boxFor(item))) as Input;
}
