import { parse, score } from "@tenpin/core";
import { expect, test } from "vitest";
import { check } from "../dist/index.js";
import { diagnose } from "../src/diagnosis/diagnose.js";
import { wholeGame } from "../src/games/cells.js";
import { LINE_EXAMPLES } from "../src/suites/kata.js";
import { BY_BALLS, BY_FRAMES, compile, withMistake } from "./solutions.js";

const balls = (right, wrong) => withMistake(BY_BALLS, right, wrong);
const frames = (right, wrong) => withMistake(BY_FRAMES, right, wrong);
const STRIKE = "10 + balls[at + 1] + balls[at + 2]";
const SPARE = "10 + balls[at + 2]";
const OPEN = "total += balls[at] + balls[at + 1]";

// biome-ignore format: a mistake to a line reads best
const MISTAKES = [
  ["-/ gets a strike's bonus", balls(SPARE, `${SPARE} + (balls[at] ? 0 : (balls[at + 3] ?? 0))`), /second ball is a spare, not a strike/],
  ["the ball before a / is read as a digit", balls("10 - balls[at - 1]", "10 - marks[at - 1]"), /second ball is a spare$/],
  ["a / is always five", balls("10 - balls[at - 1]", "5"), /^A spare scores/],
  ["a / repeats the ball before it", balls("10 - balls[at - 1]", "balls[at - 1]"), /spare/],
  ["a spare's bonus is its own first ball", balls(SPARE, "10 + balls[at]"), /^A spare scores/],
  ["a spare's bonus is its own second ball", balls(SPARE, "10 + balls[at + 1]"), /^A spare scores/],
  ["a strike doubles the next ball", balls(STRIKE, "10 + 2 * balls[at + 1]"), /^A strike scores/],
  ["a strike's bonus skips a miss", balls(STRIKE, "10 + (balls[at + 1] || balls[at + 2]) + balls[at + 2]"), /^A strike scores/],
  ["a miss ends the frame's count", balls(OPEN, "total += balls[at] && balls[at] + balls[at + 1]"), /^An open frame/],
  ["a miss as a bonus is taken for no ball", balls(STRIKE, `balls[at + 2] ? ${STRIKE} : 10`), /^A strike scores/],
  ["a double is always worth 30", frames("10 + value(after[0])", "20"), /^After two strikes in a row/],
  ["a double takes the whole frame after it", frames("value(after[0])", "both(after)"), /^After two strikes in a row/],
  ["a / after a strike is worth nothing", frames(": both(next)", ": value(next[0]) + value(next[1])"), /strike followed by a spare/],
  ["a / after a strike is worth ten", frames(": both(next)", ': both(next) + (next[1] === "/" ? value(next[0]) : 0)'), /strike followed by a spare/],
  ["an X after a spare is worth nothing", frames("total += value(next[0])", "total += Number(next[0]) || 0"), /spare followed by a strike/],
  ["a frame is found by its marks", frames("slice(index + 1)", "slice(frames.indexOf(frame) + 1)"), /strike|spare/],
  ["a frame that starts with - is negative", frames("total += both(frame)", "total += frame < 0 ? Number(frame) : both(frame)"), /^An open frame/],
  ["the extra balls are a frame if there are two", frames("slice(0, 10)", "slice(0, /^\\d\\d$/.test(frames[10]) ? 11 : 10)"), /tenth/],
  ["the extra balls cannot be a spare", frames(": both(next)", ": index < 9 ? both(next) : value(next[0]) + value(next[1])"), /extra balls .* make a spare/],
  ["the ninth strike cannot see the extra balls", frames("10 + value(after[0])", '10 + (index === 8 && after !== "X" ? 0 : value(after[0]))'), /strike in the ninth/],
  ["an X after a tenth spare counts twice", balls(SPARE, `${SPARE} + (frame === 10 && balls[at + 2] === 10 ? 10 : 0)`), /extra ball after a spare/],
  ["the last extra ball must be a strike", balls(STRIKE, `frame === 10 && balls[at + 1] === 10 ? 30 : ${STRIKE}`), /two strikes in the tenth/],
  ["a strike gets one bonus ball", balls(STRIKE, "10 + balls[at + 1]"), /^A strike scores/],
  ["a spare gets no bonus", balls(SPARE, "10"), /^A spare scores/],
  ["the game has nine frames", balls("frame <= 10", "frame < 10"), /tenth/],
];

test.each(MISTAKES)("%s", async (_, source, rule) => {
  const scorer = compile(source);
  const report = await check(scorer);
  expect(report).toMatchObject({ ok: false, spelling: "kata" });
  expect(report.failures[0].rule).toMatch(rule);
  expect(report.failures.length).toBeLessThanOrEqual(5);
  for (const { input, expected, got } of report.failures) {
    const bowled = parse(input).game.frames.filter((frame) => frame.balls.some(({ pins }) => pins));
    expect(bowled.length).toBeLessThanOrEqual(4);
    expect(expected).toBe(score(input));
    expect(scorer(input)).not.toBe(expected);
    expect(String(got)).toBe(String(scorer(input)));
  }
});

test("most of those mistakes pass the kata's five line examples", () => {
  const passing = MISTAKES.filter(([, source]) =>
    LINE_EXAMPLES.every((line) => compile(source)(line) === score(line)),
  );
  expect(passing.length).toBeGreaterThanOrEqual(20);
});

test("a mistake with dashes is not hidden by writing zeros", async () => {
  const scorer = compile(balls('mark === "-" ? 0', 'mark === "-" && line.includes("--") ? 0'));
  expect((await check(scorer, { spelling: "kata-zero" })).ok).toBe(true);
  expect(await check(scorer)).toMatchObject({ ok: false, spelling: "kata" });
});

test("one mistake is reported once, and two are both found", async () => {
  const rulesOf = async (source) => (await check(compile(source))).failures.map(({ rule }) => rule);
  const one = frames("10 + value(after[0])", "20");
  expect(await rulesOf(one)).toHaveLength(1);
  expect(
    await rulesOf(withMistake(one, "total += value(next[0])", "total += Number(next[0]) || 0")),
  ).toEqual([
    expect.stringMatching(/spare followed by a strike/),
    expect.stringMatching(/two strikes in a row/),
  ]);
});

test("a total that carries over is reported as state", async () => {
  const { failures } = await check(compile(`let total = 0; ${balls("let total = 0;", "")}`));
  expect(failures).toMatchObject([{ rule: expect.stringMatching(/^State is carried/) }]);
});

test.each([
  ["state, if it has the full time and still hangs", Infinity, /^State is carried/],
  ["time, if it then ends", 0, /^Time ran out/],
])("a game that hangs only after another is a matter of %s", async (_, longest, name) => {
  const hang = { kind: "hang", text: "timed out" };
  const hangingTo = (last) => async (games) =>
    games.map((game, at) => (at > 0 && at <= last ? hang : { kind: "number", value: game.total }));
  const patient = { ask: hangingTo(Infinity), askInFull: hangingTo(longest), cheap: true };
  const [{ rule }] = await diagnose([{ game: wholeGame("--"), answer: hang }], patient);
  expect(rule.name).toMatch(name);
});

test.each([
  [() => Number.NaN, "NaN"],
  [() => undefined, "undefined"],
  [(line) => String(score(line)), "'0'"],
  [() => Promise.reject(new RangeError("not yet")), "RangeError: not yet"],
])("what comes back in place of a number is shown (%#)", async (scorer, got) => {
  expect((await check(scorer)).failures).toMatchObject([{ expected: 0, got }]);
});

test("a throw is told once, apart from a mistake in the bonuses", async () => {
  const source = withMistake(
    frames("10 + value(after[0])", "20"),
    "{\n",
    '{ if (/9|8/.test(line)) throw new Error("big");\n',
  );
  expect((await check(compile(source))).failures).toMatchObject([
    { rule: expect.stringContaining("throws"), got: "Error: big" },
    { rule: expect.stringMatching(/two strikes in a row/) },
  ]);
});

test("twelve balls are not taken for a perfect game", async () => {
  const { failures } = await check((pins) => (pins.length === 12 ? 300 : score(pins.map(Number))), {
    spelling: "pins",
  });
  expect(failures[0]).toMatchObject({ got: 300, input: expect.objectContaining({ length: 12 }) });
});
