// A class may take its strikes or its spares through methods of their own.
import { expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";

/** Its roll knows no bonus, unless it is told to. */
const game = ({ members, roll = "" }) => ({
  "game.mjs": `export class Game {
    total = 0;
    owed = [];
    roll(pins) {
      this.#count(pins);
      ${roll}
    }
    #count(pins) {
      this.total += pins * (1 + this.owed.length);
      this.owed = this.owed.map((balls) => balls - 1).filter(Boolean);
    }
    score() {
      return this.total;
    }
    ${members}
  }`,
});
const STRIKE = "strike() { this.#count(10); this.owed.push(2); }";
const SPARE = "addSpare(pins) { this.#count(pins); this.#count(10 - pins); this.owed.push(1); }";

test.each([
  ["strike", { members: STRIKE }],
  ["addSpare", { members: SPARE, roll: "if (pins === 10) this.owed.push(2);" }],
])("a class is not failed for what its %s was never given", async (name, parts) => {
  await expect(reportIn(game(parts), ".", QUICK)).rejects.toThrow(
    `It may want some of the game given to ${name}, and not to roll.`,
  );
});

test.each([
  ["does nothing yet", { members: "strike() {}" }],
  ["only rolls a ten", { members: "rollStrike() { this.roll(10); }" }],
  ["is a helper of roll", { members: STRIKE, roll: "if (pins === 11) this.strike();" }],
])("a class is failed if its method for strikes %s", async (_, parts) => {
  expect(await reportIn(game(parts), ".", QUICK)).toMatchObject({ ok: false, next: "spare" });
});

test("--roll settles which method takes every ball", async () => {
  const plan = { ...QUICK, roll: "roll" };
  expect((await reportIn(game({ members: STRIKE }), ".", plan)).next).toBe("spare");
});

test("frames that are given all at once may have their extra balls given apart", async () => {
  const sheet = (members) => ({
    "game.mjs": `export class Game {
      constructor(frames) { this.frames = frames.slice(0, 10).map((balls) => balls.slice(0, 2)); }
      score() {
        const after = (at) => [...this.frames.slice(at + 1).flat(), ...(this.extra ?? [0, 0])];
        const sum = (balls) => balls.reduce((total, pins) => total + pins);
        return sum(this.frames.map((balls, at) =>
          sum(sum(balls) < 10 ? balls : [...balls, ...after(at)].slice(0, 3))));
      }
      ${members}
    }`,
  });
  await expect(
    reportIn(sheet("setBonus(balls) { this.extra = balls; }"), ".", QUICK),
  ).rejects.toThrow("may want the tenth in a way of its own");
  const adding = sheet("addFrame(balls) { this.frames.push(balls.slice(0, 2)); }");
  expect((await reportIn(adding, ".", QUICK)).next).toBe("tenth");
});
