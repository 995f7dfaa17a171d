// What is the solution? Structure decides, and not how well it scores.
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { gameScoredBy, searchIn } from "./fake-project.js";

const { addUp, addUpLine } = createRequire(import.meta.url)("./fixtures/calls/scoring.cjs");
const BY_BALL = "new Game(), roll(pins) for each ball, score()";

const game = gameScoredBy(addUp);

function twoScorers() {
  const count = (line) => addUpLine(line);
  const tally = (line) => addUpLine(line);
  const Card = {
    tally: (marks) => addUpLine(marks),
  };
  return { count, tally, Card };
}

describe("a flag comes first", () => {
  test.each([
    ["count", "count(line)"],
    ["tally", "tally(line)"],
    ["Card.tally", "Card.tally(marks)"],
    ["Card", "Card.tally(marks)"],
  ])("--function %s names %s", async (name, called) => {
    const files = { "a.js": twoScorers, "a.test.js": "expect(count(line)).toBe(300)" };
    expect((await searchIn(files, { function: name })).called).toEqual([called]);
  });

  test("--roll names the ball method", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        slip(pins) {
          this.balls.push(pins || 1);
        }
        score() {
          return addUp(this.balls);
        }
      }
      return { Game };
    }
    expect((await searchIn({ "a.js": file }, { roll: "slip" })).called).toEqual([
      "new Game(), slip(pins) for each ball, score()",
    ]);
  });

  test("a function that is named like a test is run only if a flag names it", async () => {
    function file() {
      const testScore = (line) => addUpLine(line);
      return { testScore };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual([]);
    expect((await searchIn({ "a.js": file }, { function: "testScore" })).called).toEqual([
      "testScore(line)",
    ]);
  });

  test("--spelling picks what takes that spelling", async () => {
    function file() {
      const sum = (balls) => addUp(balls);
      const score = (line) => sum(line.split(" ").map(Number));
      return { sum, score };
    }
    expect((await searchIn({ "a.js": file }, { spelling: "pins" })).called).toEqual(["sum(balls)"]);
  });
});

describe("then the tests", () => {
  test("by the members that they name, in any human language", async () => {
    const files = {
      "a.js": twoScorers,
      "a.test.js": 'it("count", () => pruefe(tally(zeile)))',
    };
    expect((await searchIn(files)).called).toEqual(["tally(line)"]);
  });

  test("by the file that they import, over a draft with the same names", async () => {
    const test = 'import { Game } from "./final.js"; game = new Game(); game.roll(1); game.score()';
    expect(await searchIn({ "draft.js": game, "final.js": game, "a.test.js": test })).toMatchObject(
      {
        file: "final.js",
        called: [BY_BALL],
      },
    );
  });

  test("a draft is not judged in place of a tested file that we cannot call", async () => {
    function final() {
      const tally = (sheet) => sheet.rows.total;
      return { tally };
    }
    const test = 'import { tally } from "./final.js"; expect(tally(sheet)).toBe(300)';
    expect(
      await searchIn({ "draft.js": game, "final.js": final, "a.test.js": test }),
    ).toMatchObject({
      called: [],
      doubt: expect.stringContaining("The tests are of tally in final.js"),
    });
  });

  describe("by the read that they ask for, over a right one that they never name", () => {
    function file() {
      class Game {
        balls = [];
        play(pins) {
          this.balls.push(pins);
        }
        score() {
          return this.balls.reduce((sum, pins) => sum + pins);
        }
        getScore() {
          return this.balls.reduce((a, b) => a + b);
        }
        puntos() {}
        total() {
          return 0;
        }
        result() {
          return addUp(this.balls);
        }
      }
      return { Game };
    }
    const expecting = (expectation) =>
      searchIn({ "a.js": file, "a.test.js": `game = new Game(); game.play(1); ${expectation}` });

    test.each([
      ["has the kata's name", "score"],
      ["is a stub with a name like it", "total"],
    ])("which is judged, if it %s", async (_, read) => {
      expect((await expecting(`expect(game.${read}()).toBe(1)`)).called).toEqual([
        `new Game(), play(pins) for each ball, ${read}()`,
      ]);
    });

    test("even in a spec that names the class only by being named after it", async () => {
      const spec = "class GameSpec { it_adds() { this.play(1); this.score().shouldBe(1); } }";
      expect((await searchIn({ "a.js": file, "a.spec.js": spec })).called).toEqual([
        "new Game(), play(pins) for each ball, score()",
      ]);
    });

    test.each(["getScore", "puntos"])("and as %s keeps the other from passing", async (read) => {
      expect(await expecting(`expect(game.${read}()).toBe(300)`)).toMatchObject({
        called: [],
        doubt: `The tests are of Game.${read}, but no call of that got a bonus right.`,
      });
    });

    test.each([
      ["they may only count pins with it", "expect(game.getScore()).toBe(1)"],
      ["they name both", "expect(game.score()).toBe(1); expect(game.result()).toBe(300)"],
    ])("but not if %s", async (_, expectation) => {
      expect((await expecting(expectation)).called).toEqual([
        "new Game(), play(pins) for each ball, result()",
      ]);
    });
  });

  test("by a stub that they ask for, though a right read has a word of its name", async () => {
    function file() {
      class Game {
        balls = [];
        play(pins) {
          this.balls.push(pins);
        }
        puntos() {}
        result() {
          return { puntos: addUp(this.balls) }.puntos;
        }
      }
      return { Game };
    }
    const test = "game = new Game(); game.play(1); expect(game.puntos()).toBe(300)";
    expect((await searchIn({ "a.js": file, "a.test.js": test })).called).toEqual([]);
  });

  test("but not by a field in which they see the pins counted, though it has the kata's name", async () => {
    function file() {
      class Game {
        balls = [];
        score = 0;
        roll(pins) {
          this.balls.push(pins);
          this.score += pins;
        }
        result() {
          return addUp(this.balls);
        }
      }
      return { Game };
    }
    const test = "game = new Game(); game.roll(1); expect(game.score).toBe(1)";
    expect((await searchIn({ "a.js": file, "a.test.js": test })).called).toEqual([
      "new Game(), roll(pins) for each ball, result()",
    ]);
  });

  describe("by the field of a result that they read,", () => {
    const file = gameScoredBy((balls) => ({
      best: addUp(balls),
      felled: balls.reduce((sum, pins) => sum + pins),
      total: Math.min(addUp(balls), 200),
    }));

    test.each([
      ["though another scores better", "game.score().total", "total"],
      ["even in quotes", 'game.score()["total"]', "total"],
      ["though another is better named", "game.score().best", "best"],
      ["unless it knows no bonus", "game.score().felled", "total"],
    ])("%s", async (_, read, field) => {
      const test = `game = new Game(); game.roll(9); expect(${read}).toBe(90)`;
      expect((await searchIn({ "a.js": file, "a.test.js": test })).called).toEqual([
        `${BY_BALL}, ${field}`,
      ]);
    });
  });

  test("by the games that they spell, even in a row with its total", async () => {
    function file() {
      const score = (line) => addUpLine(line.replaceAll("|", ""));
      return { score };
    }
    const test = 'check(score, "X|X|X|X|X|X|X|X|X|X||XX, 300")';
    expect((await searchIn({ "a.js": file })).spelling).toBe("kata");
    expect((await searchIn({ "a.js": file, "a.test.js": test })).spelling).toBe("pipes");
  });
});

describe("a class of tests in the solution's file", () => {
  test("is not the entry, for a helper that wraps the solution", async () => {
    function file() {
      const { Game } = game();
      class GameTest {
        scoreOf(balls) {
          const played = new Game();
          for (const pins of balls) played.roll(pins);
          return played.score();
        }
        testGutter() {}
      }
      return { GameTest };
    }
    expect((await searchIn({ "game.js": game, "all.js": file })).called).toEqual([BY_BALL]);
  });

  test("is the entry, if the solution is written there", async () => {
    function file() {
      const total = (balls) => balls.reduce((sum, pins) => sum + pins, 0);
      class GameTest {
        score(balls) {
          return total(balls) && addUp(balls);
        }
        testGutter() {}
      }
      return { total, GameTest };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual(["new GameTest(), score(balls)"]);
  });

  test("is not told by its name alone", async () => {
    function file() {
      const sum = (line) => addUpLine(line);
      class BowlingTest {
        score(line) {
          return sum(line.replace("/", "5"));
        }
      }
      return { sum, BowlingTest };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual(["new BowlingTest(), score(line)"]);
  });
});

describe("then what nothing else uses", () => {
  test("a function that forgets to return is judged, and not its right helper", async () => {
    function file() {
      const sum = (line) => addUpLine(line);
      function score(line) {
        sum(line);
      }
      return { sum, score };
    }
    expect(await searchIn({ "a.js": file })).toMatchObject({
      called: ["score(line)"],
      others: ["sum(line)"],
    });
  });

  test("a roll that loses the ball is judged, and not its right helper", async () => {
    function file() {
      const sum = (balls) => addUp(balls);
      class Game {
        roll(pins) {
          this.balls = [pins];
        }
        score() {
          return sum(this.balls);
        }
      }
      return { sum, Game };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual([BY_BALL]);
  });

  test("a helper that a roll hands back is not read in place of a broken score", async () => {
    function file() {
      class Sheet {
        balls = [];
        add(pins) {
          this.balls.push(pins);
          return this.balls;
        }
        sum() {
          return addUp(this.balls);
        }
      }
      class Game {
        #sheet = new Sheet();
        roll(pins) {
          return this.#sheet.add(pins);
        }
        score() {
          this.#sheet.sum();
        }
      }
      return { Sheet, Game };
    }
    const files = { "a.js": file, "a.test.js": "new Game().roll(10); expect(score()).toBe(300)" };
    expect((await searchIn(files)).called).toEqual([BY_BALL]);
  });

  test("nor in place of a broken roll that gives back its argument", async () => {
    function file() {
      class Sheet {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        total() {
          return addUp(this.balls);
        }
      }
      class Game {
        #sheet = new Sheet();
        bowl(pins) {
          this.#sheet.roll(pins === 10 ? 0 : pins);
          return pins;
        }
        total() {
          return this.#sheet.total();
        }
      }
      return { Sheet, Game };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual([
      "new Game(), bowl(pins) for each ball, total()",
    ]);
  });

  test("a variable that has a function's name is no use of it", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        score() {
          const score = addUp(this.balls);
          return score;
        }
      }
      function score(balls) {
        const game = new Game();
        for (const pins of balls) game.roll(pins);
        game.score();
      }
      return { Game, score };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual(["score(balls)"]);
  });

  test("a right helper behind an entry that we cannot call is not judged", async () => {
    function file() {
      const sum = (balls) => addUp(balls);
      const play = (sheet, rules) => sum(rules.read(sheet));
      return { sum, play };
    }
    expect(await searchIn({ "a.js": file })).toMatchObject({
      called: [],
      doubt: expect.stringContaining("play uses sum"),
    });
  });

  test("nor is one that the entry is given, and never names", async () => {
    function file() {
      class Sheet {
        balls = [];
        add(pins) {
          this.balls.push(pins);
        }
        score() {
          return addUp(this.balls);
        }
      }
      class Game {
        constructor(keeper) {
          this.keeper = keeper;
        }
        roll(pins) {
          this.keeper.add(pins);
        }
        score() {
          this.keeper.score();
        }
      }
      return { Sheet, Game };
    }
    expect(await searchIn({ "a.js": file })).toMatchObject({
      called: [],
      doubt: expect.stringContaining("Game.score uses Sheet.score"),
    });
  });

  test("nor is one with better names, if only the entry is tested", async () => {
    function file() {
      class Rules {
        score(balls) {
          return addUp(balls);
        }
      }
      class Card {
        points(reader) {
          return new Rules().score(reader.read(this.marks));
        }
      }
      return { Rules, Card };
    }
    const tests = "expect(new Card(Rules).points(reader)).toBe(300)";
    expect((await searchIn({ "a.js": file })).called).toEqual(["new Rules(), score(balls)"]);
    expect((await searchIn({ "a.js": file, "a.test.js": tests })).called).toEqual([]);
  });

  test("a main, a printer and a yes-or-no question are no scorers", async () => {
    function file() {
      const sum = (line) => addUpLine(line);
      const isPerfect = (line) => sum(line) === 300;
      const caption = (line) => `You got ${sum(line)}`;
      function show(line, quiet = true) {
        if (!quiet) console.log(sum(line));
      }
      function main(line) {
        sum(line);
      }
      return { sum, isPerfect, caption, show, main };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual(["sum(line)"]);
  });

  test("nor is a match that uses a game with the kata's names", async () => {
    function match() {
      const { Game } = game();
      class Match {
        games = [new Game(), new Game()];
        winner(names) {
          return names[Number(this.games[1].score() > this.games[0].score())];
        }
      }
      return { Match };
    }
    expect((await searchIn({ "game.js": game, "match.js": match })).called).toEqual([BY_BALL]);
  });
});

test("a figure that is worked out from the score is not the entry", async () => {
  function file() {
    const score = (line) => addUpLine(line);
    const withHandicap = (line) => score(line) + 20;
    const capped = (line) => Math.min(score(line), 200);
    return { score, withHandicap, capped };
  }
  expect((await searchIn({ "a.js": file })).called).toEqual(["score(line)"]);
});

describe("then the kata's names", () => {
  test("a stub with them is judged, beside a right function that it does not use", async () => {
    function file() {
      const score = (_line) => 0;
      const tally = (line) => addUpLine(line);
      return { score, tally };
    }
    expect(await searchIn({ "a.js": file })).toMatchObject({
      called: ["score(_line)"],
      others: ["tally(line)"],
    });
  });

  test("but a sum of the pins is not, beside a read of the same game that knows the bonuses", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        score() {
          return this.balls.reduce((a, b) => a + b);
        }
        result() {
          return addUp(this.balls);
        }
      }
      return { Game };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual([
      "new Game(), roll(pins) for each ball, result()",
    ]);
  });
});

describe("among equals", () => {
  test("ball by ball comes before text, and text before lists", async () => {
    function file() {
      const ofList = (balls) => addUp(balls);
      const ofText = (line) => addUpLine(line);
      return { ofList, ofText };
    }
    function lane() {
      class Lane {
        balls = [];
        knock(pins) {
          this.balls.push(pins);
        }
        points() {
          return addUp(this.balls);
        }
      }
      return { Lane };
    }
    expect(await searchIn({ "a.js": file })).toMatchObject({
      called: ["ofText(line)"],
      others: ["ofList(balls)"],
    });
    expect((await searchIn({ "a.js": file, "b.js": lane })).file).toBe("b.js");
  });

  test("where nothing chooses, all are kept", async () => {
    expect((await searchIn({ "a.js": game, "b.js": game })).called).toEqual([BY_BALL, BY_BALL]);
  });
});

test("a result's hash code is no rival of its own read", async () => {
  function file() {
    const score = (line) => ({ hashCode: () => addUpLine(line), value: () => addUpLine(line) });
    return { score };
  }
  expect((await searchIn({ "a.js": file })).called).toEqual(["score(line), value()"]);
});
