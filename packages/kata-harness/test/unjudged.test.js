// Where a report points, when no call can be judged.
import { describe, expect, test } from "vitest";
import { refusal, reportIn } from "./kata.js";

const FRAME = `export class Frame {
  pins = 0;
  roll(pins) { if (pins > 10 - this.pins) throw new Error("too many"); this.pins += pins; }
  score() { return this.pins; }
  isStrike() { return this.pins === 10; }
}`;
const GAME = `import { Frame } from "./frame.js";
export class Game {
  frames = [new Frame()];
  tally() { return this.frames.reduce((sum, frame) => sum + frame.score(), 0); }
}`;
const LEAGUE = `import { Game } from "./game.js";
export class League { games = [new Game()]; totalScore() { return this.games[0].tally(); } }`;
const PROJECT = { "frame.js": FRAME, "game.js": GAME };

const refusalOf = (files, wishes) => reportIn(files, ".", wishes).catch(({ message }) => message);
const placeIn = (message) => /add this to the end of (\S+),/.exec(message)?.[1];

describe("the function to fill in goes", () => {
  test("with the game, and not with the frame that it is built on", async () => {
    expect(placeIn(await refusalOf(PROJECT))).toBe("game.js");
  });

  test("there too if the game has no call at all, and is built on the frame through another file", async () => {
    const files = {
      "turn.js": FRAME,
      "row.js": 'import { Frame } from "./turn.js"; export class Row { frames = [new Frame()]; }',
      "game.js": `import { Row } from "./row.js";
        export class Game { row = new Row(); total() { return this.row.frames[0].score(); } }`,
    };
    expect(placeIn(await refusalOf(files))).toBe("game.js");
  });

  test("there too if the game is given its frames, and never names their class", async () => {
    const game = GAME.replace(/^import.*/, "").replace("new Frame()", "");
    expect(placeIn(await refusalOf({ ...PROJECT, "game.js": game }))).toBe("game.js");
  });

  test("with the game that tests play, and not with the league above it", async () => {
    const files = {
      ...PROJECT,
      "league.js": LEAGUE,
      "a.test.js": 'import { Game } from "./game.js"; expect(perfect(new Game())).toBe(300)',
    };
    expect(placeIn(await refusalOf(files))).toBe("game.js");
  });

  test("with the game, and not with what only prints it", async () => {
    const view = `import { Game } from "./game.js";
      export function showScore() { console.log(new Game().tally()); }`;
    expect(placeIn(await refusalOf({ ...PROJECT, "view.js": view }))).toBe("game.js");
  });

  test("with the function that a flag names", async () => {
    const message = await refusalOf(PROJECT, { function: "Frame.isStrike" });
    expect(placeIn(message)).toBe("frame.js");
  });
});

describe("the first call that is shown", () => {
  const WITH_A_CALL = GAME.replace("tally()", "enter(visit) { return visit.first.pins; } tally()");

  test("is the game's, and not the frame's", async () => {
    const message = await refusalOf({ ...PROJECT, "game.js": WITH_A_CALL });
    expect(message).toMatch(/worth 44:\n {2}game\.js: /);
    expect(message).not.toContain("Frame.score gets no bonus right");
  });

  test("is the frame's, if only that adds up a game", async () => {
    const adding = FRAME.replace(/if .*"\); /, "");
    const message = await refusalOf({ "frame.js": adding, "game.js": WITH_A_CALL });
    expect(message).toMatch(/worth 44:\n {2}frame\.js: .* gave 44\n/);
    expect(placeIn(message)).toBe("game.js");
  });
});

test.each([
  [{}, "There is no solution in this folder. "],
  [{ "main.go": "// bowling" }, "This folder is in Go, "],
  [PROJECT, "Cannot tell how to call the solution in this folder, "],
])("a path that is a lone dot is put in words: %#", (files, start) => {
  expect(refusal(["."], files).slice(0, start.length)).toBe(start);
});

test("a flag that names what cannot be called is told so, and not the doubt about another call", async () => {
  const source = `function hidden(balls) {}
    export class Game {
      pins = 0;
      roll(pins) { this.pins += pins === "strike" ? 20 : pins; }
      score() { return this.pins; }
    }`;
  expect(await refusalOf({ "game.js": source })).toContain("Game.score gets no bonus right");
  const message = await refusalOf({ "game.js": source }, { function: "hidden" });
  expect(message).toMatch(/^hidden in .* cannot be used like that.*\n\nFor a game/);
});
