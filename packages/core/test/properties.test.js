import fc from "fast-check";
import { expect, test } from "vitest";
import { format, newGame, parse, roll, score } from "../src/index.js";
import { shortcut } from "../src/notation/shortcut.js";

fc.configureGlobal({ seed: 300, numRuns: 300 });
const MARK_STYLES = ["kata", "sheet", "compact", "pipes"];

/** A whole game, as the list of its states from before the first ball to after the last. */
const histories = fc
  .array(fc.oneof(fc.nat(10), fc.constant(10), fc.constantFrom(0, "foul", 5)), {
    minLength: 21,
    maxLength: 21,
  })
  .map((wishes) => {
    const history = [newGame()];
    for (const wish of wishes) {
      const game = history.at(-1);
      if (game.finished) break;
      history.push(roll(game, wish === "foul" ? wish : Math.min(wish, game.next.standing)));
    }
    return history;
  });
const games = histories.map((history) => history.at(-1));
const anyStage = fc.tuple(histories, fc.nat()).map(([all, pick]) => all[pick % all.length]);
const ballsOf = (game) => game.frames.flatMap(({ balls }) => balls);
const notationChar = fc.constantFrom(..."XXx//--0011559FG  ||,,S()[]⑧–\t?");

test.each([...MARK_STYLES, "pins"])("parse gives back what format wrote, in %s", (style) => {
  // A few strikes as pin counts are the one line that needs its notation named.
  const options = style === "pins" ? { notation: "pins" } : {};
  fc.assert(
    fc.property(fc.oneof(games, anyStage), (game) => {
      const parsed = parse(format(game, style), options);
      expect(parsed.problem).toBeUndefined();
      expect(parsed.game).toStrictEqual(game);
    }),
  );
});

test("X may stand for any strike among pin counts, unless the line is a game of marks", () => {
  fc.assert(
    fc.property(games, fc.infiniteStream(fc.boolean()), (game, coins) => {
      const write = (ball) => (ball.mark === "X" && coins.next().value ? "X" : count(ball));
      const line = ballsOf(game).map(write).join();
      const asMarks = parse(line, { notation: "marks" });
      const isMarks = line.includes("X") && !asMarks.problem;
      expect(parse(line).game).toStrictEqual(isMarks ? asMarks.game : game);
    }),
  );
});

test("splits survive every style of marks", () => {
  fc.assert(
    fc.property(games, fc.constantFrom(...MARK_STYLES), (plain, style) => {
      const { game } = parse(format(plain).replace(/(?<=^| )([5-8])/g, "($1)"));
      expect(game.total).toBe(plain.total);
      expect(parse(format(game, style)).game).toStrictEqual(game);
    }),
  );
});

const count = ({ pins, foul }) => (foul ? "F" : pins);
const byFrame = (game, write) => game.frames.map(({ balls }) => balls.map(write));
const fill = (frames, padding, size) =>
  frames.map((balls, index) => [...balls, padding, padding].slice(0, index < 9 ? size : 3));
/** The kata's cells, each as its counts: the tenth's extra balls are in items of their own. */
function racks(game) {
  const counts = ballsOf(game).map(count);
  return format(game)
    .split(" ")
    .map((cell) => counts.splice(0, cell.length));
}

test.each([
  ["the kata's cells", anyStage, (game) => format(game).split(" ")],
  ["a sheet's cells", anyStage, (game) => format(game, "sheet").split(" ")],
  ["marks by ball", anyStage, (game) => ballsOf(game).map(({ mark }) => mark)],
  ["counts in digits", games, (game) => format(game, "pins").split(" ")],
  ["marks and counts", anyStage, (game) => ballsOf(game).map(({ mark }) => Number(mark) || mark)],
  ["frames of counts", anyStage, (game) => byFrame(game, count)],
  ["frames of marks", anyStage, (game) => byFrame(game, ({ mark }) => mark)],
  ["frames padded with null", anyStage, (game) => fill(byFrame(game, count), null, 3)],
  ["frames padded with 0", games, (game) => fill(byFrame(game, count), 0, 2)],
  [
    "ten frames, begun or not",
    anyStage,
    (game) => Object.assign(Array(10).fill([]), byFrame(game, count)),
  ],
  ["extra balls apart", anyStage, racks],
  ["extra balls apart, padded", games, (game) => racks(game).map(([one, two = 0]) => [one, two])],
])("a list of %s is the game that its line is", (_, source, write) => {
  fc.assert(
    fc.property(source, (game) => {
      const parsed = parse(write(game));
      expect([parsed.game, parsed.problem]).toStrictEqual([game, undefined]);
      if (game.finished) expect(score(write(game))).toBe(game.total);
    }),
  );
});

test("any list of cells reads as the line that they make", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."XX/-01579F?"), minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(fc.array(cell), (cells) => {
      const [list, line] = [parse(cells), parse(cells.join(" "))];
      expect([list.game, list.problem?.message]).toStrictEqual([line.game, line.problem?.message]);
    }),
    { numRuns: 2000 },
  );
});

test("rolling a game's Balls, or its marks, gives the game again, splits and all", () => {
  fc.assert(
    fc.property(anyStage, (plain) => {
      const { game } = parse(format(plain).replace(/(?<=^| )([5-8])/g, "S$1"));
      const marks = format(game, "compact").match(/S?./g) ?? [];
      for (const balls of [ballsOf(game), marks]) {
        expect(balls.reduce((sofar, ball) => roll(sofar, ball), newGame())).toStrictEqual(game);
      }
    }),
  );
});

test("roll and parse agree", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(11), { maxLength: 22, size: "max" }), (counts) => {
      let game = newGame();
      let code;
      try {
        for (const pins of counts) game = roll(game, pins);
      } catch (error) {
        code = error.code;
      }
      const parsed = parse(counts);
      expect([parsed.game, parsed.problem?.code]).toStrictEqual([game, code]);
      expect(shortcut.sumList(counts)).toBe(game.finished && !code ? game.total : undefined);
    }),
  );
});

test("after every ball, the final score lies between total and max", () => {
  fc.assert(
    fc.property(histories, (history) => {
      const final = history.at(-1).total;
      for (const { total, max } of history) expect(total <= final && final <= max).toBe(true);
    }),
  );
});

test("parse returns for any string, with its spans inside the input", () => {
  const strings = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: notationChar }));
  fc.assert(
    fc.property(strings, (line) => {
      const { game, spans, problem } = parse(line);
      expect(spans).toHaveLength(game.frames.length);
      for (const { start, end } of problem ? [...spans, problem] : spans) {
        expect(start >= 0 && start < end && end <= line.length).toBe(true);
      }
    }),
    { numRuns: 3000 },
  );
});

test("the table scores every finished game that format writes in marks, and its counts", () => {
  fc.assert(
    fc.property(games, (game) => {
      for (const style of MARK_STYLES)
        expect(shortcut.sumLine(format(game, style))).toBe(game.total);
      expect(shortcut.sumList(ballsOf(game).map(({ pins }) => pins))).toBe(game.total);
    }),
    { numRuns: 1000 },
  );
});

test("score and parse agree on lines that are nearly games", () => {
  const edits = fc.array(fc.tuple(fc.nat(32), fc.nat(1), fc.option(notationChar)), {
    maxLength: 2,
  });
  // A game takes far longer to make than to edit, so each serves several times.
  const sources = fc.constantFrom(...fc.sample(games, 500));
  fc.assert(
    fc.property(
      sources,
      fc.constantFrom(...MARK_STYLES, "pins"),
      edits,
      (source, style, changes) => {
        const chars = [...format(source, style)];
        for (const [at, cut, char] of changes) chars.splice(at, cut, char ?? "");
        const line = chars.join("");
        const { game, problem } = parse(line);
        if (game.finished && !problem) expect(score(line)).toBe(game.total);
        else expect(shortcut.sumLine(line)).toBeUndefined();
      },
    ),
    { numRuns: 5000 },
  );
});
