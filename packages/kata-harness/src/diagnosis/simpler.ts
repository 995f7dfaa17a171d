import type { Game } from "@tenpin/core";
import { type Cell, cellsOf, isBlank, wholeGame } from "../games/cells.js";

const BLANK = [0, 0];
const LONGEST_RUN = 4;

/** Gives the games that are one step simpler than another, the simplest first. A game is made once. */
export function simplifier(): (game: Game) => Game[] {
  const byBalls = new Map<string, { game: Game; weight: number }>();
  function weighed(balls: readonly number[]): { game: Game; weight: number } {
    const key = balls.slice(0, balls.findLastIndex(Boolean) + 1).join();
    let known = byBalls.get(key);
    if (!known) {
      const game = wholeGame(balls);
      known = { game, weight: game.finished ? weight(cellsOf(game)) : Number.POSITIVE_INFINITY };
      byBalls.set(key, known);
    }
    return known;
  }

  return (game) => {
    const cells = cellsOf(game);
    const limit = weight(cells);
    return [...new Set(editsOf(cells).map((edit) => weighed(edit.flat())))]
      .filter((each) => each.weight < limit)
      .sort((a, b) => a.weight - b.weight)
      .map((each) => each.game);
  };
}

function editsOf(cells: readonly Cell[]): (readonly number[])[][] {
  const pins = cells.map((cell) => cell.pins);
  const edits: (readonly number[])[][] = [[]];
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
  return cells.reduce(
    (sum, cell, index) => (isBlank(cell) ? sum : sum + 1e6 + oddness(cell) * 100 + index),
    0,
  );
}

/** -/ is the oddest spare, so it stays in a game only if the failure depends on it. */
function oddness({ marks, pins: [first = 0, second = 0] }: Cell): number {
  if (marks === "X") return 200;
  if (marks === "5/") return 100;
  if (marks.endsWith("/")) return first === 0 ? 120 : 100 + first;
  return first * 4 + second * 5;
}
