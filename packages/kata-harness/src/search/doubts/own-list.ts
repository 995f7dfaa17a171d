// A list may hold what none of ours does: null for an empty box, as in [10, null]; a mark among counts, as in
// ["X", 3, 4]; or counts as text, as in ["10", "3", "4"].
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
import { STRIKE } from "../samples.js";
import { isRightOn } from "../spelling.js";
import type { Trials } from "../trials.js";
import { filled, SHEETS, type Sheet } from "./full-sheet.js";
import { firstToMend } from "./trying.js";

type Box = number | string | null;

/** It is written as null. A -1 is not tried, since that mends code which takes [10, 0] for a spare. */
const EMPTY = "_";
const MARKS = ["X", "/", "X/"];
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
  trials: Trials,
): Promise<string | undefined> {
  const own = await firstToMend(listsLike(pick), pick, finding, trials);
  return own && asText(own.write(SHOWN));
}

function listsLike({ call, fit, spellings }: Fitted): Spelling[] {
  const { spelling } = fit;
  // Counts could hide a mistake from one that reads an X.
  if (spelling.type === "[char]" && !isRightOn(fit, STRIKE))
    return [{ ...spelling, write: (cells) => cells.flatMap(({ pins }) => pins.map(String)) }];
  if (isInMarks(spelling) || spelling.type === "text" || isByBall(call, spelling)) return [];
  return spellings
    .filter((each) => areKin(each, spelling) && !isPadded(each))
    .flatMap((list) => [
      ...SHEETS.map((sheet) => withNulls(list, sheet)),
      ...MARKS.map((marks) => withMarks(list, marks)),
    ]);
}

function withNulls(list: Spelling, sheet: Sheet): Spelling {
  return { ...list, write: (cells) => withSigns(list, filled(cells, sheet, EMPTY), EMPTY) };
}

function withMarks(list: Spelling, marks: string): Spelling {
  return { ...list, write: (cells) => withSigns(list, cells, marks) };
}

/** A game as a list, with each of these signs in place of its count. */
function withSigns(list: Spelling, cells: readonly Cell[], signs: string): Input {
  const marks = cells.flatMap((cell) => [...cell.marks]);
  function boxFor(count: number): Box {
    const mark = marks.shift() as string;
    if (!signs.includes(mark)) return count;
    return mark === EMPTY ? null : mark;
  }
  const items = list.write(cells) as (number | number[])[];
  // No spelling of ours writes such a list, but a driver takes it.
  return items.map((item) => (Array.isArray(item) ? item.map(boxFor) : boxFor(item))) as Input;
}
