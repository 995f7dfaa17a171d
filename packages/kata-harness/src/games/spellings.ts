import type { Cell } from "./cells.js";

export type Input = string | number[] | number[][] | string[];

export interface Spelling {
  readonly name: string;
  /** The signs for a miss and a strike. One who knows an alphabet is never tried in a later one. */
  readonly alphabet: string;
  /** The type of what it writes, as a driver names the type of a parameter. */
  readonly type: "text" | "[text]" | "[char]" | "[int]" | "[[int]]";
  write(cells: readonly Cell[]): Input;
}

/** A game, as a solution is given it. */
export interface Question {
  readonly spelling: Spelling;
  readonly input: Input;
  /** The line is a bad one, so there may be no answer at all. */
  readonly bad?: boolean;
  /** Its place on the ladder, where games are asked from the foot up. */
  readonly height?: number;
}

type Layout = readonly [name: string, type: Spelling["type"], write: Spelling["write"]];

const TENTH = 9;
const marks = (cells: readonly Cell[]) => cells.map((cell) => cell.marks);
/** A loop is several times quicker than flatMap, and this runs for every frame of every game. */
function pins(cells: readonly Cell[]): number[] {
  const all: number[] = [];
  for (const cell of cells) for (const count of cell.pins) all.push(count);
  return all;
}
/** The cells by frame: the extra balls go into the tenth. */
const frames = (cells: readonly Cell[]) =>
  cells.slice(0, TENTH + 1).map((cell, index) => (index < TENTH ? [cell] : cells.slice(TENTH)));
const sheet = (cells: readonly Cell[]) => frames(cells).map((frame) => marks(frame).join(""));
const pad = (balls: readonly number[]) =>
  balls.length === 1 ? [balls[0] as number, 0] : [...balls];
const padStrike = (balls: readonly number[]) => (balls[0] === 10 ? pad(balls) : balls);
/** The pins of each frame, with `own` for those that are one cell. */
const pinsByFrame = (cells: readonly Cell[], own = (balls: readonly number[]) => [...balls]) =>
  cells
    .slice(0, TENTH + 1)
    .map((cell, index) => (index < TENTH ? own(cell.pins) : pins(cells.slice(TENTH))));

/** Ten frames without their extra balls, and then those together, if there are any. */
function withExtras(cells: readonly Cell[], own = (balls: readonly number[]) => [...balls]) {
  const extras = pins(cells.slice(TENTH + 1));
  const ten = cells.slice(0, TENTH + 1).map((cell) => own(cell.pins));
  return extras.length > 0 ? [...ten, extras] : ten;
}

const mixed = (cells: readonly Cell[]) => (cells[TENTH]?.pins[0] === 10 ? marks : sheet)(cells);

const withItsX = ({ marks, pins }: Cell) => (marks === "X" ? marks : pins.join(","));

const IN_MARKS: readonly Layout[] = [
  ["kata", "text", (cells) => marks(cells).join(" ")],
  ["sheet", "text", (cells) => sheet(cells).join(" ")],
  ["mixed", "text", (cells) => mixed(cells).join(" ")],
  ["compact", "text", (cells) => marks(cells).join("")],
  [
    "pipes",
    "text",
    (cells) =>
      `${marks(cells.slice(0, TENTH + 1)).join("|")}||${marks(cells.slice(TENTH + 1)).join("")}`,
  ],
  ["frame-marks", "[text]", sheet],
  ["kata-list", "[text]", marks],
  ["mixed-list", "[text]", mixed],
  ["ball-marks", "[char]", (cells) => [...marks(cells).join("")]],
];

const IN_NUMBERS: readonly Layout[] = [
  ["pins", "[int]", pins],
  ["pins-line", "text", (cells) => pins(cells).join(" ")],
  ["pins-commas", "text", (cells) => pins(cells).join(",")],
  ["pins-commas-x", "text", (cells) => cells.map(withItsX).join(",")],
  ["frames", "[[int]]", (cells) => pinsByFrame(cells)],
  ["frames-padded", "[[int]]", (cells) => pinsByFrame(cells, pad)],
  ["racks", "[[int]]", (cells) => cells.map((cell) => [...cell.pins])],
  ["racks-padded", "[[int]]", (cells) => cells.map((cell) => pad(cell.pins))],
  ["racks-extra", "[[int]]", (cells) => withExtras(cells)],
  ["racks-extra-padded", "[[int]]", (cells) => withExtras(cells, pad)],
  ["rolls", "[int]", pins],
  ["pins-padded", "[int]", (cells) => pinsByFrame(cells, pad).flat()],
  ["pins-all-padded", "[int]", (cells) => cells.flatMap(({ pins }) => padStrike(pins))],
];

/** The end of a spelling's name, and what that does to its marks. */
const ALPHABETS: readonly (readonly [string, (marks: string) => string])[] = [
  ["-zero", (marks) => marks.replaceAll("-", "0")],
  ["-lower", (marks) => marks.toLowerCase()],
  ["-zero-lower", (marks) => marks.replaceAll("-", "0").toLowerCase()],
];

/** Every way in which a solution can be given a game, in the order that they are tried. */
export const SPELLINGS: readonly Spelling[] = [
  ...IN_MARKS.map(([name, type, write]) => ({ name, alphabet: "marks", type, write })),
  ...ALPHABETS.flatMap(([alphabet, change]) =>
    IN_MARKS.map(([name, type, write]): Spelling => {
      const respell = ({ marks, pins }: Cell): Cell => ({ marks: change(marks), pins });
      return { name: name + alphabet, alphabet, type, write: (cells) => write(cells.map(respell)) };
    }),
  ),
  ...IN_NUMBERS.map(([name, type, write]) => ({ name, alphabet: "numbers", type, write })),
];

/** All but those for source code alone: for what takes a ball or a frame at a time, or has to show its signs. */
export const WHOLE_GAME_SPELLINGS = SPELLINGS.filter(
  (spelling) =>
    spelling.name !== "rolls" && !hasExtraBallsApart(spelling) && !hasXAmongCounts(spelling),
);

export function questionOf(spelling: Spelling, cells: readonly Cell[]): Question {
  return { spelling, input: spelling.write(cells) };
}

/** It is a list with an item for each ball: a count, or a mark. */
export function isOfBalls({ type }: { readonly type: string }): boolean {
  return type === "[int]" || type === "[char]";
}

/** It is a list with an item for each frame. */
export function isOfFrames({ type }: Spelling): boolean {
  return type === "[[int]]" || type === "[text]";
}

/** It has no frame of three balls: the extra ones stand apart. */
export function isByRack({ name }: Spelling): boolean {
  return name.startsWith("racks");
}

export function hasExtraBallsApart({ name }: Spelling): boolean {
  return name.startsWith("racks-extra");
}

export function hasXAmongCounts({ name }: Spelling): boolean {
  return name.endsWith("-x");
}

export function isPadded({ name }: Spelling): boolean {
  return name.endsWith("padded");
}

/** Nothing tells the zeros after its strikes from balls. */
export function isPaddedFlat(spelling: Spelling): boolean {
  return isPadded(spelling) && spelling.type === "[int]";
}

export function isInMarks({ alphabet }: Spelling): boolean {
  return alphabet !== "numbers";
}

/** They write the same type in the same signs, and so differ only in layout. */
export function areKin(one: Spelling, other: Spelling): boolean {
  return one.type === other.type && one.alphabet === other.alphabet;
}

export function spellingNamed(name: string): Spelling {
  const spelling = SPELLINGS.find((each) => each.name === name);
  if (spelling) return spelling;
  throw new Error(`There is no spelling "${name}". The spellings are ${listSpellings(SPELLINGS)}.`);
}

export function cannotSpell(name: string | undefined, possible: readonly Spelling[]): Error {
  const names = listSpellings([...new Set(possible)]);
  return new Error(`This solution cannot be given games as "${name}". It can take ${names}.`);
}

export function listSpellings(spellings: readonly Spelling[]): string {
  const plain = spellings.map(({ name }) => name).filter((name) => !/-(zero|lower)$/.test(name));
  const more = "; one in marks may end in -zero, -lower or -zero-lower";
  return plain.join(", ") + (plain.length < spellings.length ? more : "");
}

/** An input as a line of text: for a program, or for a person to paste into a test. */
export function asText(input: Input): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}
