// Solutions that do not always give one game the same score.
import { score } from "@tenpin/core";
import { describe, expect, test } from "vitest";
import { diagnose } from "../src/diagnosis/diagnose.js";
import { gameOf, wholeGame } from "../src/games/cells.js";
import { checkProgram } from "./fake-program.js";
import { local, QUICK, reportIn } from "./kata.js";

const FROM_RUN_TO_RUN = { rule: expect.stringMatching(/^Scores change from run to run/) };
const STATE = { rule: expect.stringMatching(/^State is carried/) };
const AS_KATA = { spelling: "kata", ...QUICK };

describe("a program", () => {
  test.each([{}, { forEach: true }])(
    "whose total starts from something else in each run is not told of state, if %j",
    async (habit) => {
      let garbage = 0;
      const answer = (line, at) => {
        if (at === 0) garbage += 1000;
        return garbage + score(line);
      };
      expect(await checkProgram({ answer, ...habit }, AS_KATA)).toMatchObject({
        ok: false,
        failures: [FROM_RUN_TO_RUN],
      });
    },
  );
});

test("the earlier game that is shown is one that changes the answer", async () => {
  const game = wholeGame("--");
  const number = (value) => ({ kind: "number", value });
  // It is one out in any case, and two out after a perfect game.
  const ask = async (games) =>
    games.map(({ total }, at) => number(total + (games[at - 1]?.total === 300 ? 2 : 1)));
  const patient = { ask, askInFull: ask, askAnew: ask, cheap: true };
  const [{ earlier, answer }] = await diagnose([{ game, answer: number(2) }], patient);
  expect([gameOf(earlier).total, answer.value]).toEqual([300, 2]);
});

describe("source code that adds", () => {
  const scoring = JSON.stringify(local("fixtures/calls/scoring.cjs"));
  async function failuresWith(total) {
    const source = `const { addUp } = require(${scoring});
      class Game {
        balls = [];
        roll(pins) { this.balls.push(pins); }
        score() { return ${total}; }
      }
      module.exports = { Game };`;
    return (await reportIn({ "game.js": source }, ".", QUICK)).failures;
  }

  test("something else to a perfect game each time is not told of state, and gets no test", async () => {
    const extra = "(addUp(this.balls) === 300 ? Number(process.hrtime.bigint() / 1000n) : 0)";
    const failures = await failuresWith(`addUp(this.balls) + ${extra}`);
    expect(failures).toMatchObject([FROM_RUN_TO_RUN]);
    expect(failures[0]).not.toHaveProperty("test");
  });

  test("a count of its games is told of state, even if that outlasts a load", async () => {
    const failures = await failuresWith(
      "(process.games = (process.games ?? -1) + 1) + addUp(this.balls)",
    );
    expect(failures).toMatchObject([{ ...STATE, test: expect.stringContaining("game2") }]);
  });

  test("to a total that outlasts a load is shown what a new process gives", async () => {
    const total = "process.total = (process.total ?? 0) + addUp(this.balls)";
    expect(await failuresWith(total)).toMatchObject([{ ...STATE, expected: 0, got: 1 }]);
  });
});
