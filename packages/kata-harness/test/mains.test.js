// Of scorers that nothing else tells apart, the project's own program may call one.
import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";
import { GAMES, SUM_BALLS } from "./solutions.js";

const RIGHT = GAMES.JavaScript()["game.js"];
const WRONG = GAMES.JavaScript("pins = Math.min(pins, 9)")["game.js"];
const asDraft = (text) => text.replace("Game", "Draft");

const play = (name) => `const game = new ${name}(); for (let at = 0; at < 12; at++) game.roll(10);`;
const mainFor = (name) => `function main() { ${play(name)} console.log(game.score()); }`;
const MAIN = `import { Game } from "./src/game.js"; ${mainFor("Game")}`;

describe.each([
  ["passes", RIGHT, WRONG, true],
  ["fails", WRONG, RIGHT, false],
])("the class that a program calls %s,", (_, game, draft, ok) => {
  const called = expect.stringContaining("Game");

  test("whatever a draft in another file does", async () => {
    const files = { "src/game.js": game, "first/draft.js": asDraft(draft), "cli.js": MAIN };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok, called });
  });

  test("whatever a draft in the same file does", async () => {
    const files = { "game.js": [asDraft(draft), game, mainFor("Game")].join("\n") };
    expect(await reportIn(files, "game.js", QUICK)).toMatchObject({ ok, called });
  });
});

describe("nothing chooses between two classes", () => {
  const testOf = (name) => `${play(name)} expect(game.score()).toBe(300);`;

  test.each(
    Object.entries({
      "if the program calls both": {
        "cli.js": `${MAIN} ${mainFor("Draft").replace("main", "old")}`,
      },
      "if it is in the file of one": { "src/game.js": `${WRONG}\n${mainFor("Game")}` },
      "if it is in the folder of one": { "src/cli.js": MAIN.replace("./src/", "./") },
      "if what calls one is no program": { "cli.js": MAIN.replace("console.log", "keep") },
      "if both are tested": {
        "cli.js": MAIN,
        "a.test.js": testOf("Game"),
        "b.test.js": testOf("Draft"),
      },
    }),
  )("%s", async (_, more) => {
    const files = { "src/game.js": WRONG, "draft.js": asDraft(RIGHT), ...more };
    await expect(reportIn(files, ".", QUICK)).rejects.toThrow("holds more than one solution");
  });
});

test("a class is not failed for a figure that a program shows, beside a right total", async () => {
  const reads = `shownScore() { const balls = this.balls.map((pins) => Math.min(pins, 9)); ${SUM_BALLS} }
    finalScore() {`;
  const files = {
    "src/game.js": RIGHT.replace("score() {", reads),
    "cli.js": MAIN.replace("score()", "shownScore()"),
  };
  await expect(reportIn(files, ".", QUICK)).rejects.toThrow("holds more than one solution");
});
