import { format, parse, score } from "@tenpin/core";
import { describe, expect, test } from "vitest";
import { check } from "../dist/index.js";
import { SPELLINGS, spellingNamed } from "../src/games/spellings.js";
import { rulesSuite } from "../src/suites/rules-suite.js";
import { validationSuite } from "../src/suites/validation.js";
import { BY_BALLS, compile } from "./solutions.js";

test("the core passes the kata's 14 examples", async () => {
  expect(await check(score, { suites: ["kata"] })).toMatchObject({
    ok: true,
    spelling: "kata",
    suites: [{ name: "kata", passed: 14, failed: 0 }],
    failures: [],
    called: "score(game)",
  });
});

test("rules has every frame, in every place, after everything that can come before it", () => {
  const seen = Array.from({ length: 10 }, () => new Set());
  for (const { line } of rulesSuite()) {
    const frames = format(parse(line).game, "sheet").split(" ");
    for (const [index, frame] of frames.entries()) {
      const before = frames.slice(0, index).join(" ");
      seen[index].add(`${/X X$|X$|\/$|$/.exec(before)[0]}, ${frame}`);
    }
  }
  expect(seen.map(({ size }) => size)).toEqual([66, 66 * 3, ...Array(7).fill(66 * 4), 241 * 4]);
});

describe("rules, within 5,000 games, has", () => {
  const games = rulesSuite().map(({ line }) => parse(line).game);
  const sheets = games.map((game) => format(game, "sheet"));
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
  const distinct = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

  test("no game twice", () => {
    expect([games.length <= 5000, new Set(sheets).size]).toEqual([true, games.length]);
  });

  test("every final score", () => {
    expect(distinct(games.map(({ total }) => total))).toEqual(range(0, 300));
  });

  test("every number of balls", () => {
    expect(distinct(sheets.map((sheet) => sheet.replaceAll(" ", "").length))).toEqual(
      range(11, 21),
    );
  });

  test.each([
    ["strikes", /X+/g, 1, 12],
    ["spares", /(?:.\/)+/g, 2, 10],
  ])("every length of a run of %s", (_, run, marks, longest) => {
    const runs = sheets.flatMap((sheet) => sheet.replaceAll(" ", "").match(run) ?? []);
    expect(distinct(runs.map(({ length }) => length / marks))).toEqual(range(1, longest));
  });

  test.each(["strike", "spare", "open"])(
    "all 241 tenths after nine frames that are each %s",
    (kind) => {
      const after = sheets.filter((_, at) =>
        games[at].frames.slice(0, 9).every((frame) => frame.kind === kind),
      );
      expect(new Set(after.map((sheet) => sheet.split(" ")[9])).size).toBe(241);
    },
  );
});

describe("spellings", () => {
  const sheet = (game) => format(game, "sheet");
  const frames = (game) => game.frames.map(({ balls }) => balls.map(({ pins }) => pins));
  const inMarks = {
    kata: format,
    sheet,
    mixed: (game) => format(game).replace(/^((?:\S+ ){9}.\/) /, "$1"),
    compact: (game) => format(game, "compact"),
    pipes: (game) => format(game, "pipes"),
    "frame-marks": (game) => sheet(game).split(" "),
    "kata-list": (game) => format(game).split(" "),
    "mixed-list": (game) => inMarks.mixed(game).split(" "),
    "ball-marks": (game) => [...format(game, "compact")],
  };
  const respelled = (suffix, change) =>
    Object.entries(inMarks).map(([name, write]) => [
      name + suffix,
      (game) => JSON.parse(change(JSON.stringify(write(game)))),
    ]);
  const racks = (game) => {
    const pins = frames(game).flat();
    return format(game)
      .split(" ")
      .map(({ length }) => pins.splice(0, length));
  };
  const pad = (balls) => (balls.length === 1 ? [balls[0], 0] : balls);
  const WRITERS = {
    ...inMarks,
    ...Object.fromEntries([
      ...respelled("-zero", (text) => text.replaceAll("-", "0")),
      ...respelled("-lower", (text) => text.toLowerCase()),
      ...respelled("-zero-lower", (text) => text.replaceAll("-", "0").toLowerCase()),
    ]),
    pins: (game) => frames(game).flat(),
    "pins-line": (game) => format(game, "pins"),
    "pins-commas": (game) => frames(game).join(),
    frames,
    "frames-padded": (game) => frames(game).map(pad),
    racks,
    "racks-padded": (game) => racks(game).map(pad),
    "pins-padded": (game) => frames(game).flatMap(pad),
    "pins-all-padded": (game) => racks(game).flatMap((rack) => (rack[0] === 10 ? [10, 0] : rack)),
  };

  /** A scorer that takes the one spelling, and throws at any other. */
  const only = (name, total) => (input) => {
    const pairs = () =>
      Array.from({ length: 10 }, (_, at) => input.slice(2 * at, at < 9 ? 2 * at + 2 : 21));
    const notation = name in inMarks || /-(zero|lower)$/.test(name) ? "marks" : "pins";
    const unpadded = () => input.filter((_, at) => at % 2 === 0 || input[at - 1] !== 10);
    const read = { "pins-padded": pairs, "pins-all-padded": unpadded }[name];
    const { game } = parse(read?.() ?? input, { notation });
    if (JSON.stringify(input) !== JSON.stringify(WRITERS[name](game)))
      throw new Error("another spelling");
    return total(game);
  };

  test("each is tested here, but for those that only source code takes", () => {
    expect(
      [
        ...Object.keys(WRITERS),
        "rolls",
        "pins-commas-x",
        "racks-extra",
        "racks-extra-padded",
      ].sort(),
    ).toEqual(SPELLINGS.map(({ name }) => name).sort());
  });

  test.each(Object.keys(WRITERS))("a correct solution passes in %s", async (spelling) => {
    expect(await check(only(spelling, ({ total }) => total))).toMatchObject({ ok: true, spelling });
  });

  const PLAIN = Object.keys(WRITERS).filter((name) => !/-lower$|^pins-.*padded/.test(name));
  test.each(PLAIN)("one with no strike bonus is told so in %s", async (spelling) => {
    const lost = ({ kind, bonus }) => (kind === "strike" ? bonus[0] + bonus[1] : 0);
    const scorer = only(spelling, (game) =>
      game.frames.reduce((sum, f) => sum - lost(f), game.total),
    );
    const report = await check(scorer, { suites: ["kata"] });
    expect(report).toMatchObject({
      spelling,
      failures: [{ rule: expect.stringMatching(/^A strike scores/) }],
    });
    expect(scorer(report.failures[0].input)).toBe(report.failures[0].got);
  });
});

test("a pins solution that throws at an open tenth is still given pins", async () => {
  const scorer = (pins) => (pins.length === 12 ? pins.reduce((a, b) => a + b) * 2.5 : pins.oops());
  expect((await check(scorer)).spelling).toBe("pins");
});

describe("validation", () => {
  test.each([
    "kata",
    "compact",
    "pipes-zero",
    "kata-list",
    "pins",
    "frames-padded",
    "racks-padded",
  ])("the core refuses every line in %s", async (spelling) => {
    const { ok, suites } = await check(score, { suites: ["validation"], spelling });
    expect([ok, suites[0].passed > 10]).toEqual([true, true]);
  });

  test.each([
    ["pins", [-1, 11]],
    ["frames", [-1, 11]],
    ["kata", []],
  ])("in %s, the impossible first balls are %j", (name, balls) => {
    const firsts = validationSuite(spellingNamed(name)).map(({ asks }) => asks[0][0].pins[0]);
    expect(firsts.filter((pins) => pins < 0 || pins > 10)).toEqual(balls);
  });

  test("a solution that checks nothing is told what it lets through", async () => {
    const { failures } = await check(compile(BY_BALLS), { suites: ["validation"] });
    expect(failures).toContainEqual({
      rule: "More pins than are standing must be refused",
      step: null,
      input: "78 12 12 12 12 12 12 12 12 12",
      expected: null,
      got: 42,
    });
  });
});

test.each([
  [{ suites: ["rule"] }, /no suite "rule"/],
  [{ suites: [] }, /The suites are/],
  [{ spelling: "braille" }, /no spelling "braille"/],
])("check refuses %j", (options, message) =>
  expect(check(score, options)).rejects.toThrow(message),
);
