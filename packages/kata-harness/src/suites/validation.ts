import { parse } from "@tenpin/core";
import { type Cell, pinsOf } from "../games.js";
import type { Spelling } from "../spellings.js";
import type { Trial } from "./trial.js";
import badLines from "./validation.json" with { type: "json" };

export function validationSuite(spelling: Spelling): Trial[] {
  return Object.entries(badLines).flatMap(([name, lines]) =>
    lines.flatMap((line) => {
      const cells = line.split(" ").map(toCell);
      return staysBad(cells, spelling) ? [{ name, line, asks: [cells], expected: null }] : [];
    }),
  );
}

/** A legal cell's pins, or else each mark's own. A mark that has none gives NaN. */
function toCell(marks: string): Cell {
  const { game, problem } = parse(marks);
  const pins = problem
    ? Array.from(marks, (mark) => pinsOf(parse(mark).game)[0] ?? Number.NaN)
    : pinsOf(game);
  return { marks, pins };
}

/** Some faults vanish in some spellings: -X as pins is a legal 0 and 10, and ? is no number at all. */
function staysBad(cells: Cell[], spelling: Spelling): boolean {
  const pins = cells.flatMap((cell) => cell.pins);
  if (spelling.alphabet === "numbers" && pins.some(Number.isNaN)) return false;
  const written = spelling.write(cells);
  const marks = typeof written === "string" ? written : written.join(" ");
  const { game, problem } = parse(spelling.alphabet === "numbers" ? pins : marks);
  return problem !== undefined || !game.finished;
}
