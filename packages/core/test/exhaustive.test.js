import { expect, test } from "vitest";
import { format, newGame, parse, roll, score } from "../src/index.js";

/** The textbook scorer. It shares nothing with the core. */
function naiveTotals(rolls) {
  const totals = [];
  for (let frame = 0, at = 0, total = 0; frame < 10; frame++) {
    const [first, second, third] = rolls.slice(at);
    total += first === 10 || first + second === 10 ? first + second + third : first + second;
    totals.push(total);
    at += first === 10 ? 1 : 2;
  }
  return totals;
}

const upTo = (most) => Array.from({ length: most + 1 }, (_, pins) => pins);
const FRAMES = [[10], ...upTo(9).flatMap((first) => upTo(10 - first).map((next) => [first, next]))];
const TENTHS = FRAMES.flatMap(([first, second]) => {
  if (first < 10 && first + second < 10) return [[first, second]];
  if (first < 10) return upTo(10).map((third) => [first, second, third]);
  return upTo(10).flatMap((next) => upTo(next === 10 ? 10 : 10 - next).map((n) => [10, next, n]));
});
const OPEN = [3, 4];
const LEADS = {
  "an open frame": [OPEN],
  "a spare": [[6, 4]],
  "a strike": [[10]],
  "a double": [[10], [10]],
};

test.each(Object.keys(LEADS))("every frame, everywhere, after %s", (name) => {
  for (let index = 0; index < 10; index++) {
    for (const frame of index === 9 ? TENTHS : FRAMES) {
      const before = [...Array(9).fill(OPEN), ...LEADS[name]].slice(9 + LEADS[name].length - index);
      const rolls = [...before, frame, ...Array(9 - index).fill([2, 5])].flat();
      const totals = naiveTotals(rolls);
      const { game } = parse(rolls);
      expect(game.frames.map(({ total }) => total)).toEqual(totals);
      expect([score(rolls), score(format(game))]).toEqual([totals[9], totals[9]]);
    }
  }
});

test.each([
  [1, 66, FRAMES],
  [10, 241, TENTHS],
])("of all runs of up to three balls, frame %i takes the %i legal ones", (frame, count, legal) => {
  const longer = (runs) => runs.flatMap((balls) => upTo(10).map((pins) => [...balls, pins]));
  const one = longer([[]]);
  const accepted = [...one, ...longer(one), ...longer(longer(one))].filter((balls) => {
    const { game, problem } = parse([...Array(2 * frame - 2).fill(0), ...balls]);
    return !problem && game.frames.length === frame && game.next?.frame !== frame;
  });
  expect(accepted).toHaveLength(count);
  expect(accepted.map(String).sort()).toEqual(legal.map(String).sort());
});

test("the number of games, and of those scoring 77, are as published (OEIS A060853)", () => {
  // Games with the same next ball, after the same kinds of frame, have the same futures.
  const keyOf = ({ next, frames }) =>
    JSON.stringify([
      next,
      frames.filter((frame) => frame.score === undefined).map((f) => [f.kind, f.bonus.length]),
      next?.frame === 10 && frames[9]?.balls.map(({ mark }) => mark),
    ]);
  const finalScores = Array(301).fill(0n);
  let states = [{ game: newGame(), ways: new Map([[0, 1n]]) }];
  while (states.length > 0) {
    const merged = new Map();
    for (const { game, ways } of states) {
      for (const pins of upTo(game.next.standing)) {
        const after = roll(game, pins);
        const state = merged.get(keyOf(after)) ?? { game: after, ways: new Map() };
        if (!after.finished) merged.set(keyOf(after), state);
        for (const [before, count] of ways) {
          const total = before + after.total - game.total;
          if (after.finished) finalScores[total] += count;
          else state.ways.set(total, (state.ways.get(total) ?? 0n) + count);
        }
      }
    }
    states = [...merged.values()];
  }

  const most = finalScores.toSorted((a, b) => Number(b - a))[0];
  expect(finalScores.reduce((a, b) => a + b)).toBe(5_726_805_883_325_784_576n);
  expect([finalScores.indexOf(most), most]).toEqual([77, 172_542_309_343_731_946n]);
});
