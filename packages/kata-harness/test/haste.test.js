import { describe, expect, test } from "vitest";
import { withoutHaste } from "../src/check/haste.js";
import { checkSolution } from "../src/check/outcome.js";
import { cellsOf, wholeGame } from "../src/games/cells.js";
import { spellingNamed, WHOLE_GAME_SPELLINGS } from "../src/games/spellings.js";
import { Clock } from "../src/process/clock.js";
import { padUnasked } from "../src/solutions/solution.js";
import { FakeMachine } from "./fake-machine.js";

/** A search in which twelve trials time out, unless `needs` gives the time in which one ends. */
async function searchWith(needs, failure) {
  const retried = [];
  const clock = new Clock(5000);
  clock.sawWait(10);
  const outcome = await withoutHaste(clock, async (by) => {
    if (by !== clock) return { ok: true };
    for (let trial = 0; trial < 12; trial++) {
      clock.sawHang(clock.limit, async (limit) => {
        retried.push(limit);
        return limit < (needs[trial] ?? Infinity);
      });
    }
    if (failure) return failure;
    throw new Error("not judged");
  }).catch(({ message }) => message);
  return { outcome, retried };
}

describe("a search that finds nothing, and has cut trials short,", () => {
  test("stands once the first has had the full time, and eight more a fifth", async () => {
    expect(await searchWith({})).toEqual({
      outcome: "not judged",
      retried: [5000, ...Array(8).fill(1020)],
    });
  });

  test("is made again if one of them ends with that", async () => {
    expect(await searchWith({ 8: 900 })).toMatchObject({ outcome: { ok: true } });
  });
});

describe("an endless loop that has had the full time", () => {
  const loopAt = (marks) => ({
    ok: false,
    provesHang: true,
    choices: ["kata", "sheet", "compact", "pipes"].map(spellingNamed),
    findings: [{ cells: cellsOf(wholeGame(marks)), expected: 0 }],
  });

  test("stands at once, if it needs a strike", async () => {
    const failure = loopAt("X");
    expect(await searchWith({ 1: 900 }, failure)).toEqual({ outcome: failure, retried: [] });
  });

  test("in open frames stands once each layout has been tried again", async () => {
    const failure = loopAt("--");
    expect(await searchWith({}, failure)).toEqual({
      outcome: failure,
      retried: [5000, 1020, 1020],
    });
  });

  test("does not, if the solution is only slow in one of them", async () => {
    expect((await searchWith({ 2: 900 }, loopAt("--"))).outcome).toEqual({ ok: true });
  });
});

test("source code that loops at any game has its proof and all its retries within three time-outs", async () => {
  const machine = new FakeMachine(2);
  const waits = [];
  const hangFor = (lasts) => {
    waits.push(lasts);
    return machine.run(() => ({ lasts, result: true }));
  };
  async function ask(questions, { clock, deaths }) {
    const asked = questions.slice(0, deaths);
    for (const _ of asked) {
      const { limit } = clock;
      await hangFor(limit);
      clock.sawHang(limit, hangFor);
    }
    const answers = asked.map(() => ({ kind: "hang", text: "timed out" }));
    return padUnasked(answers, questions);
  }
  const solution = { identity: {}, spellings: WHOLE_GAME_SPELLINGS, cheap: true, ask };
  const clock = new Clock(5000);
  clock.sawWait(10);

  await machine.host(() => withoutHaste(clock, (by) => checkSolution(solution, {}, by)));
  expect(waits.slice(-10)).toEqual([5000, 5000, ...Array(8).fill(1020)]);
  expect(machine.now).toBeLessThan(3 * 5000);
});
