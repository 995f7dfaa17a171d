import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";
import { GAMES } from "./solutions.js";

const RIGHT = GAMES.JavaScript()["game.js"];
const UNBEGUN = "export class Game { roll(pins) {} score() { return 0; } }";
const TEST = "game = new Game(); game.roll(1); expect(game.score()).toBe(1)";

describe("of two files with the same class, the tests mean", () => {
  test.each([
    ["the nearer, however deep", "kata/test/js/a.js", "kata/model/js/game.js", "game.js"],
    ["the one that they are named for", "Kata.Tests/a.js", "Kata/game.js", "answer/game.js"],
    ["no copy in a folder", "test/a.js", "src/game.js", "src/old/game.js"],
    ["no copy beside it", "spec/a.js", "game.js", "game copy.js"],
    ["a copy that they are named for", "game_v2_spec.js", "game_v2.js", "game_v1.js"],
    ["the one where source is kept", "tests/a.js", "src/kata/game.js", "solution/game.js"],
  ])("%s", async (_, tests, meant, other) => {
    const files = {
      [other]: RIGHT,
      [meant]: UNBEGUN,
      [tests]: TEST,
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: meant });
  });

  test("the one that they import, though both are default exports", async () => {
    const files = {
      "backup/game.js": RIGHT.replace("export", "export default"),
      "game.js": UNBEGUN.replace("export", "export default"),
      "test/a.js": 'import Lane from "../game.js"; new Lane().roll(1).score()',
    };
    expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: false, file: "game.js" });
  });

  test("either, where only their depth differs", async () => {
    const wrong = GAMES.JavaScript("if (pins === 9) pins = 8")["game.js"];
    const files = { "backup/game.js": RIGHT, "core/model/game.js": wrong, "tests/a.js": TEST };
    await expect(reportIn(files, ".")).rejects.toThrow("holds more than one solution");
  });
});
