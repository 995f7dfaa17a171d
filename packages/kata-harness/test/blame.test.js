// What is proved? A call that gets no bonus right is blamed only if it is beyond doubt.
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { gameScoredBy, hang, searchIn } from "./fake-project.js";

const { addUp } = createRequire(import.meta.url)("./fixtures/calls/scoring.cjs");
const sum = (balls) => balls.reduce((a, b) => a + b, 0);

function adding() {
  class Game {
    pins = 0;
    roll(pins) {
      this.pins += pins;
    }
    score() {
      return this.pins;
    }
  }
  return { Game };
}

function twoMethods() {
  class Game {
    pins = 0;
    first(pins) {
      this.pins += pins;
    }
    second(pins) {
      this.pins += pins;
    }
    points() {
      return this.pins;
    }
  }
  return { Game };
}

function fedFrames() {
  class Frame {
    pins = 0;
    roll(pins) {
      this.pins += pins;
    }
  }
  class Card {
    frames = [];
    add(frame) {
      if (this.frames.push(frame) > 10) throw new Error("The game is over");
    }
    total() {
      return sum(this.frames.map((frame) => frame.pins));
    }
  }
  return { Frame, Card };
}

describe("beyond doubt is", () => {
  test.each([
    ["a sum with the kata's names", adding],
    [
      "a sum that is all there is",
      () => {
        const add = (pins) => sum(pins);
        return { add };
      },
    ],
    [
      "a stub with the kata's names",
      () => {
        class Game {
          roll(_pins) {}
          score() {
            return 0;
          }
        }
        return { Game };
      },
    ],
    [
      "a roll that is yet to be written",
      () => {
        class Game {
          roll(_pins) {
            throw new Error("Not implemented");
          }
          getScore() {}
        }
        return { Game };
      },
    ],
    [
      "a score that is always one too high",
      () => {
        const score = (pins) => sum(pins) + 1;
        return { score };
      },
    ],
  ])("%s", async (_, file) => {
    expect((await searchIn({ "a.js": file })).called).toHaveLength(1);
  });

  test("a stub that tests call, whatever its names", async () => {
    function file() {
      class Partida {
        tirar(_bolos) {}
        puntos() {
          return 0;
        }
      }
      return { Partida };
    }
    const test = "p = new Partida(); p.tirar(0); expect(p.puntos()).toBe(0)";
    expect((await searchIn({ "a.js": file })).called).toEqual([]);
    expect((await searchIn({ "a.js": file, "a.test.js": test })).called).toHaveLength(1);
  });

  test("a sum of frames that are made and fed as its tests do", async () => {
    const test =
      "frame = new Frame(); frame.roll(1); card = new Card(); card.add(frame); card.total()";
    expect((await searchIn({ "a.js": fedFrames })).called).toEqual([]);
    expect((await searchIn({ "a.js": fedFrames, "a.test.js": test })).called).toEqual([
      "new Card(), add(new Frame().roll(pins) for each ball) for each frame, total()",
    ]);
  });

  test("a wrong sum beside a method that its tests of whole games never use", async () => {
    function file() {
      class Game {
        pins = 1;
        roll(pins) {
          this.pins += pins;
        }
        bonusAt(ball) {
          return ball;
        }
        score() {
          return this.pins;
        }
      }
      return { Game };
    }
    const test = "game = new Game(); game.roll(10); expect(game.score()).toBe(300)";
    expect((await searchIn({ "a.js": file })).doubt).toContain("bonusAt may be needed too");
    expect((await searchIn({ "a.js": file, "a.test.js": test })).called).toHaveLength(1);
  });

  test("a score with a typo, beside an unused method that only compares", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push([pins]);
        }
        isStrike(at) {
          return this.balls[at][0] === 10;
        }
        score() {
          return this.addUp(this.balls);
        }
      }
      return { Game };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual([
      "new Game(), roll(pins) for each ball, score()",
    ]);
  });

  test("a sum of which flags name every step", async () => {
    const wishes = { function: "points", roll: "first" };
    expect((await searchIn({ "a.js": twoMethods }, wishes)).called).toHaveLength(1);
  });
});

describe("there is doubt", () => {
  const doubtIn = async (files, wishes) => {
    const { called, doubt } = await searchIn(files, wishes);
    expect(called).toEqual([]);
    return doubt;
  };

  test.each([
    ["if another method may take the second ball", twoMethods, "second may be needed too"],
    [
      "if it wants objects that it has no class for",
      () => {
        class Game {
          pins = 0;
          roll(ball) {
            this.pins += ball.knocked ?? 0;
          }
          score() {
            return this.pins;
          }
        }
        return { Game };
      },
      "objects of its own",
    ],
    [
      "if it refuses every game that we can write",
      () => {
        function score(line) {
          if (!line.includes(";")) throw new Error("Put ; between frames");
        }
        return { score };
      },
      "another form",
    ],
    [
      "if the score is in a sentence",
      () => {
        const score = (pins) => `You got ${sum(pins)}`;
        return { score };
      },
      "a form of its own",
    ],
    [
      "if it is a printer, which uses its argument only in a string",
      () => {
        const scoreLine = (game) => `Total: ${game.result()}`;
        return { scoreLine };
      },
      "may want",
    ],
    [
      "if a field has yet to be filled in",
      () => {
        class Game {
          score = 0;
          constructor(line) {
            this.line = line;
          }
        }
        return { Game };
      },
      "filled in later",
    ],
    [
      "if it is a frame's sum",
      () => {
        const frameScore = (pins) => sum(pins);
        return { frameScore };
      },
      "one frame",
    ],
    [
      "if something that we cannot call may have the bonuses",
      () => {
        const add = (pins) => sum(pins);
        const withStrikes = (sheet, rules) => rules.apply(sheet);
        return { add, withStrikes };
      },
      "withStrikes may be the solution",
    ],
  ])("%s", async (_, file, doubt) => {
    expect(await doubtIn({ "a.js": file })).toContain(doubt);
  });

  test("if a flag names only one of the steps", async () => {
    expect(await doubtIn({ "a.js": twoMethods }, { function: "points" })).toContain(
      "may be needed too",
    );
  });

  test("if a flag names a function that may want another notation", async () => {
    function file() {
      const count = (line) => line.split(";").length;
      return { count };
    }
    expect(await doubtIn({ "a.js": file }, { function: "count" })).toContain("another form");
  });

  test("if the tests use a method that the call leaves out", async () => {
    const test = "game = new Game(); game.first(1); game.second(2); game.points()";
    expect(await doubtIn({ "a.js": twoMethods, "a.test.js": test })).toContain("may be needed too");
  });

  test("if the lines in its tests may go through something else first", async () => {
    function file() {
      const score = (frames) => sum(frames.flatMap((frame) => frame.rolls));
      return { score };
    }
    const line = '"X X X X X X X X X X X X"';
    const direct = `expect(score(${line})).toBe(300)`;
    const through = `function framesOf(line) {}\nexpect(score(framesOf(${line}))).toBe(300)`;
    expect((await searchIn({ "a.js": file, "a.test.js": direct })).called).toHaveLength(1);
    expect(await doubtIn({ "a.js": file, "a.test.js": through })).toContain("may want");
  });

  test("if another class reads the score of this one", async () => {
    function card() {
      class Card {
        total(turns, rules) {
          return sum(turns.map((turn) => turn.score() + rules.bonus(turn)));
        }
      }
      return { Card };
    }
    expect(await doubtIn({ "a.js": adding, "b.js": card })).toContain("Card may be the solution");
  });
});

describe("beside a program that works out the bonuses, and prints the score,", () => {
  function program() {
    function main(balls) {
      console.log(balls[0] === 10 ? 10 + balls[1] + balls[2] : balls[0] + balls[1]);
    }
    return { main };
  }
  function totalPins() {
    const totalPins = (balls) => sum(balls);
    return { totalPins };
  }
  function saveScore() {
    const history = [];
    const saveScore = (total) => void history.push(total);
    return { saveScore };
  }
  function player() {
    class Player {
      points = 0;
      add(points) {
        this.points += points;
      }
      score() {
        return this.points;
      }
    }
    return { Player };
  }

  test.each([totalPins, saveScore, player])("%o is not blamed, as it is alone", async (file) => {
    expect((await searchIn({ "a.js": file })).called).toHaveLength(1);
    expect(await searchIn({ "a.js": file, "b.js": program })).toMatchObject({
      called: [],
      doubt: expect.stringContaining("main may be the solution"),
    });
  });

  test("a sum is blamed, if the program only has a sample that is named for a bonus", async () => {
    function demo() {
      const allSpares = Array(21).fill(5);
      console.log(allSpares);
      return { allSpares };
    }
    expect((await searchIn({ "a.js": totalPins, "b.js": demo })).called).toHaveLength(1);
  });

  test("a score is not blamed, if the program adds up its results", async () => {
    function file() {
      const score = (balls) => sum(balls.slice(0, balls[0] === 10 ? 3 : 2));
      function main(frames) {
        let total = 0;
        for (const balls of frames) total += score(balls);
        console.log(total);
      }
      return { score, main };
    }
    expect((await searchIn({ "a.js": file })).doubt).toContain("its results are added up");
  });

  test("a score is blamed, if what is added up may be a namesake", async () => {
    function file() {
      const score = (balls) => sum(balls);
      return { score };
    }
    function frames() {
      class Frame {
        score() {
          return 0;
        }
      }
      const main = () => console.log(new Frame().score() + new Frame().score());
      return { Frame, main };
    }
    expect((await searchIn({ "a.js": file, "b.js": frames })).called).toEqual(["score(balls)"]);
  });

  test("a sum is not blamed, if the program stands outside any function", async () => {
    function script() {
      const [first, second] = [3, 4];
      if (first === 10) console.log(first + second);
      return { first };
    }
    const { doubt } = await searchIn({ "a.js": totalPins, "b.js": script });
    expect(doubt).toContain("b.js may work out the score as it runs");
  });

  test("a sum is not blamed, if the program has a name for ten pins", async () => {
    function file() {
      const ALL = 10;
      function main([first, second, third]) {
        console.log(first === ALL ? ALL + second + third : first + second);
      }
      return { main };
    }
    const { doubt } = await searchIn({ "a.js": totalPins, "b.js": file });
    expect(doubt).toContain("main may be the solution");
  });

  test("a sum is blamed, if the program only counts", async () => {
    function file() {
      function main(games) {
        for (let at = 0; at < games.length; at += 1) console.log("Game", at + 1);
      }
      return { main };
    }
    expect((await searchIn({ "a.js": totalPins, "b.js": file })).called).toHaveLength(1);
  });

  test.each([
    ["has the kata's names", { "a.js": adding }],
    ["tests use", { "a.js": totalPins, "a.test.js": "expect(totalPins([1, 2])).toBe(3)" }],
  ])("a sum that %s is blamed", async (_, files) => {
    expect((await searchIn({ ...files, "b.js": program })).called).toHaveLength(1);
  });
});

describe("a tested sum, in a file that works out the bonuses elsewhere,", () => {
  function printing() {
    const totalPins = (balls) => sum(balls);
    function main(balls) {
      console.log(balls[0] === 10 ? 10 + balls[1] + balls[2] : balls[0] + balls[1]);
    }
    return { totalPins, main };
  }
  const expecting = (total) => ({ "a.test.js": `expect(totalPins(balls)).toBe(${total})` });

  test.each([7, 90, 120])("is not blamed if its tests expect %i, as of a count", async (total) => {
    const { doubt } = await searchIn({ "a.js": printing, ...expecting(total) });
    expect(doubt).toContain("main may be the solution");
  });

  test("is blamed if they expect more than there are pins", async () => {
    const { called } = await searchIn({ "a.js": printing, ...expecting(150) });
    expect(called).toEqual(["totalPins(balls)"]);
  });

  test("is not blamed if they expect that of both, and ten has a name", async () => {
    function file() {
      const QUILLES = 10;
      const valeur = ({ une, deux, trois }) => (une === QUILLES ? une + deux + trois : une + deux);
      const parTour = ({ tours }) => tours.map(valeur);
      const totalPins = (points) => sum(points);
      return { parTour, totalPins };
    }
    const tests = "expect(totalPins(parTour(partie))).toBe(300)";
    const { doubt } = await searchIn({ "a.js": file, "a.test.js": tests });
    expect(doubt).toContain("valeur may be the solution");
  });

  test("gives way to `score`, even if tests count a whole game's pins", async () => {
    function file() {
      const pinsDown = (balls) => sum(balls);
      function score(balls, left = 10) {
        const counted = balls[0] === 10 || balls[0] + balls[1] === 10 ? 3 : 2;
        const rest = balls.slice(balls[0] === 10 ? 1 : 2);
        return left === 0 ? 0 : sum(balls.slice(0, counted)) + score(rest, left - 1);
      }
      return { pinsDown, score };
    }
    const calledFor = async (total) =>
      (await searchIn({ "a.js": file, "a.test.js": `pinsDown(balls) === ${total}` })).called;
    expect(await calledFor(90)).toEqual(["score(balls)"]);
    expect(await calledFor(300)).toEqual(["pinsDown(balls)"]);
  });

  test("gives way to the scorer that uses it", async () => {
    function file() {
      const totalPins = (balls) => sum(balls);
      function result(balls, left = 10) {
        if (left === 0) return 0;
        const taken = balls[0] === 10 ? 1 : 2;
        const counted = totalPins(balls.slice(0, taken)) === 10 ? 3 : 2;
        return totalPins(balls.slice(0, counted)) + result(balls.slice(taken), left - 1);
      }
      return { totalPins, result };
    }
    expect((await searchIn({ "a.js": file, ...expecting(7) })).called).toEqual(["result(balls)"]);
  });
});

test("a simulator, whose roll is told how many pins stand, is not blamed", async () => {
  function file() {
    class Game {
      total = 0;
      roll(standing) {
        return Math.floor(Math.random() * (standing + 1));
      }
      score() {
        return this.total;
      }
    }
    return { Game };
  }
  expect((await searchIn({ "a.js": file })).doubt).toContain("roll may draw its own pins");
});

describe("a function that ignores its argument", () => {
  test("is a stub, if it gives a constant", async () => {
    function file() {
      const isStrike = (pins) => pins === 10;
      const score = (_line) => 300;
      return { isStrike, score };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual(["score(_line)"]);
  });

  test("is none, if it reads what something else may have been given", async () => {
    function file() {
      const card = { total: 0 };
      const enter = (kind, place, pins) => card[kind][place].push(pins);
      const score = (_player) => card.total;
      return { enter, score };
    }
    expect(await searchIn({ "a.js": file })).toMatchObject({
      called: [],
      doubt: expect.stringContaining("may want"),
    });
  });
});

describe("a tested read that gives no number, of a class that is made of the game,", () => {
  const tests = `card = new Card("${"X ".repeat(11)}X"); card.frames(); card.pins(); 300`;

  test("is blamed if the class has no other", async () => {
    function file() {
      class Card {
        constructor(line) {
          this.line = line;
        }
        pins() {}
      }
      return { Card };
    }
    expect((await searchIn({ "a.js": file, "a.test.js": tests })).called).toEqual([
      "new Card(line), pins()",
    ]);
  });

  test("is not, if another may be the score", async () => {
    function file() {
      class Card {
        constructor(line) {
          this.line = line;
        }
        frames() {}
        pins() {
          return { of: this.line };
        }
      }
      return { Card };
    }
    expect((await searchIn({ "a.js": file, "a.test.js": tests })).called).toEqual([]);
  });
});

describe("a search that has run out of trials", () => {
  const test300 = "game = new Game(); game.roll(10); expect(game.score()).toBe(300)";
  function searchBeside(game, test) {
    function loops() {
      const replay = (_log) => hang();
      const rewind = (_log) => hang();
      return { replay, rewind };
    }
    return searchIn({ "game.js": game, "loops.js": loops, ...(test && { "game.test.js": test }) });
  }

  test.each([
    ["tests play games on it, and it miscounts its pins", (balls) => sum(balls) + 1, test300],
    ["tests play games on it, and it only adds", sum, test300],
    ["it has the kata's names, and only adds", sum, undefined],
  ])("still blames a call, if %s", async (_, scoreOf, test) => {
    const { called } = await searchBeside(gameScoredBy(scoreOf), test);
    expect(called).toEqual(["new Game(), roll(pins) for each ball, score()"]);
  });

  test.each([
    ["no test gives its steps", (balls) => sum(balls) + 1, undefined],
    ["its score may not come of its pins", (balls) => balls.length, test300],
  ])("leaves a call in doubt, if %s", async (_, scoreOf, test) => {
    expect((await searchBeside(gameScoredBy(scoreOf), test)).doubt).toContain("too many calls");
  });

  test.each([
    ["that tests name", `game.start(); ${test300}`],
    ["and there are no tests", undefined],
  ])("leaves a call that adds up in doubt, if it lacks a step %s", async (_, test) => {
    function file() {
      class Game {
        balls = [];
        rule = sum;
        start() {
          this.rule = addUp;
        }
        roll(pins) {
          this.balls.push(pins);
          this.total = this.rule(this.balls);
        }
        score() {
          return this.total;
        }
      }
      return { Game };
    }
    expect((await searchBeside(file, test)).doubt).toContain("too many calls");
  });

  test("and if it has room for a whole frame", async () => {
    function file() {
      class Game {
        balls = [];
        roll(first, second = 0) {
          this.balls.push(...(first === 10 ? [first] : [first, second]));
        }
        score() {
          return sum(this.balls);
        }
      }
      return { Game };
    }
    expect((await searchBeside(file, test300)).doubt).toContain("too many calls");
  });

  test("but not if it ran out only after each step and each argument was tried", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        rollMany(_times, _pins, pause) {
          if (pause !== undefined) hang();
          this.roll(0);
        }
        score() {
          return sum(this.balls);
        }
      }
      return { Game };
    }
    const { called, hangs } = await searchIn({ "game.js": file });
    expect(called).toEqual(["new Game(), roll(pins) for each ball, score()"]);
    expect(hangs).toBeGreaterThanOrEqual(12);
  });
});

describe("of roll and a method that calls it,", () => {
  test("roll is blamed, if the other only repeats it", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        rollMany(times, pins) {
          for (let count = 0; count < Math.min(times, 21); count++) this.roll(pins);
        }
        score() {
          return sum(this.balls);
        }
      }
      return { Game };
    }
    const test = "g = new Game(); g.roll(10); g.rollMany(11, 10); expect(g.score()).toBe(300)";
    const { called } = await searchIn({ "a.js": file, "a.test.js": test });
    expect(called).toEqual(["new Game(), roll(pins) for each ball, score()"]);
  });

  test("the other is judged, if it adds the bonuses", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
          this.total = sum(this.balls);
        }
        rollFor(_name, pins) {
          this.roll(pins);
          this.total = addUp(this.balls);
        }
        score() {
          return this.total;
        }
      }
      return { Game };
    }
    const { called } = await searchIn({ "a.js": file });
    expect(called).toEqual(['new Game(), rollFor("Ann", pins) for each ball, score()']);
  });
});

describe("a right score is not blamed for what a wrong feed gave it:", () => {
  test("a shortcut that calls roll", async () => {
    function file() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        rollMisses(count) {
          for (const miss of Array(Math.min(count, 20)).fill(0)) this.roll(miss);
        }
        score() {
          return addUp(this.balls);
        }
      }
      return { Game };
    }
    const { called } = await searchIn({ "a.js": file });
    expect(called).toEqual(["new Game(), roll(pins) for each ball, score()"]);
  });

  test("a roll that keeps nothing, and wants the balls so far", async () => {
    function file() {
      const roll = (pins = 0, before = []) => [...before, pins];
      const score = (balls = []) => addUp(balls);
      return { roll, score };
    }
    expect((await searchIn({ "a.js": file })).called).toEqual(["score(balls)"]);
  });
});
