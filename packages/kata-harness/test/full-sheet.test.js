// Code may want every box of a score sheet, or something in its boxes that no spelling of ours puts there.
import { expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";

/** `unpack` turns what it is given into `frames`, of which the tenth has its extra balls. */
const scoring = (unpack) => ({
  "bowling.mjs": `export function score(sheet) {
    ${unpack}
    const balls = frames.flatMap((boxes, at) => (at < 9 ? boxes.slice(0, boxes[0] === 10 ? 1 : 2) : boxes));
    let [total, at] = [0, 0];
    for (let frame = 0; frame < 10; frame++) {
      const two = balls[at] + balls[at + 1];
      total += two + (two >= 10 ? balls[at + 2] : 0);
      at += balls[at] === 10 ? 1 : 2;
    }
    return total;
  }`,
});
const refuses = (condition) => `if (${condition}) throw new Error("not a sheet");`;
const IN_PAIRS =
  "const frames = Array.from({ length: 10 }, (_, at) => sheet.slice(2 * at, at < 9 ? 2 * at + 2 : 21));";
const OF_21 = {
  ...scoring(refuses("sheet.length !== 21") + IN_PAIRS),
  "bowling.test.mjs": `expect(score([${Array(21).fill(5)}])).toBe(150)`,
};
const IN_TEXT = scoring(`sheet = sheet.split(",").map(Number); ${IN_PAIRS}`);
const OF_11 = scoring(`${refuses("sheet[10]?.length !== 2")}
  const frames = [...sheet.slice(0, 9), [...(sheet[9][0] === 10 ? [10] : sheet[9]), ...sheet[10]]];`);

test.each([
  ["21 boxes", OF_21, "4,1,2,3,0]"],
  [
    "three boxes in the tenth",
    scoring(`${refuses("sheet[9].length !== 3")} const frames = sheet;`),
    "[4,1],[2,3,0]]",
  ],
  ["a frame for the extra balls", OF_11, "[4,1],[2,3],[0,0]]"],
  ["a 0 after each strike in its text", IN_TEXT, "10,0,10,0,10,10,10"],
])("code that wants %s is not failed, and is shown its sheet", async (_, files, end) => {
  const message = await reportIn(files, ".", QUICK).catch((error) => error.message);
  expect(message).toContain("It may want a miss in each box that a game leaves empty, as in ");
  expect(message).toContain(`${end}\n`);
});

test("it is failed if its tests write their games as we do", async () => {
  const tests = `expect(score("${Array(12).fill(10)}")).toBe(300)`;
  expect((await reportIn({ ...IN_TEXT, "bowling.test.mjs": tests }, ".", QUICK)).ok).toBe(false);
});

test.each([
  ["only games with no strike", Array(21).fill(5), 150],
  ["a game that ends as if with its total", [...Array(9).fill([10, 0]), 10, 10, 10], "PERFECT"],
])("it is not failed if they write %s", async (_, boxes, total) => {
  const files = { ...IN_TEXT, "bowling.test.mjs": `expect(score("${boxes}")).toBe(${total})` };
  await expect(reportIn(files, ".", QUICK)).rejects.toThrow("a miss in each box");
});

test("--spelling holds it to one of ours", async () => {
  const report = await reportIn(OF_21, ".", { ...QUICK, spelling: "pins-padded" });
  expect(report).toMatchObject({ ok: false, next: "gutter" });
});

test("code that merely reads past the end of its balls is failed", async () => {
  const files = {
    "bowling.mjs": `export function score(balls) {
      let [total, at] = [0, 0];
      for (let frame = 0; frame < 10; frame++) {
        const two = balls[at] + balls[at + 1];
        total += two + balls[at + 2].valueOf() * Number(two >= 10);
        at += balls[at] === 10 ? 1 : 2;
      }
      return total;
    }`,
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, next: "gutter" });
});

test("so is padded code that adds up open frames as they are written", async () => {
  const files = scoring(refuses("sheet.at(-1) + sheet.at(-2) === 0") + IN_PAIRS);
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, next: "gutter" });
});

test("so is code that knows our spelling, though a sheet would hide its mistake", async () => {
  const slip = refuses("sheet.length === 10 && sheet[4][0] === 7");
  const files = scoring(`${slip}
    const racks = sheet.map((boxes) => (boxes[0] === 10 ? [10] : boxes));
    const frames = [...racks.slice(0, 9), racks.slice(9).flat()];`);
  expect((await reportIn(files, ".")).ok).toBe(false);
});

test("so is a class that has to be rolled a ball for each box", async () => {
  const files = {
    "sheet.mjs": OF_21["bowling.mjs"],
    "game.mjs": `import { score } from "./sheet.mjs";
    export class Game {
      boxes = [];
      roll(pins) { this.boxes.push(pins); }
      score() { return score(this.boxes); }
    }`,
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, next: "gutter" });
});

test.each([
  [
    "null beside a strike",
    `${refuses("sheet.slice(0, 9).some(([first, second]) => first === 10 && second !== null)")} const frames = sheet;`,
    "[[10,null],[7,3],[9,0],",
  ],
  [
    "null in each box that is left empty",
    `${refuses("sheet.slice(0, 18).some((box, at) => at % 2 === 0 && box === 10 && sheet[at + 1] !== null)")} ${IN_PAIRS}`,
    "[10,null,7,3,9,0,",
  ],
  [
    "an X for a strike",
    `${refuses("sheet.some(([first]) => first === 10)")}
    const frames = sheet.map((boxes) => boxes.map((box) => (box === "X" ? 10 : box)));`,
    '[["X"],[7,3],[9,0],',
  ],
  [
    "a slash for a spare",
    `${refuses("sheet.some(([first, second]) => first < 10 && first + second === 10)")}
    const frames = sheet.map((boxes) => boxes.map((box, at) => (box === "/" ? 10 - boxes[at - 1] : box)));`,
    '[[10],[7,"/"],[9,0],',
  ],
])("code that wants %s is not failed, and is shown its list", async (_, unpack, start) => {
  await expect(reportIn(scoring(unpack), ".", QUICK)).rejects.toThrow(
    `It seems to want its balls in a form of its own, as in ${start}`,
  );
});

test("code that wants null is failed, if it is wrong with that too", async () => {
  const files =
    scoring(`${refuses("sheet.some(([first, second]) => first === 10 && second !== null)")}
    const frames = sheet;`);
  expect((await reportIn(files, ".", QUICK)).ok).toBe(false);
});

/** `pinsOf` reads one ball, which is given as text. */
const ofTexts = (pinsOf) =>
  scoring(`const all = sheet.map((ball) => ball.trim()).map(${pinsOf});
    const frames = Array.from({ length: 9 }, () => all.splice(0, all[0] === 10 ? 1 : 2)).concat([all]);`);

test("code that wants each count as text is not failed, and is shown its list", async () => {
  await expect(reportIn(ofTexts("Number"), ".", QUICK)).rejects.toThrow('as in ["10","7","3",');
});

test("code that reads an X is failed for its slash, though counts would hide that", async () => {
  const files = ofTexts('(ball) => ({ X: 10, "/": 10, "-": 0 })[ball] ?? Number(ball)');
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, next: "spare" });
});
