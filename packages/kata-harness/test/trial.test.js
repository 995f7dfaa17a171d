// How is it called? Trial decides, and one rule makes every argument.
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { hang, searchIn } from "./fake-project.js";

const { addUp, addUpLine } = createRequire(import.meta.url)("./fixtures/calls/scoring.cjs");

const SHAPES = {
  'new Lane(), roll("Ann", pins) for each ball, score("Ann")'() {
    class Lane {
      games = new Map();
      roll(name, pins) {
        this.games.set(name, [...(this.games.get(name) ?? []), pins]);
      }
      score(name) {
        return addUp(this.games.get(name));
      }
    }
    return { Lane };
  },
  "new Line(), roll(new Ball(pins)) for each ball, score()"() {
    class Ball {
      constructor(pins) {
        this.pins = pins;
      }
    }
    class Line {
      balls = [];
      roll(turn) {
        this.balls.push(turn);
      }
      score() {
        return addUp(this.balls.map((ball) => ball.pins));
      }
    }
    return { Ball, Line };
  },
  "new Card(), addFrame(first, second, third) for each frame, score()"() {
    class Card {
      balls = [];
      addFrame(first, second, third) {
        this.balls.push(...[first, second, third].filter(Number.isInteger));
        if (second === undefined && first !== 10) throw new Error("A frame has two balls");
      }
      score() {
        return addUp(this.balls);
      }
    }
    return { Card };
  },
  "new Referee(new Log(game)), score"() {
    class Log {
      constructor(game) {
        this.marks = game;
      }
    }
    class Referee {
      constructor(log) {
        this.score = addUpLine(log.marks);
      }
    }
    return { Log, Referee };
  },
  "new Sheet(game), workOut(), total"() {
    class Sheet {
      total = 0;
      constructor(game) {
        this.marks = game;
      }
      addPoints(points) {
        this.total += points;
      }
      workOut() {
        this.addPoints(addUpLine(this.marks));
      }
    }
    return { Sheet };
  },
  'new Alley(), join("Ann"), begin(), roll(pins) for each ball, score("Ann")'() {
    class Alley {
      names = [];
      join(name) {
        this.names.push(name);
      }
      begin() {
        this.games = new Map(this.names.map((name) => [name, []]));
      }
      roll(pins) {
        this.games.get(this.names[0]).push(pins);
      }
      score(name) {
        if (!this.names.includes(name)) throw new Error("Who?");
        return addUp(this.games.get(name));
      }
    }
    return { Alley };
  },
  "new Card(), add(new Frame().roll(pins) for each ball) for each frame, total()"() {
    class Frame {
      balls = [];
      roll(pins) {
        this.balls.push(pins);
      }
      score() {
        return this.balls.reduce((a, b) => a + b);
      }
    }
    class Card {
      frames = [];
      add(frame) {
        if (this.frames.length === 10) throw new Error("The game is over");
        this.frames.push(frame);
      }
      total() {
        return addUp(this.frames.flatMap((frame) => frame.balls));
      }
    }
    return { Frame, Card };
  },
  "new Card(), add(first, second) for each frame, fill(one, two) for the extra balls, score()"() {
    class Card {
      balls = [];
      extra = [];
      frames = 0;
      add(first, second) {
        if (++this.frames > 10) throw new Error("The game is over");
        this.balls.push(...(first === 10 ? [10] : [first, second]));
      }
      fill(one, two) {
        this.extra = [one, two];
      }
      score() {
        return addUp([...this.balls, ...this.extra]);
      }
    }
    return { Card };
  },
  "new Card(), add(frame) for each frame, setOne(pins) for the first extra ball, setTwo(pins) for the second extra ball, score()"() {
    class Card {
      frames = [];
      add(frame) {
        if (frame.length > 2 || this.frames.length === 10) throw new Error("That is no frame");
        this.frames.push([...frame]);
      }
      setOne(pins) {
        this.one = pins;
      }
      setTwo(pins) {
        this.two = pins;
      }
      score() {
        return addUp([...this.frames.flat(), this.one ?? 0, this.two ?? 0]);
      }
    }
    return { Card };
  },
  "new Card(Log), roll(pins) for each ball, score()"() {
    class Log {
      balls = [];
    }
    class Card {
      constructor(Kind) {
        this.log = new Kind();
      }
      roll(pins) {
        this.log.balls.push(pins);
      }
      score() {
        return addUp(this.log.balls);
      }
    }
    return { Log, Card };
  },
  "new Alley(), roll(pins) for each ball, score(0)"() {
    class Alley {
      games = [[]];
      roll(pins) {
        this.games[0].push(pins);
      }
      score(bowler) {
        return addUp(this.games[bowler]);
      }
    }
    return { Alley };
  },
  "scoreSheet(line), the last item, soFar"() {
    const scoreSheet = (line) => [{ soFar: 0 }, { soFar: addUpLine(line) }];
    return { scoreSheet };
  },
  "score(parse(line).frames)"() {
    const parse = (line) => ({ ok: true, frames: line.split(" ").map((marks) => ({ marks })) });
    const score = (frames) => addUpLine(frames.map(({ marks }) => marks.trim()).join(" "));
    return { parse, score };
  },
  "score(collect(...pins))"() {
    const collect = (...pins) => ({ balls: pins.map(Number) });
    const score = (sheet) => addUp(sheet.balls);
    return { collect, score };
  },
  "score(line), score"() {
    const score = (line) => ({ score: addUpLine(line), isOver: true });
    return { score };
  },
  // Given a line, it joins its marks, and so leaves text in the field.
  "new Game(balls), result(), points"() {
    class Game {
      constructor(balls) {
        this.result = () => ({ points: addUp(balls) });
      }
    }
    return { Game };
  },
  "score([new Round(first, second, third) for each frame])"() {
    class Round {
      constructor(first, second, third) {
        this.balls = [first, second, third];
      }
      isStrike() {
        return this.balls[0] === 10;
      }
      thrown() {
        return this.balls.slice(0, this.isStrike() ? 1 : 2);
      }
    }
    const score = (rounds) =>
      addUp([...rounds.slice(0, 9).flatMap((round) => round.thrown()), ...rounds[9].balls]);
    return { Round, score };
  },
  "totals(line), the last item"() {
    const totals = (line) => [...Array(9).fill(0), addUpLine(line)];
    return { totals };
  },
  "new Game(), roll(pins) for each ball, result(), points"() {
    class Game {
      balls = [];
      roll(pins) {
        this.balls.push(pins);
      }
      result() {
        return { balls: this.balls.length, points: addUp(this.balls) };
      }
    }
    return { Game };
  },
};

test.each(Object.keys(SHAPES))("it finds %s", async (called) => {
  // As a plain function, since the name of a method here is no part of the file.
  const file = Object.assign(() => SHAPES[called](), {
    toString: () => String(SHAPES[called]).replace(/^.*\n/, "{\n"),
  });
  expect((await searchIn({ "a.js": file })).called).toEqual([called]);
});

test("a member is given its game in the way in which it knows most, and not in one that half works", async () => {
  function file() {
    class Game {
      balls = [];
      add(frame) {
        if (typeof frame === "number") this.balls.push(frame, ...(frame === 10 ? [0] : []));
        else this.balls.push(...frame.slice(0, 3));
      }
      score() {
        return addUp(this.balls);
      }
    }
    return { Game };
  }
  expect((await searchIn({ "a.js": file })).called).toEqual([
    "new Game(), add(frame) for each frame, score()",
  ]);
});

test("a function that only sums its digits is given the kata's line", async () => {
  function file() {
    const score = (line) =>
      [...line.replace(/\D/g, "")].reduce((sum, mark) => sum + Number(mark), 0);
    return { score };
  }
  expect((await searchIn({ "a.js": file })).spelling).toBe("kata");
});

// biome-ignore format: a solution to a line reads best
test.each([
  ["a strike", (balls) => balls.includes(10), 4],
  ["a spare", (balls) => balls[0] < 10 && balls[0] + balls[1] === 10, 4],
  ["a perfect game", (balls) => balls.length === 12, 1],
])("code that hangs at %s is found with few hangs", async (_, hangsAt, most) => {
  const { called, spelling, hangs } = await searchIn({
    "game.js"() {
      class Game {
        balls = [];
        roll(pins) {
          this.balls.push(pins);
        }
        score() {
          return hangsAt(this.balls) ? hang() : addUp(this.balls);
        }
      }
      return { Game };
    },
  });
  expect([called, spelling]).toEqual([["new Game(), roll(pins) for each ball, score()"], "rolls"]);
  expect(hangs).toBeLessThanOrEqual(most);
});

test("a hang at one strike is not met again with each step that could be guessed", async () => {
  function file() {
    class Game {
      balls = [];
      roll(pins) {
        this.balls.push(pins === 10 ? hang() : pins);
      }
      tidy() {}
      show() {}
      score() {
        return addUp(this.balls);
      }
    }
    return { Game };
  }
  const { called, hangs } = await searchIn({ "game.js": file });
  expect(called).toEqual(["new Game(), roll(pins) for each ball, score()"]);
  expect(hangs).toBeLessThanOrEqual(4);
});

test("a function that forgets to return is given counts, if it throws at a line", async () => {
  function file() {
    function score(balls) {
      addUp(balls.map(Number));
    }
    return { score };
  }
  expect((await searchIn({ "a.js": file })).spelling).toBe("pins");
});

test("a roll that is not written yet is given balls, though its tests keep them in frames", async () => {
  function file() {
    class Game {
      roll(_pins) {}
      score() {}
    }
    return { Game };
  }
  const test =
    "game = new Game(); [[1, 4], [10]].flat().forEach((pins) => game.roll(pins)); game.score()";
  expect((await searchIn({ "a.js": file, "a.test.js": test })).spelling).toBe("rolls");
});

test("a function that hangs at X is not given a spelling that has none", async () => {
  function file() {
    const score = (line) => (line.includes("X") ? hang() : addUpLine(line));
    return { score };
  }
  expect((await searchIn({ "a.js": file })).spelling).toBe("kata");
});

test.each([
  ["compact", "-123456789X", ""],
  ["kata-lower", "-123456789x", " "],
  ["kata-zero-lower", "0123456789x", " "],
])("a function that hangs at any sign but those of %s is given it", async (name, signs, gap) => {
  function file() {
    function score(game) {
      const marks = [...game].join("").replaceAll(gap, "");
      if ([...marks].some((mark) => mark !== "/" && !signs.includes(mark))) hang();
      return addUpLine(marks.toUpperCase().replaceAll("0", "-"));
    }
    return { score };
  }
  const { spelling, hangs } = await searchIn({ "a.js": file });
  expect(spelling).toBe(name);
  expect(hangs).toBeLessThan(20);
});
