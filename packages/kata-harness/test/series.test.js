// What takes several games is no entry, though it uses a scorer and a list of frames fits it.
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { searchIn } from "./fake-project.js";

const { addUp } = createRequire(import.meta.url)("./fixtures/calls/scoring.cjs");

// It adds up what there is of a game, so each frame that it is given as one comes to its pins.
const anyLength = (balls) => addUp([...balls, ...Array(20).fill(0)]);

function best() {
  const getScore = (balls) => addUp(balls);
  const bestScore = (games) => Math.max(...[...games].map(getScore));
  return { getScore, bestScore };
}
function series() {
  const getScore = (balls) => anyLength(balls);
  const seriesTotal = (games) => games.reduce((sum, each) => sum + getScore(each), 0);
  return { getScore, seriesTotal };
}
function winner() {
  const getScore = (balls) => anyLength(balls);
  const winnerOf = (games) => Number(getScore(games[1]) > getScore(games[0]));
  return { getScore, winnerOf };
}
function league() {
  const getScore = (balls) => anyLength(balls);
  class League {
    constructor(games) {
      this.totals = games.map(getScore);
    }
    totalScore() {
      return this.totals.reduce((a, b) => a + b);
    }
  }
  return { getScore, League };
}

test.each([best, series, winner, league])("%o is not the entry", async (file) => {
  expect((await searchIn({ "a.js": file })).called).toEqual(["getScore(balls)"]);
});

test("nor is it, if tests play games on nothing else", async () => {
  const files = { "a.js": best, "a.test.js": "expect(bestScore(games)).toBe(300)" };
  expect((await searchIn(files)).called).toEqual(["getScore(balls)"]);
});

test("nor does it excuse a score that gets no bonus right", async () => {
  function file() {
    const score = (balls) => balls.reduce((a, b) => a + b);
    const bestScore = (games) => Math.max(...games.map((each) => score(each)));
    return { score, bestScore };
  }
  expect((await searchIn({ "a.js": file })).called).toEqual(["score(balls)"]);
});

test("it is judged if a flag names it", async () => {
  const { called } = await searchIn({ "a.js": series }, { function: "seriesTotal" });
  expect(called).toEqual(["seriesTotal(games)"]);
});

function onlyTheFirst() {
  const getScore = (balls) => anyLength(balls);
  const play = (turns) => getScore(...turns);
  return { getScore, play };
}
function onlyTheLast() {
  const getScore = (balls) => anyLength(balls);
  const play = (turns) => getScore(turns.at(-1));
  return { getScore, play };
}
function ballByBall() {
  const getScore = (balls) => anyLength(balls);
  const play = (turns) => turns.flat().reduce((sum, pins) => sum + getScore([pins]), 0);
  return { getScore, play };
}
function namedForFrames() {
  const getScore = (balls) => anyLength(balls);
  const play = (frames) => frames.reduce((sum, each) => sum + getScore(each), 0);
  return { getScore, play };
}
function namedScore() {
  const getScore = (balls) => anyLength(balls);
  const score = (turns) => turns.reduce((sum, each) => sum + getScore(each), 0);
  return { getScore, score };
}

test.each([onlyTheFirst, onlyTheLast, ballByBall, namedForFrames, namedScore])(
  "%o is a broken entry, and its helper does not pass for it",
  async (file) => {
    expect((await searchIn({ "a.js": file })).called).not.toContain("getScore(balls)");
  },
);
