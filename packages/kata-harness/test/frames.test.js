// Code that thinks in frames may add up single balls without complaint.
import { describe, expect, test } from "vitest";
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

describe("code that counts on its caller to end each frame", () => {
  const TOTAL = `const sum = (balls) => balls.reduce((total, pins) => total + pins, 0);
    const bonus = (balls, later) => (sum(balls) === 10 ? later.flat().slice(0, 3 - balls.length) : []);
    const total = (frames) =>
      sum(frames.flatMap((balls, at) => [...balls, ...(at < 9 ? bonus(balls, frames.slice(at + 1)) : [])]));`;
  const classWith = (members) => ({
    "game.mjs": `${TOTAL} export class Game { frames = []; ${members} score() { return total(this.frames); } }`,
  });
  const ROLL_ALONE = "roll(pins) { this.frames.push([pins]); }";

  // biome-ignore format: a solution to a line reads best
  test.each([
    ["a call of nextFrame", classWith("now = 0; roll(pins) { (this.frames[this.now] ??= []).push(pins); } nextFrame() { this.now++; }")],
    ["a call of startFrame", classWith("startFrame() { this.frames.push([]); } roll(pins) { this.frames.at(-1).push(pins); }")],
    ["a call of rollAgain", classWith(`${ROLL_ALONE} rollAgain(pins) { this.frames.at(-1).push(pins); }`)],
    ["another argument of roll", classWith("roll(frame, pins) { (this.frames[frame - 1] ??= []).push(pins); }")],
    ["another argument of roll", classWith("roll(pins, isSecond = false) { if (!isSecond) this.frames.push([]); this.frames.at(-1).push(pins); }")],
    ["a text for each", classWith('add(text) { this.frames.push(String(text).split("+").map(Number)); }')],
  ])("is not failed, if it does so by %s", async (mark, files) => {
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow(`its frames end, by ${mark}.`);
  });

  const PINS_IN = `(marks) => [...marks.replaceAll(" ", "")].map((mark, at, all) =>
    mark === "/" ? 10 - (Number(all[at - 1]) || 0) : mark === "X" ? 10 : Number(mark) || 0)`;

  test.each([
    ["10;3,4;2,1", 'line.split(";").map((frame) => frame.split(",").map(Number))'],
    ["10\\n3 4\\n2 1", "line.split(/\\n/).map((frame) => frame.split(/ /).map(Number))"],
    ["X,34,21", `line.split(",").map(${PINS_IN})`],
  ])("is not failed, if it does so as in %s", async (start, frames) => {
    const source = `${TOTAL} export const score = (line) => total(${frames});`;
    await expect(reportIn({ "game.mjs": source }, ".", QUICK)).rejects.toThrow(
      `a notation of its own, such as "${start}`,
    );
  });

  // biome-ignore format: a solution to a line reads best
  test.each([
    ["its other methods end no frame", classWith(`${ROLL_ALONE} reset() { this.frames = []; } rename(name) { this.name = name; }`)],
    ["its other argument is a name", classWith("roll(name, pins) { this.frames.push([pins]); }")],
    ["it has no code for bonuses yet", { "game.mjs": "export class Game { total = 0; roll(frame, pins) { this.total += pins; } score() { return this.total; } }" }],
    ["it splits only its balls", { "game.mjs": `${TOTAL} export const score = (line) => total([line.split(",").map(Number)]);` }],
  ])("is failed, if %s", async (_, files) => {
    expect((await reportIn(files, ".", QUICK)).next).toBe("spare");
  });

  test("is failed in a spelling that is asked for", async () => {
    const files = classWith(`${ROLL_ALONE} rollAgain(pins) { this.frames.at(-1).push(pins); }`);
    expect((await reportIn(files, ".", { ...QUICK, spelling: "rolls" })).next).toBe("spare");
  });
});

test("a ball that may be marked as an extra one is not failed for counting twice", async () => {
  const counting = (parameters, isExtra) => ({
    "game.mjs": `export class Game {
      total = 0; owed = []; first;
      roll(${parameters}) {
        this.total += pins * this.owed.length;
        this.owed = this.owed.map((balls) => balls - 1).filter(Boolean);
        if (${isExtra}) return;
        this.total += pins;
        const isFirst = this.first === undefined;
        if ((this.first ?? 0) + pins === 10) this.owed.push(isFirst ? 2 : 1);
        this.first = isFirst && pins < 10 ? pins : undefined;
      }
      score() { return this.total; }
    }`,
  });
  await expect(reportIn(counting("pins, isExtra = false", "isExtra"), ".", QUICK)).rejects.toThrow(
    "may want the tenth in a way of its own",
  );
  expect((await reportIn(counting("pins", "false"), ".", QUICK)).next).toBe("tenth");
});

describe("a function that adds up any list, and looks for its bonus in another", () => {
  const BODY = `
    pins = sum(frame)
    return pins + sum(later[:3 - len(frame)]) if pins == 10 else pins
`;
  const taking = (parameters, body = BODY) => ({
    "bowling.py": `def score(${parameters}):${body}`,
  });
  const renamed = (files) => ({ "bowling.py": files["bowling.py"].replaceAll("frame", "balls") });
  const TESTS = {
    "test_bowling.py": "from bowling import score\nassert score([4] * 20, []) == 80\n",
  };

  test.each([
    ["needs that", renamed(taking("frame, later"))],
    ["takes a frame", taking("frame, later=()")],
  ])("is not failed as the scorer of a game, if it %s", async (_, files) => {
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow("one frame and those after it");
  });

  test.each([
    ["tests play games on it", { ...taking("frame, later=()"), ...TESTS }],
    ["the other may be a mere option", renamed(taking("frame, later=()"))],
    ["it has no code for bonuses yet", taking("frame, later=()", " return sum(frame)")],
  ])("is failed, if %s", async (_, files) => {
    expect((await reportIn(files, ".", QUICK)).next).toBe("spare");
  });
});

describe("a class that is made of a mark, in a game that only adds up,", () => {
  const madeOf = (parameters) => ({
    "game.mjs": `export class Turn {
        constructor(${parameters}) {
          if (first.length !== 1) throw new Error("no mark of bowling");
          this.pins = Number(first) || 0;
        }
      }
      export class Game {
        constructor(turns) { this.turns = turns.map((turn) => turn.pins.valueOf()); }
        score() { return this.turns.reduce((sum, pins) => sum + pins); }
      }`,
    "game.test.js": 'expect(new Game([new Turn("5")]).score()).toBe(50);',
  });

  test("may be a frame, if it has room for another mark", async () => {
    await expect(reportIn(madeOf('first, second = "-"'), ".", QUICK)).rejects.toThrow(
      "its arguments are partly a guess",
    );
  });

  test("is a ball, if it has none", async () => {
    expect((await reportIn(madeOf("first"), ".", QUICK)).next).toBe("spare");
  });
});
