import { format, type Game, parse } from "@tenpin/core";

/** The balls thrown at one set of ten pins: a frame, or extra balls. The kata writes each apart. */
export interface Rack {
  readonly marks: string;
  readonly pins: readonly number[];
}

const MISSES = Array<number>(21).fill(0);

export function racksOf(game: Game): Rack[] {
  const pins = pinsOf(game);
  return format(game)
    .split(" ")
    .map((marks) => ({ marks, pins: pins.splice(0, marks.length) }));
}

/** The whole game that starts with these balls: filled with misses, or cut where it ends. */
export function wholeGame(start: string | readonly number[]): Game {
  const pins = typeof start === "string" ? pinsOf(parse(start).game) : start;
  return parse([...pins, ...MISSES]).game;
}

export function gameOf(racks: readonly Rack[]): Game {
  return wholeGame(racks.flatMap(({ pins }) => pins));
}

export function isBlank({ pins }: Rack): boolean {
  return pins.every((count) => count === 0);
}

export function pinsOf(game: Game): number[] {
  const all: number[] = [];
  for (const { balls } of game.frames) for (const { pins } of balls) all.push(pins);
  return all;
}
