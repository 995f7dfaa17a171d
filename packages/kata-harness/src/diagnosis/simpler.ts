import type { Game } from "@tenpin/core";
import { type Cell, cellsOf, isBlank, wholeGame } from "../games/cells.js";

const BLANK = [0, 0];
const LONGEST_RUN = 4;

/** The pins of each cell of a game. */
type Racks = readonly (readonly number[])[];

/**
 * Gives the games that are one step simpler than another, the simplest first. Most are never asked
 * for, so a game is made only when its turn comes, and only once.
 */
export function simplifier(): (game: Game) => Generator<Game> {
  const byBalls = new Map<string, Game>();
  function gameFrom(racks: Racks): Game {
    const balls = racks.flat();
    const key = balls.slice(0, balls.findLastIndex(Boolean) + 1).join();
    const game = byBalls.get(key) ?? wholeGame(balls);
    byBalls.set(key, game);
    return game;
  }

  return function* (game) {
    const cells = cellsOf(game);
    const limit = weight(cells);
    const edits = editsOf(cells)
      .map((racks) => ({ racks, weight: weightOfRacks(racks) }))
      .filter((edit) => edit.weight < limit)
      .sort((a, b) => a.weight - b.weight);
    const given = new Set<Game>();
    for (const { racks } of edits) {
      const simpler = gameFrom(racks);
      if (given.has(simpler)) continue;
      given.add(simpler);
      // An extra ball that moves into a frame may fall in another way than it did.
      if (simpler.finished && weight(cellsOf(simpler)) < limit) yield simpler;
    }
  };
}

function editsOf(cells: readonly Cell[]): Racks[] {
  const pins = cells.map((cell) => cell.pins);
  const edits: Racks[] = [[]];
  for (const [index, cell] of cells.entries()) {
    edits.push(pins.toSpliced(index, 1), pins.slice(index));
    if (isBlank(cell)) continue;
    for (let end = index + 1; end <= index + LONGEST_RUN; end++) {
      const run = pins.slice(index, end);
      edits.push(run, [...Array(index).fill(BLANK), ...run]);
    }
    for (const plainer of plainerCells(cell)) edits.push(pins.with(index, plainer));
  }
  return edits;
}

function plainerCells({ marks, pins: [first = 0, second = 0] }: Cell): number[][] {
  const plainest = [BLANK, [1, 0], [0, 1], [1, 1]];
  if (marks === "X") return plainest;
  if (marks.endsWith("/")) return [...plainest, [5, 5], [1, 9], [first, 0]];
  const lower = (pins: number) => [0, pins >> 1, Math.max(pins - 1, 0)];
  return [
    ...plainest,
    ...lower(first).map((pins) => [pins, second]),
    ...lower(second).map((pins) => [first, pins]),
  ];
}

/** Fewer frames that are not all misses; then plainer ones; then earlier ones. */
export function weight(cells: readonly Cell[]): number {
  return weightOfRacks(cells.map(({ pins }) => pins));
}

function weightOfRacks(racks: Racks): number {
  return racks.reduce(
    (sum, pins, index) => (pins.some(Boolean) ? sum + 1e6 + oddness(pins) * 100 + index : sum),
    0,
  );
}

/** -/ is the oddest spare, so it stays in a game only if the failure depends on it. */
function oddness([first = 0, second = 0]: readonly number[]): number {
  if (first === 10) return 200;
  if (first + second < 10) return first * 4 + second * 5;
  if (first === 5) return 100;
  return first === 0 ? 120 : 100 + first;
}
