import { parse } from "@tenpin/core";
import { pinsOf, type Rack } from "../games/racks.js";
import { isInMarks, type Spelling, spellingNamed } from "../games/spellings.js";
import type { Case } from "./case.js";
import badLines from "./validation.json" with { type: "json" };

const NINE_FRAMES = Array<string>(9).fill("12").map(toRack);

export function validationSuite(spelling: Spelling): Case[] {
  const inMarks = Object.entries(badLines).flatMap(([name, lines]) =>
    lines.map((line) => ({ name, line, racks: line.split(" ").map(toRack) })),
  );
  // No mark can say these. Each would be a whole game, if its first ball were possible.
  const inNumbers = [
    [-1, 2],
    [11, 0],
  ].map((pins) => ({
    name: "A ball of under 0 or over 10 pins must be refused",
    line: `a first ball of ${pins[0]}`,
    racks: [{ marks: "", pins }, ...NINE_FRAMES],
  }));
  return [...inMarks, ...(isInMarks(spelling) ? [] : inNumbers)]
    .filter(({ racks }) => staysBad(racks, spelling))
    .map(({ name, line, racks }) => ({ name, line, asks: [racks], expected: null }));
}

/** A legal rack's pins, or else each mark's own. A mark that has none gives NaN. */
function toRack(marks: string): Rack {
  const { game, problem } = parse(marks);
  const pins = problem
    ? Array.from(marks, (mark) => pinsOf(parse(mark).game)[0] ?? Number.NaN)
    : pinsOf(game);
  return { marks, pins };
}

/** Some faults vanish in some spellings: -X as pins is a legal 0 and 10, and padding fills a gap. */
function staysBad(racks: Rack[], spelling: Spelling): boolean {
  const isBad = (input: Parameters<typeof parse>[0]) => {
    const { game, problem } = parse(input);
    return problem !== undefined || !game.finished;
  };
  const written = spelling.write(racks);
  if (isInMarks(spelling)) return isBad(written);
  const pins = racks.flatMap((rack) => rack.pins);
  if (pins.some(Number.isNaN) || !isBad(pins)) return false;
  if (spelling.name === "pins-padded") return isBad(spellingNamed("frames-padded").write(racks));
  return spelling.type !== "[[int]]" || isBad(written);
}
