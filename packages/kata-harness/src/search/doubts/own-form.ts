// Code may want its balls in a form that no spelling has: null for an empty box, as in [10, null]; other balls as
// marks, or as counts, as in ["X", 3, 4] or X7390; or its line in a list, as a program's arguments are.
import { isByBall } from "../../calls/call.js";
import type { Finding } from "../../diagnosis/finding.js";
import { type Cell, cellsOf, wholeGame } from "../../games/cells.js";
import {
  areKin,
  asText,
  type Input,
  isInMarks,
  isPadded,
  type Spelling,
} from "../../games/spellings.js";
import type { Source } from "../../languages/source.js";
import type { Fitted } from "../entry.js";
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

/** An example of such a form, in which the call scores what it failed. */
export async function ownFormFor(
  pick: Fitted,
  finding: Finding,
  { files, tested }: { files: readonly Source[]; tested: Tested },
  trials: Trials,
): Promise<string | undefined> {
  const forms = [
    ...allowedBy(tested, withMoreMarks(pick), pick),
    ...withFewerMarks(pick, files),
    ...linesInLists(pick),
  ];
  const own = await firstToMend(forms, pick, finding, trials);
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
  const isByMark = spelling.type === "[char]";
  if (isByMark && !isRightOn(fit, STRIKE)) return [withMarks(spelling, "")];
  if (!isInMarks(spelling) || writeASlash(files)) return [];
  return [isByMark ? withMarks(spelling, "X") : withoutSlashes(spelling)];
}

/** Where balls are not kept apart, ten pins can only be an X. */
function withoutSlashes(spelling: Spelling): Spelling {
  const inDigits = ({ marks, pins }: Cell): Cell => ({
    marks: marks.replace("/", pins[1] === 10 ? "X" : String(pins[1])),
    pins,
  });
  return { ...spelling, write: (cells) => spelling.write(cells.map(inDigits)) };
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
