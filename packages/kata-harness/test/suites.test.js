import { format, parse, score } from "@tenpin/core";
import { describe, expect, test } from "vitest";
import { SPELLINGS } from "../src/games/spellings.js";
import { check } from "../src/index.js";
import { rulesSuite } from "../src/suites/cover.js";
import { BY_BALLS, compile } from "./solutions.js";

test("the core passes the kata's 14 examples", async () => {
  expect(await check(score, { suites: ["kata"] })).toEqual({
    ok: true,
    spelling: "kata",
    suites: [{ name: "kata", passed: 14, failed: 0 }],
    failures: [],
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
  expect(rulesSuite()).toHaveLength(964);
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
  };
  const zeros = (write) => (game) => JSON.parse(JSON.stringify(write(game)).replaceAll("-", "0"));
  const WRITERS = {
    ...inMarks,
    ...Object.fromEntries(
      Object.entries(inMarks).map(([name, write]) => [`${name}-zero`, zeros(write)]),
    ),
    pins: (game) => frames(game).flat(),
    "pins-line": (game) => format(game, "pins"),
    "pins-commas": (game) => frames(game).join(),
    frames,
    "frames-padded": (game) => frames(game).map((balls) => (balls.length === 1 ? [10, 0] : balls)),
  };

  /** A scorer that takes the one spelling, and throws at any other. */
  const only = (name, total) => (input) => {
    const list =
      name === "frames-padded" ? input.map((f) => (f.join() === "10,0" ? [10] : f)) : input;
    const notation = /^(pins|frames)/.test(name) ? "pins" : "marks";
    const { game } = parse(String(list), { notation });
    expect(input).toEqual(WRITERS[name](game));
    return total(game);
  };

  test("each is tested here, but for rolls, which takes a class", () => {
    expect([...Object.keys(WRITERS), "rolls"]).toEqual(SPELLINGS.map(({ name }) => name));
  });

  test.each(Object.keys(WRITERS))("a correct solution passes in %s", async (spelling) => {
    expect(await check(only(spelling, ({ total }) => total))).toMatchObject({ ok: true, spelling });
  });

  test.each(Object.keys(WRITERS))("one with no strike bonus is told so in %s", async (spelling) => {
    const lost = ({ kind, bonus }) => (kind === "strike" ? bonus[0] + bonus[1] : 0);
    const scorer = only(spelling, (game) =>
      game.frames.reduce((sum, f) => sum - lost(f), game.total),
    );
    const report = await check(scorer);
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
  test.each(["kata", "compact", "pipes-zero", "pins"])(
    "the core refuses every line in %s",
    async (spelling) => {
      const { ok, suites } = await check(score, { suites: ["validation"], spelling });
      expect([ok, suites[0].passed > 10]).toEqual([true, true]);
    },
  );

  test("a solution that checks nothing is told what it lets through", async () => {
    const { failures } = await check(compile(BY_BALLS), { suites: ["validation"] });
    expect(failures).toContainEqual({
      rule: "More pins than are standing must be refused",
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
