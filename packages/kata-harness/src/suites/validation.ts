import { parse } from "@tenpin/core";
import { pinsOf, type Rack } from "../games/racks.js";
import type { Spelling } from "../games/spellings.js";
import type { Case } from "./case.js";
import badLines from "./validation.json" with { type: "json" };

export function validationSuite(spelling: Spelling): Case[] {
  return Object.entries(badLines).flatMap(([name, lines]) =>
    lines.flatMap((line) => {
      const racks = line.split(" ").map(toCell);
      return staysBad(racks, spelling) ? [{ name, line, asks: [racks], expected: null }] : [];
    }),
  );
}

/** A legal rack's pins, or else each mark's own. A mark that has none gives NaN. */
function toCell(marks: string): Rack {
  const { game, problem } = parse(marks);
  const pins = problem
    ? Array.from(marks, (mark) => pinsOf(parse(mark).game)[0] ?? Number.NaN)
    : pinsOf(game);
  return { marks, pins };
}

/** Some faults vanish in some spellings: -X as pins is a legal 0 and 10, and ? is no number at all. */
function staysBad(racks: Rack[], spelling: Spelling): boolean {
  const pins = racks.flatMap((rack) => rack.pins);
  if (spelling.alphabet === "numbers" && pins.some(Number.isNaN)) return false;
  const written = spelling.write(racks);
  const marks = typeof written === "string" ? written : written.join(" ");
  const { game, problem } = parse(spelling.alphabet === "numbers" ? pins : marks);
  return problem !== undefined || !game.finished;
}
