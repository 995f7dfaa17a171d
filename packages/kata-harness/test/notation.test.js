// A line in a project's tests may show a notation of its own, or be no more than a slip.
import { describe, expect, test } from "vitest";
import { QUICK, reportIn } from "./kata.js";
import { BY_BALLS, COUNT, SUM_BALLS, withMistake } from "./solutions.js";

describe("a notation of the project's own", () => {
  const scoring = (prepare) => `${COUNT}export const score = (line) => count(${prepare})`;
  const check = (source, line) =>
    reportIn({ "bowling.js": source, "a.test.js": `score("${line}")` }, ".", QUICK);
  const STARRED = scoring('line.replaceAll("X*", "Y").replaceAll("X", "?").replaceAll("Y", "X")');

  test("is not blamed on a rule", async () => {
    await expect(check(STARRED, "X* ".repeat(12))).rejects.toThrow(/notation of its own.*X\* X\*/);
  });

  test("is one even if we can read it, where our spelling of the same game fails", async () => {
    const inDigits = scoring('line.replaceAll("/", "?").replaceAll("55", "5/")');
    await expect(check(inDigits, `${"55 ".repeat(10)}5`)).rejects.toThrow(/notation of its own/);
  });

  test("is one where 10 is a strike, though we write a one and a miss so", async () => {
    const inTens = scoring('line.replaceAll("X", "?").replaceAll("10", "X").replaceAll("0", "-")');
    await expect(check(inTens, `10 ${"20 ".repeat(9)}`)).rejects.toThrow(/notation of its own/);
  });

  test("is one where 10 is a strike in a line with no spaces", async () => {
    const source = `export function score(line) {
      const balls = line.match(/10|\\d|-/g).map((mark) => Number(mark) || 0); ${SUM_BALLS} }`;
    const tests = `score("1072${"--".repeat(8)}"); score("${"1-".repeat(10)}")`;
    const report = reportIn({ "bowling.js": source, "a.test.js": tests }, ".", QUICK);
    await expect(report).rejects.toThrow(/notation of its own.*1072/);
  });

  describe("in the source, where there are no tests,", () => {
    const DASHED = scoring(
      'line.replace("X-XXX", "YYYY").replaceAll("X-", "Y").replace(/[X|]/g, "").replaceAll("Y", "X") + "-".repeat(21)',
    );
    const withText = (text) =>
      reportIn({ "bowling.js": `${DASHED}\nconst text = "${text}"` }, ".", QUICK);

    test("is shown by an example", async () => {
      await expect(withText(`${"X-".repeat(9)}XXX`)).rejects.toThrow(/notation of its own.*X-X-/);
    });

    test.each(["9876543210X/-", "|1|2|3|4|5|6|7|8|9|10|"])("is not shown by %j", async (text) => {
      await expect(withText(text)).rejects.toThrow(/not judged.\nIt may want a miss in each box/);
    });
  });

  test.each(["X ".repeat(12), `${"X ".repeat(11)}X, 300`, "66 ".repeat(10)])(
    "is not %j",
    async (line) => {
      expect((await check(STARRED, line)).ok).toBe(false);
    },
  );
});

describe("a line of the tests that is no game", () => {
  const forgetsDoubles = (source) =>
    withMistake(source, "+ balls[at + 2];", "+ (balls[at + 1] < 10 ? balls[at + 2] : 0);");
  const OF_COUNTS = `function score(line) { const balls = line.split(",").map(Number); ${SUM_BALLS} }`;
  const check = (source, line, total) => {
    const tests = `expect(score("${line}")).toBe(${total})`;
    return reportIn({ "bowling.js": `export ${source}`, "a.test.js": tests }, ".", QUICK);
  };

  test.each([
    ["in marks with no spaces", BY_BALLS, `66${"11".repeat(9)}`, 30],
    ["in the extra balls", BY_BALLS, `${"--".repeat(9)}X56`, 21],
    ["in counts", OF_COUNTS, `5,10${",1,1".repeat(9)}`, 33],
  ])("excuses no mistake, if it has too many pins %s", async (_, source, line, total) => {
    expect((await check(forgetsDoubles(source), line, total)).ok).toBe(false);
  });

  test("excuses no mistake, if it is ten strikes that could be read as marks", async () => {
    const lenient = OF_COUNTS.replace("line.split", '(line + ",0,0").split');
    const files = {
      "bowling.js": `export ${forgetsDoubles(lenient)}`,
      "a.test.js": `score("${Array(20).fill(1)}"); expect(score("${Array(10).fill(10)}")).toBe(190)`,
    };
    expect((await reportIn(files, ".", QUICK)).ok).toBe(false);
  });

  test.each([
    ["a mark out of place", `-X${"12".repeat(9)}`, 38],
    ["only a piece of a line", `/${"12".repeat(9)}`, 38],
  ])(
    "excuses no mistake, if it is %s, and others write its signs as we do",
    async (_, line, total) => {
      const lenient = withMistake(
        BY_BALLS,
        "line.replaceAll",
        'line.replace(/^\\//, "5/").replaceAll',
      );
      const files = {
        "bowling.js": `export ${forgetsDoubles(lenient)}`,
        "a.test.js": `score("X5/--${"12".repeat(7)}"); expect(score("${line}")).toBe(${total})`,
      };
      expect((await reportIn(files, ".", QUICK)).ok).toBe(false);
    },
  );

  describe("because it goes on too long", () => {
    const IN_PAIRS = OF_COUNTS.replace('line.split(",")', 'line.replaceAll(",", "").match(/../g)');
    const LINE = "10".repeat(12);

    test("is a notation, if the tests expect the score that it gets", async () => {
      await expect(check(IN_PAIRS, LINE, 300)).rejects.toThrow(`The project writes ${LINE}`);
    });

    test("is none, if they do not", async () => {
      const source = BY_BALLS.replace("frame <= 10", "at + 2 < balls.length");
      expect((await check(source, "X".repeat(13), "null")).ok).toBe(false);
    });
  });
});
