// A game may nearly work without its start: it goes on past the tenth, say, or is right only the first time.
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { hang, searchIn } from "./fake-project.js";
import { local, QUICK, reportIn } from "./kata.js";

const { addUp } = createRequire(import.meta.url)("./fixtures/calls/scoring.cjs");
const addUpTo = (frames, balls) => addUp(balls) + (frames === 10 ? 0 : (balls[20] ?? 0));
const PERFECT = "for (const pins of strikes) game.roll(pins); expect(game.score()).toBe(300);";

function started() {
  class Game {
    balls = [];
    start() {
      this.frames = 10;
    }
    roll(pins) {
      this.balls.push(pins);
      this.total = addUpTo(this.frames, this.balls);
    }
    score() {
      return this.total;
    }
  }
  return { Game };
}

async function calledIn(file, test) {
  return (await searchIn({ "game.js": file, ...(test && { "game.test.js": test }) })).called;
}

describe("a start", () => {
  test.each([
    ["there are no tests", undefined],
    ["tests take it", `game = new Game(); game.start(); ${PERFECT}`],
  ])("is taken, if %s", async (_, test) => {
    expect(await calledIn(started, test)).toEqual([
      "new Game(), start(), roll(pins) for each ball, score()",
    ]);
  });

  test("does not hide a mistake, if tests do without it", async () => {
    expect(await calledIn(started, `game = new Game(); ${PERFECT}`)).toEqual([
      "new Game(), roll(pins) for each ball, score()",
    ]);
  });
});

describe("a constructor", () => {
  test("is given ten frames, though it nearly works with a name", async () => {
    function file() {
      class Game {
        balls = [];
        constructor(frames) {
          this.frames = frames;
        }
        roll(pins) {
          this.balls.push(pins);
        }
        score() {
          return addUpTo(this.frames, this.balls);
        }
      }
      return { Game };
    }
    expect(await calledIn(file)).toEqual(["new Game(10), roll(pins) for each ball, score()"]);
  });

  test("is left its own default, though that is wrong", async () => {
    function file() {
      class Game {
        balls = [];
        constructor(frames = 11) {
          this.frames = frames;
        }
        roll(pins) {
          this.balls.push(pins);
        }
        score() {
          return addUpTo(this.frames, this.balls);
        }
      }
      return { Game };
    }
    expect(await calledIn(file)).toEqual(["new Game(), roll(pins) for each ball, score()"]);
  });
});

test("a wrong default is left too, where the balls are spread", async () => {
  function file() {
    class Game {
      constructor(frames = 11) {
        this.frames = frames;
      }
      score(...balls) {
        if (balls.some(Array.isArray)) throw new Error("A ball is a count");
        return addUpTo(this.frames, balls);
      }
    }
    return { Game };
  }
  expect(await calledIn(file)).toEqual(["new Game(), score(...balls)"]);
});

describe("ten is given, where no type asks for a number, to", () => {
  test("a start", async () => {
    function file() {
      class Game {
        balls = [];
        start(frames) {
          this.frames = frames;
        }
        roll(pins) {
          this.balls.push(pins);
        }
        score() {
          return addUpTo(this.frames, this.balls);
        }
      }
      return { Game };
    }
    expect(await calledIn(file)).toEqual([
      "new Game(), start(10), roll(pins) for each ball, score()",
    ]);
  });

  test("a read", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        score(frames) {
          return addUpTo(frames, this.balls);
        }
      }
      return { Game };
    }
    expect(await calledIn(file)).toEqual(["new Game(), roll(pins) for each ball, score(10)"]);
  });

  test("a function of the whole game", async () => {
    function file() {
      const score = (balls, frames) => addUpTo(frames, balls);
      return { score };
    }
    expect(await calledIn(file)).toEqual(["score(balls, 10)"]);
  });
});

describe("a class whose games share their balls", () => {
  const source = `const { addUp } = require(${JSON.stringify(local("fixtures/calls/scoring.cjs"))});
    let balls = [];
    class Game {
      reset() { balls = []; }
      roll(pins) { balls.push(pins); }
      score() { return addUp(balls); }
    }
    module.exports = { Game };`;
  const reportWith = (test) => reportIn({ "game.js": source, "game.test.js": test }, ".", QUICK);

  test("is reset before each, if its tests do that", async () => {
    expect(await reportWith(`game = new Game(); game.reset(); ${PERFECT}`)).toMatchObject({
      ok: true,
      called: "new Game(), reset(), roll(pins) for each ball, score()",
    });
  });

  test("is told that it carries state, if they do not", async () => {
    const { failures } = await reportWith(`game = new Game(); ${PERFECT}`);
    expect(failures).toMatchObject([{ rule: expect.stringMatching(/^State/) }]);
  });
});

test("a game that hangs is not played again with each step that could reset it", async () => {
  function file() {
    class Game {
      balls = [];
      roll(pins) {
        this.balls.push(pins);
      }
      tidy() {}
      show() {}
      score() {
        return this.balls[0] === 4 ? hang() : addUp(this.balls);
      }
    }
    return { Game };
  }
  const test = `game = new Game(); game.tidy(); game.show(); ${PERFECT}`;
  expect((await searchIn({ "game.js": file, "game.test.js": test })).hangs).toBe(1);
});
