// Each load that fails costs a process, so a search must not go on making them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { questionOf } from "../src/games/spellings.js";
import { CannotLoad } from "../src/languages/driver.js";
import { Clock } from "../src/process/clock.js";
import { OPEN } from "../src/search/samples.js";
import { Trials } from "../src/search/trials.js";
import { openPath } from "../src/solutions/source/open.js";
import { readingsOf } from "../src/solutions/source/readings.js";
import { folder, PATIENT } from "./kata.js";
import { GAMES } from "./solutions.js";

describe("a search stops after", () => {
  const REPLY = { members: [], answer: { kind: "number", value: 0 } };
  const refuse = () => Promise.reject(new CannotLoad({ kind: "exception", text: "TypeError" }));

  /** How many calls are tried, if each costs a load that fails. */
  async function callsTried(reply, args) {
    const trials = new Trials(new Clock(PATIENT));
    const runner = {
      failedLoads: 0,
      carryOut() {
        this.failedLoads++;
        return reply();
      },
    };
    let count = 0;
    for (; !trials.areOver; count++) {
      const steps = [{ member: { id: `member${count}` }, args }];
      await trials.inspect({ runner }, { target: "game.js", steps });
    }
    return count;
  }

  test("500 trials of code that loads once in each process", async () => {
    expect(await callsTried(async () => [REPLY], [])).toBe(500);
  });

  test("10 in which a file does not load, though it has before", async () => {
    expect(await callsTried(refuse, [])).toBe(10);
  });

  test("500 in which two files do not load together", async () => {
    const frame = { kind: "made", call: { target: "frame.js", steps: [] } };
    expect(await callsTried(refuse, [frame])).toBe(500);
  });
});

test("a file that stops loading once it is picked is named, with its error", async () => {
  const [path, clock] = [folder(GAMES.JavaScript()), new Clock(PATIENT)];
  const opened = await openPath(path, clock);
  onTestFinished(opened.close);
  const [{ solution }] = await readingsOf(opened, {}, clock);

  writeFileSync(join(path, "game.js"), 'throw new RangeError("no eleventh frame");');
  const question = questionOf(solution.spellings[0], OPEN.cells);
  await expect(solution.askAnew([question], { clock, deaths: 1 })).rejects.toThrow(
    /^game.js loads only some of the time, .* RangeError: no eleventh frame/,
  );
  expect(opened.projects[0].codes[0].runner.failedLoads).toBe(1);
});
