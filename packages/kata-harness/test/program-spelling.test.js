import { score } from "@tenpin/core";
import { describe, expect, test } from "vitest";
import { asMarks, gameOf } from "../src/games/cells.js";
import { spellingNamed, WHOLE_GAME_SPELLINGS } from "../src/games/spellings.js";
import { json } from "../src/reporters/json.js";
import { junit } from "../src/reporters/junit.js";
import { markdown } from "../src/reporters/markdown.js";
import { pretty } from "../src/reporters/pretty.js";
import { BARE_STRIKE, MISSES, SAMPLES } from "../src/search/samples.js";
import { lineFor } from "../src/solutions/program.js";
import { kataSuite } from "../src/suites/kata.js";
import {
  checkProgram,
  crash,
  DEATHS,
  FOR_EVER,
  isPins,
  lenient,
  leniently,
  meeting,
} from "./fake-program.js";
import { QUICK } from "./kata.js";
import { BY_BALLS, BY_FRAMES, compile, SUM_BALLS, withMistake } from "./solutions.js";

const GAMES = [
  ...[...SAMPLES, BARE_STRIKE, MISSES].map(({ cells }) => cells),
  ...kataSuite().flatMap(({ asks }) => asks),
];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const digitsIn = (text) => sum([...text].map((mark) => Number(mark) || 0));
const pinsIn = (cells) => sum(cells.flatMap(({ pins }) => pins));

/** It refuses any line but those of its own spelling. */
function strictly(
  spelling,
  totalOf = (cells) => gameOf(cells).total,
  refuse = () => crash("cannot read that"),
) {
  const lineOf = (cells) => lineFor({ spelling, input: spelling.write(cells) });
  const known = new Map(GAMES.map((cells) => [lineOf(cells), cells]));
  return (line) => (known.has(line) ? totalOf(known.get(line)) : refuse());
}

async function expectFound(program, report) {
  const { startsToSpell, ...rest } = await checkProgram(program, QUICK);
  expect(rest).toMatchObject(report);
  expect(startsToSpell).toBeLessThanOrEqual(10);
}

describe.each([
  ["answers each line", (answer) => ({ answer })],
  ["loses its output in a crash", (answer) => ({ answer, buffers: true })],
  ["has a banner, and crashes at the end", (answer) => ({ answer, banner: "v2", atEnd: "EOF" })],
  ["says more", (answer) => ({ answer: (line) => `Frames: 10\nScore: ${answer(line)}` })],
  ["answers the end too", (answer) => ({ answer: (line) => line && answer(line), splits: true })],
  ["is run for each game", (answer) => ({ answer, forEach: true })],
])("ten starts find the spelling of a program that %s", (_, programOf) => {
  test("if it is right, in any", async () => {
    for (const spelling of WHOLE_GAME_SPELLINGS) {
      const name = spelling.name === "pins-line" ? "pins" : spelling.name;
      await expectFound(programOf(strictly(spelling)), { ok: true, spelling: name });
    }
  });

  test.each([
    ["gives 0", () => 0],
    ["leaves out a frame", (cells) => gameOf(cells).total - pinsIn(cells.slice(0, 1))],
    ["only adds", pinsIn, ["kata-zero"]],
    [
      "crashes at a strike",
      (cells) => meeting("X", () => crash("no"))(asMarks(cells)),
      ["kata-zero"],
    ],
    ["counts extra balls twice", (cells) => gameOf(cells).total + pinsIn(cells.slice(10))],
  ])("if it %s", async (_, totalOf, more = []) => {
    for (const name of ["kata", "compact", "pipes", "pins", "pins-commas", ...more]) {
      const program = programOf(strictly(spellingNamed(name), totalOf));
      await expectFound(program, { ok: false, spelling: name });
    }
  });
});

test("the kata's own spelling takes two starts", async () => {
  expect(await checkProgram({}, QUICK)).toMatchObject({ ok: true, startsToSpell: 2 });
});

describe("a right program passes, though it seems to add up an earlier layout, if it", () => {
  const numbersIn = (line) => line.match(/\d+/g).map(Number);
  const withoutPadding = (balls) =>
    balls.filter((_, at) => at >= 18 || at % 2 === 0 || balls[at - 1] !== 10);
  const inPipes = (line) => {
    const [frames, extra = ""] = line.split("||");
    const ten = frames
      .replaceAll("|", "")
      .match(/x|\S\S/g)
      .slice(0, 10);
    return line.includes(" ") ? crash("a space") : score(ten.join("") + extra);
  };

  test.each([
    ["picks the numbers out", (line) => score(numbersIn(line)), "pins"],
    ["does so from padded frames", (line) => score(withoutPadding(numbersIn(line))), "pins-padded"],
    [
      "drops the brackets of padded frames",
      (line) => score(withoutPadding(line.replace(/[[\]]/g, "").split(",").map(Number))),
      "frames-padded",
    ],
    ["needs pipes only before the extra balls", inPipes, "pipes-lower"],
  ])("%s", (_, answer, spelling) => expectFound({ answer }, { ok: true, spelling }));

  test("prints the pins of each pair of numbers, which in marks are whole frames", () => {
    const pairs = (balls) => balls.slice(1).map((pins, at) => `Pins: ${balls[at] + pins}\n`);
    const total = (line) => (isPins(line) ? score(numbersIn(line)) : "none");
    const answer = (line) => `${pairs(numbersIn(line)).join("")}Score: ${total(line)}`;
    return expectFound({ answer }, { ok: true, spelling: "pins" });
  });
});

describe("a program is not failed because the ten starts ran out", () => {
  // This adds up open frames in marks too, so each of those layouts costs more than one start.
  const ballsIn = (line) => line.match(/10|\d/g).map(Number);

  test.each([{}, { forEach: true }])(
    "if it reads pins out of any layout, and %j",
    async (habit) => {
      const answer = (line) => (/[X/-]/i.test(line) ? crash("no pins") : score(ballsIn(line)));
      const report = await checkProgram({ answer, ...habit }, QUICK);
      expect(report).toMatchObject({ ok: true, spelling: "pins" });
    },
  );

  test("if one went on learning how long it takes to start", async () => {
    const answer = meeting(" ", () => FOR_EVER, strictly(spellingNamed("racks")));
    expect(await checkProgram({ answer }, QUICK)).toMatchObject({ ok: true, spelling: "racks" });
  });

  test("but for its own mistake, in its own spelling", async () => {
    const totalOf = (line) => (line.startsWith("0 10 ") ? -1 : score(ballsIn(line)));
    const answer = (line) => (/[X/-]/i.test(line) ? crash("no pins") : totalOf(line));
    expect(await checkProgram({ answer })).toMatchObject({
      spelling: "pins",
      failures: [{ got: -1, step: "spare" }],
    });
  });
});

describe.each([{}, { forEach: true }])("a program that passes over a dash, and %j", (habit) => {
  const passingOver = (line) => lenient(line.replaceAll("-", "") + "0".repeat(21));

  test("is given zeros, though it gets nine and a miss right by chance", async () => {
    const answer = (line) => (line.split(" ").length === 10 ? passingOver(line) : crash("frames"));
    await expectFound({ answer, ...habit }, { ok: true, spelling: "sheet-zero" });
  });

  test("is held to the kata's spelling, if it passes the kata's games in that", async () => {
    const report = await checkProgram({ answer: passingOver, ...habit });
    expect(report).toMatchObject({ ok: false, spelling: "kata" });
  });
});

describe("a failed program is told that its notation may be to blame", () => {
  const isTold = async (answer, plan) =>
    (await checkProgram({ answer }, { ...QUICK, ...plan })).text.includes("a notation of its own");
  const withX = (line) => {
    const balls = line.split(",").map((ball) => (ball === "X" ? 10 : Number(ball)));
    return /^[\dX](,[\dX])+$/.test(line) ? score(balls) : crash("cannot read that");
  };

  test.each([
    ["if it reads no layout", (line) => (line.includes(";") ? score(line) : 0)],
    ["if it reads pins, but wants X for ten", withX],
  ])("%s", async (_, answer) => expect(await isTold(answer)).toBe(true));

  test.each(Object.entries({ json, junit, markdown }))("in %s too", async (_, reporter) => {
    const { outcome } = await checkProgram({ answer: withX }, QUICK);
    expect(await reporter.one(outcome, {})).toContain("a notation of its own");
  });

  test("and under its row in a class's table", async () => {
    const { outcome } = await checkProgram({ answer: withX }, QUICK);
    expect(await pretty.several([{ path: "ann", outcome }], {})).toContain("a notation of its own");
  });

  test("but not if its spelling was named", async () =>
    expect(await isTold(withX, { spelling: "pins-commas" })).toBe(false));

  test("nor if it reads a strike", async () =>
    expect(await isTold(leniently("/", () => 0))).toBe(false));
});

describe("a wrong program keeps its own spelling", () => {
  describe.each(DEATHS)("and not one that hides the mark at which it %s", (_, die, got) => {
    test.each([
      ["X", "strike", {}],
      ["X", "strike", { buffers: true }],
      ["/", "spare", {}],
      ["/", "spare", { buffers: true }],
    ])("%s, on the %s step, for one that %j", async (mark, next, habit) => {
      const report = await checkProgram({ answer: leniently(mark, die), ...habit });
      expect(report).toMatchObject({ spelling: "kata", next, failures: [{ got }] });
    });
  });

  test("though it skips spaces, and so adds up other layouts", () => {
    const answer = compile(withMistake(BY_BALLS, "balls[at + 1] + balls[at + 2]", "balls[at + 1]"));
    return expectFound({ answer }, { ok: false, spelling: "kata" });
  });

  test.each(["X-", "6-"])("though it would be right with zeros, and fails only at %s", (marks) => {
    const scorer = meeting(marks, () => crash("no"), lenient);
    const answer = (line) => (/^[\dX/-]+$/.test(line) ? scorer(line) : crash("cannot read that"));
    return expectFound({ answer }, { spelling: "compact" });
  });

  test("though it skips x, and crashes only at X", () => {
    const scorer = meeting("X", () => crash("no"), compile(BY_BALLS));
    const answer = (line) => scorer(line.replace(/[^\d/X-]/g, ""));
    return expectFound({ answer }, { ok: false, spelling: "kata" });
  });

  test("though a last start would show that it adds up pins too", () => {
    const byCell = (line) => line.split(" ").reduce((total, cell) => total + digitsIn(cell), 0);
    const answer = meeting("X", () => crash("no"), byCell);
    const inCells = (line) => (/^\S{3}/.test(line) ? crash("cannot read that") : answer(line));
    return expectFound({ answer: inCells }, { ok: false, spelling: "kata" });
  });

  test.each([
    ["gives a spare no bonus", "10 + balls[at + 2]", "10", "spare"],
    ["gives a strike one ball", "balls[at + 1] + balls[at + 2]", "balls[at + 1]", "strike"],
    ["throws at a strike", "at += 1", "throw Error()", "strike"],
    ["stops after nine frames", "frame <= 10", "frame < 10", "open"],
  ])("though it picks pins out of marks too, if it %s", async (_, right, wrong, next) => {
    const byPins = new Function("balls", withMistake(SUM_BALLS, right, wrong));
    const answer = (line) => byPins(line.match(/10|\d/g)?.map(Number) ?? []);
    for (const forEach of [false, true]) {
      const report = await checkProgram({ answer, forEach }, QUICK);
      expect(report).toMatchObject({ spelling: "pins", next });
    }
  });

  test("though it knows no strike, and so does better with a 0 after each", async () => {
    const byPins = new Function("balls", withMistake(SUM_BALLS, "balls[at] === 10", "false"));
    const answer = (line) => (isPins(line) ? byPins(line.split(" ").map(Number)) : crash("no"));
    const { text, ...report } = await checkProgram({ answer }, QUICK);
    expect(report).toMatchObject({ spelling: "pins", next: "strike" });
    expect(text).not.toContain("a notation of its own");
  });

  test("but has that 0, if only then does it get a strike's bonus", async () => {
    const totalOf = (cells) => Math.min(gameOf(cells).total, 299);
    const answer = strictly(spellingNamed("pins-padded"), totalOf);
    expect((await checkProgram({ answer }, QUICK)).spelling).toBe("pins-padded");
  });

  test("though it goes wrong in the tenth, which is where that differs from the kata's", async () => {
    const noBonus = (line) => score(line.replace(/\/.$/, "/-").replace(/X\S\S$/, "X--"));
    const answer = (line) => (line.split(" ").length === 10 ? noBonus(line) : crash("frames"));
    expect(await checkProgram({ answer }, QUICK)).toMatchObject({
      spelling: "sheet",
      failures: [{ got: 10 }, { got: 10 }],
    });
  });

  test("though two mistakes would cancel out in another kind of tenth", () => {
    const answer = compile(withMistake(BY_FRAMES, "value(next[0])", '2 * value((next ?? "-")[0])'));
    return expectFound({ answer }, { spelling: "kata", next: "spare" });
  });

  test("if it is wrong from the start, and takes 0 for a miss", () => {
    const answer = strictly(spellingNamed("compact-zero"), () => 1);
    return expectFound({ answer }, { ok: false, spelling: "compact-zero" });
  });

  test("though it takes spaces for misses, and goes on past the tenth", () => {
    const endless = withMistake(BY_BALLS, "frame <= 10", "at < balls.length");
    const answer = compile(
      withMistake(endless, 'line.replaceAll(" ", "")', "line").replace(
        /balls\[at \+ \d\]/g,
        "($& ?? 0)",
      ),
    );
    return expectFound({ answer }, { spelling: "compact", next: "tenth" });
  });

  test.each([{}, { atEnd: "EOF" }, { forEach: true }])(
    "if it crashes unless there are extra balls, and %j",
    async (habit) => {
      const totalOf = (cells) => (cells.length > 10 ? gameOf(cells).total : crash("past the end"));
      const answer = strictly(spellingNamed("pins"), totalOf);
      const { spelling, failures } = await checkProgram({ answer, ...habit }, QUICK);
      expect([spelling, failures[0].got]).toEqual(["pins", "past the end"]);
    },
  );

  test("if it gives NaN unless there are extra balls, and crashes at the end", async () => {
    const answer = (line) => (line === "XXXXXXXXXXXX" ? 300 : Number.NaN);
    expect((await checkProgram({ answer, atEnd: "EOF" }, QUICK)).spelling).toBe("compact");
  });

  test("and its input is shown as it gets it", async () => {
    const answer = (line) =>
      isPins(line) ? sum(line.split(" ").map(Number)) : crash("cannot read that");
    const { spelling, next, text } = await checkProgram({ answer }, QUICK);
    expect([spelling, next]).toEqual(["pins", "spare"]);
    expect(text).toMatch(/as in 10 7 3 9 0 .*\n {2}5\/ 1- -- .*\n {2}Given as 5 5 1 0 0 /s);
  });
});

describe("a time-out in the search, which has not had the full time,", () => {
  test("does not fail a slow game's spelling, after another has made the program hang", async () => {
    const answer = meeting("[", () => FOR_EVER, strictly(spellingNamed("pins")));
    const timeFor = (line) => (isPins(line) ? 1000 : 0);
    const report = await checkProgram({ answer, timeFor, startsIn: 10 }, QUICK);
    expect(report).toMatchObject({ ok: true, spelling: "pins" });
  });

  test.each([{}, { forEach: true }])("does not fail a slow game's spelling: %j", async (habit) => {
    const answer = strictly(spellingNamed("pipes"));
    const timeFor = (line) => (line.includes("|") ? 4000 : 0);
    const report = await checkProgram({ answer, timeFor, startsIn: 10, ...habit }, QUICK);
    expect(report).toMatchObject({ ok: true, spelling: "pipes" });
  });

  test.each([
    ["nothing more, if the program is right", (cells) => gameOf(cells).total, []],
    ["one full wait, if it is wrong", pinsIn, [5000]],
  ])("and comes after a game that was added up, costs %s", async (_, totalOf, more) => {
    const own = strictly(spellingNamed("kata-zero"), totalOf);
    const answer = meeting("6- -4", () => FOR_EVER, own);
    const { spelling, waits } = await checkProgram({ answer, startsIn: 10 }, QUICK);
    expect([spelling, waits]).toEqual(["kata-zero", [1270, ...more]]);
  });
});

test("until a program has added up a game, the first layout that hangs has the full time and the others a fifth", async () => {
  const answer = (line) => (line.includes(" ") && !isPins(line) ? -1 : FOR_EVER);
  const { ok, waits } = await checkProgram({ answer, startsIn: 10 }, QUICK);
  expect([ok, waits]).toEqual([false, [5000, ...Array(6).fill(1020)]]);
});

describe.each([{}, { banner: "Bowling 2" }, { forEach: true, cores: 2 }])(
  "a program that is slow to start, hangs at the first layout, and %j",
  (habit) => {
    test.each(["compact", "pipes-zero", "frame-marks", "pins-commas", "frames", "frames-padded"])(
      "passes in %s",
      (spelling) => {
        const answer = meeting(" ", () => FOR_EVER, strictly(spellingNamed(spelling)));
        return expectFound({ answer, startsIn: 4500, ...habit }, { ok: true, spelling });
      },
    );
  },
);

describe.each(["compact", "pipes-zero", "pins", "racks"])(
  "a program that hangs in all layouts but %s passes, if it",
  (spelling) => {
    const answer = strictly(spellingNamed(spelling), undefined, () => FOR_EVER);
    const needsGame = { ifEmpty: FOR_EVER };

    test.each([
      ["starts at once, and takes a second over each game", { timeFor: () => 990 }],
      ["takes as long, and is run for each game", { timeFor: () => 990, forEach: true }],
      ["takes a second, and hangs with no game", { startsIn: 990, hidesReads: true, ...needsGame }],
      ["does so, and is run for each game", { startsIn: 990, forEach: true, ...needsGame }],
      ["does so on both cores", { startsIn: 990, needsCores: 2, hidesReads: true, ...needsGame }],
      ["takes longer, and is seen to read its input", { startsIn: 4500, ...needsGame }],
    ])("%s", async (_, habit) => {
      const report = await checkProgram({ answer, cores: 2, ...habit }, QUICK);
      expect(report).toMatchObject({ ok: true, spelling });
    });
  },
);

test.each(["compact", "pins", "racks"])(
  "ten starts find %s for a quick program that hangs in all other layouts and with no game",
  (spelling) => {
    const answer = strictly(spellingNamed(spelling), undefined, () => FOR_EVER);
    const program = { answer, ifEmpty: FOR_EVER, startsIn: 40, cores: 2 };
    return expectFound(program, { ok: true, spelling });
  },
);

test("a program that hangs at any game is given no more than each layout's first", () =>
  expectFound({ answer: () => FOR_EVER }, { ok: false, spelling: "kata" }));

test("a program that asks for a ball, and crashes at any game, is not judged", async () => {
  const program = { banner: "Frame 1", answer: (line) => crash(`not ${line}`), atEnd: "EOF" };
  await expect(checkProgram(program, QUICK)).rejects.toThrow(/cannot run/);
});
