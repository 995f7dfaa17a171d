// A method for a frame may have defaults for its later balls, and so take one ball without complaint.
import { expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";

const BY_FRAMES = "new Game(), add(first, second, third) for each frame, score()";

/** `hasBonus` says which frames get one, and `looksOn` when a strike's is in the next two. */
const game = ({ hasBonus = "at !== 9 && pins === 10", looksOn = "next === 10 && at < 8" }) => ({
  "game.mjs": `export class Game {
    frames = [];
    add(first, second = 0, third = 0) { this.frames.push([first, second, third]); }
    score() {
      return this.frames.reduce((total, [first, second, third], at) => {
        const pins = first + second + third;
        if (!(${hasBonus})) return total + pins;
        const [next, after] = this.frames[at + 1];
        if (first < 10) return total + pins + next;
        return total + pins + next + (${looksOn} ? this.frames[at + 2][0] : after);
      }, 0);
    }
  }`,
});

test("a right one is given frames, though it adds up single balls too", async () => {
  expect(await reportIn(game({}), ".", QUICK)).toMatchObject({ ok: true, called: BY_FRAMES });
});

test("one that knows no bonus yet is coached with frames", async () => {
  const { next, failures } = await reportIn(game({ hasBonus: "false" }), ".", QUICK);
  expect([next, failures[0].test]).toEqual(["spare", expect.stringContaining("game.add(5, 5")]);
});

test("a second parameter that is no ball is left alone", async () => {
  const source = `export class Game {
    total = 0;
    roll(pins, isFoul = false) { this.total += isFoul ? 0 : pins; }
    score() { return this.total; }
  }`;
  const { called } = await reportIn({ "game.mjs": source }, ".", QUICK);
  expect(called).toBe("new Game(), roll(pins) for each ball, score()");
});

test("its tenth is not failed as two frames, where that hides its real mistake", async () => {
  const files = game({ looksOn: "next === 10" });
  await expect(reportIn(files, ".")).rejects.toThrow("may want the tenth in a way of its own");
  const { failures } = await reportIn(files, ".", { spelling: "frames" });
  expect(failures[0].rule).toMatch(/strike in the ninth/);
});
