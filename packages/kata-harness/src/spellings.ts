import type { Cell } from "./games.js";
import type { Report } from "./report.js";

export type Input = Report["failures"][number]["input"];

export interface Spelling {
  readonly name: string;
  /** What a miss looks like. A solution that knows one alphabet is never tried in a later one. */
  readonly alphabet: "dashes" | "zeros" | "numbers";
  write(cells: readonly Cell[]): Input;
}

const TENTH = 9;
const marks = (cells: readonly Cell[]) => cells.map((cell) => cell.marks);
const pins = (cells: readonly Cell[]) => cells.flatMap((cell) => cell.pins);
/** The cells by frame: the extra balls go into the tenth. */
const frames = (cells: readonly Cell[]) =>
  cells.slice(0, TENTH + 1).map((cell, index) => (index < TENTH ? [cell] : cells.slice(TENTH)));
const sheet = (cells: readonly Cell[]) => frames(cells).map((frame) => marks(frame).join(""));

const IN_MARKS: Record<string, Spelling["write"]> = {
  kata: (cells) => marks(cells).join(" "),
  sheet: (cells) => sheet(cells).join(" "),
  mixed: (cells) => (cells[TENTH]?.marks === "X" ? marks(cells) : sheet(cells)).join(" "),
  compact: (cells) => marks(cells).join(""),
  pipes: (cells) =>
    `${marks(cells.slice(0, TENTH + 1)).join("|")}||${marks(cells.slice(TENTH + 1)).join("")}`,
  "frame-marks": sheet,
};

const IN_NUMBERS: Record<string, Spelling["write"]> = {
  pins,
  "pins-line": (cells) => pins(cells).join(" "),
  "pins-commas": (cells) => pins(cells).join(","),
  frames: (cells) => frames(cells).map(pins),
  "frames-padded": (cells) =>
    frames(cells)
      .map(pins)
      .map((balls, index) => (index < TENTH && balls.length === 1 ? [...balls, 0] : balls)),
  rolls: pins,
};

const withZeros = (cell: Cell) => ({ ...cell, marks: cell.marks.replaceAll("-", "0") });

/** Every way in which a solution can be given a game, in the order that they are tried. */
export const SPELLINGS: readonly Spelling[] = [
  ...Object.entries(IN_MARKS).map(
    ([name, write]): Spelling => ({ name, alphabet: "dashes", write }),
  ),
  ...Object.entries(IN_MARKS).map(
    ([name, write]): Spelling => ({
      name: `${name}-zero`,
      alphabet: "zeros",
      write: (cells) => write(cells.map(withZeros)),
    }),
  ),
  ...Object.entries(IN_NUMBERS).map(
    ([name, write]): Spelling => ({ name, alphabet: "numbers", write }),
  ),
];

/** `rolls` is not one input but a call for each ball, which only some classes take. */
export const isRolls = ({ name }: Spelling) => name === "rolls";

/** The spellings that hand over a game in one piece. */
export const WHOLE_GAME_SPELLINGS = SPELLINGS.filter((spelling) => !isRolls(spelling));

export function spellingNamed(name: string): Spelling {
  const spelling = SPELLINGS.find((each) => each.name === name);
  if (spelling) return spelling;
  const names = SPELLINGS.map((each) => each.name).join(", ");
  throw new Error(`There is no spelling "${name}". The spellings are ${names}.`);
}

/** An input as a line of text: for a program, or for a person to paste into a test. */
export function asText(input: Input): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}
