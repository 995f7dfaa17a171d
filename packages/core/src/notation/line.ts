// Which layout a line of text is in.
import { readBall, readCount } from "../game/mark.js";
import type { Problem } from "../problem.js";
import { FRAMES } from "../rules/position.js";
import { bowl, type Parsed, refuse } from "./bowl.js";
import { type Cell, cutCells, type Token } from "./cells.js";
import { bowlCounts } from "./counts.js";

/**
 * How to read a line.
 * @example score("10 10 10 10 10 10 10 10 10 10", { notation: "marks" }) // 10
 */
export interface ParseOptions {
  /** Settles whether the text `10` is a strike (pins) or a one and a miss (marks). */
  readonly notation?: "marks" | "pins";
}

export function parseLine(line: string, notation: ParseOptions["notation"]): Parsed {
  if (notation !== "marks" && /^\s*\[.*\]\s*$/s.test(line)) {
    // Blanking the brackets keeps every offset.
    return bowlCounts(cutCells(line.replace(/\[(.*)\]/s, " $1 ")).flatMap(asCount));
  }
  const cells = cutCells(line);
  const ambiguity = notation ? undefined : findAmbiguity(cells);
  if (ambiguity) return refuse(ambiguity);
  if (notation ? notation === "pins" : cells.every(isCount)) {
    return bowlCounts(cells.flatMap(asCount));
  }
  const asMarks = bowl(cells, cells.length > 1 && cells.some(hasSeveralBalls) ? "frames" : "balls");
  if (notation || !asMarks.problem || !cells.every(mayStandAmongCounts)) return asMarks;
  // Beside an X, 10 is a one and a miss for as long as that makes a game.
  const asCounts = bowlCounts(cells.flatMap(asCount));
  return asCounts.problem && asCounts.problem.start <= asMarks.problem.start ? asMarks : asCounts;
}

/** `10` is a strike among counts, and a one and a miss among marks. Some lines could be either. */
function findAmbiguity(cells: readonly Cell[]): Problem | undefined {
  const tens = cells.filter(({ text }) => text === "10");
  const [first] = tens;
  if (!first) return undefined;
  const problem = (advice: string, { end }: Cell = first): Problem => {
    const message = `10 could be a strike, or a one and a miss${advice}`;
    return { code: "ambiguous", message, start: first.start, end };
  };
  if (tens.length === cells.length && tens.length <= FRAMES) {
    return problem(". Write X or 1-, or set the notation to pins or marks.", tens.at(-1));
  }
  if (!cells.some(({ tokens }) => tokens.some(isDash))) return undefined;
  return problem(
    cells.every((cell) => isCount(cell) || cell.tokens.every(isDash))
      ? ", since this mixes pin counts with a dash for a miss. Write 0 for each miss, or X for each strike."
      : ", since a miss is a dash elsewhere. Write X or 1-, or set the notation to marks to mean 1-.",
  );
}

function isDash({ mark }: Token): boolean {
  return "claim" in mark && mark.claim === 0 && !/[0G]/i.test(mark.text);
}

function isCount({ text }: Cell): boolean {
  return /^(?:\d|10|F|G|)$/i.test(text);
}

function mayStandAmongCounts(cell: Cell): boolean {
  return isCount(cell) || /^[X/]$/i.test(cell.text);
}

/** An empty cell is the blank that spreadsheets leave after a strike. */
function asCount(cell: Cell): Token[] {
  const { text, start, end } = cell;
  if (text === "") return [];
  const read = mayStandAmongCounts(cell) || /^\d+$/.test(text) ? readBall : readCount;
  return [{ start, end, mark: read(text) }];
}

function hasSeveralBalls({ tokens }: Cell): boolean {
  return tokens.filter(({ mark }) => "claim" in mark).length > 1;
}
