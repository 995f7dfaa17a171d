import { parse } from "@tenpin/core";
import { type Cell, pinsOf } from "../games/cells.js";
import { isInMarks, isPaddedFlat, type Spelling, spellingNamed } from "../games/spellings.js";
import type { Case } from "./case.js";
import badLines from "./validation.json" with { type: "json" };

const NINE_FRAMES = Array<string>(9).fill("12").map(toCell);

export function validationSuite(spelling: Spelling): Case[] {
  const inMarks = Object.entries(badLines).flatMap(([name, lines]) =>
    lines.map((line) => ({ name, line, cells: line.split(" ").map(toCell) })),
  );
  // No mark can say these. Each would be a whole game, if its first ball were possible.
  const inNumbers = [
    [-1, 2],
    [11, 0],
  ].map((pins) => ({
    name: "A ball of under 0 or over 10 pins must be refused",
    line: `a first ball of ${pins[0]}`,
    cells: [{ marks: "", pins }, ...NINE_FRAMES],
  }));
  return [...inMarks, ...(isInMarks(spelling) ? [] : inNumbers)]
    .filter(({ cells }) => staysBad(cells, spelling))
    .map(({ name, line, cells }) => ({ name, line, asks: [cells], expected: null }));
}

/** A legal cell's pins, or else each mark's own. A mark that has none gives NaN. */
function toCell(marks: string): Cell {
  const { game, problem } = parse(marks);
  const pins = problem
    ? Array.from(marks, (mark) => pinsOf(parse(mark).game)[0] ?? Number.NaN)
    : pinsOf(game);
  return { marks, pins };
}

/** Some faults vanish in some spellings: -X as pins is a legal 0 and 10, and padding fills a gap. */
function staysBad(cells: Cell[], spelling: Spelling): boolean {
  const isBad = (input: Parameters<typeof parse>[0]) => {
    const { game, problem } = parse(input);
    return problem !== undefined || !game.finished;
  };
  const written = spelling.write(cells);
  if (isInMarks(spelling)) return isBad(written);
  const pins = cells.flatMap((cell) => cell.pins);
  if (pins.some(Number.isNaN) || !isBad(pins)) return false;
  if (isPaddedFlat(spelling)) return isBad(spellingNamed("frames-padded").write(cells));
  return spelling.type !== "[[int]]" || isBad(written);
}
