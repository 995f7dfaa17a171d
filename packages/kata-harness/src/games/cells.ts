import { format, type Game, parse } from "@tenpin/core";

/** The balls thrown at one rack: a frame, or extra balls. The kata writes each apart. */
export interface Cell {
  readonly marks: string;
  readonly pins: readonly number[];
}

const MISSES = Array<number>(21).fill(0);

/** A diagnosis asks for the same games' cells over and over. */
const known = new WeakMap<Game, readonly Cell[]>();

export function cellsOf(game: Game): readonly Cell[] {
  const cells = known.get(game) ?? cut(game);
  known.set(game, cells);
  return cells;
}

function cut(game: Game): Cell[] {
  const pins = pinsOf(game);
  return format(game)
    .split(" ")
    .map((marks) => ({ marks, pins: pins.splice(0, marks.length) }));
}

/** The line as the kata writes it. */
export function asMarks(cells: readonly Cell[]): string {
  return cells.map(({ marks }) => marks).join(" ");
}

/** The whole game that starts with these balls: filled with misses, or cut where it ends. */
export function wholeGame(start: string | readonly number[]): Game {
  const pins = typeof start === "string" ? pinsOf(parse(start).game) : start;
  return parse([...pins, ...MISSES]).game;
}

export function gameOf(cells: readonly Cell[]): Game {
  const { game } = parse(cells.flatMap(({ pins }) => pins));
  known.set(game, cells);
  return game;
}

export function isBlank({ pins }: Cell): boolean {
  return pins.every((count) => count === 0);
}

export function pinsOf(game: Game): number[] {
  const all: number[] = [];
  for (const { balls } of game.frames) for (const { pins } of balls) all.push(pins);
  return all;
}
