// One contract, for every language.
import { describe, expect, test } from "vitest";
import { LANGUAGE_NAMES } from "../src/languages/languages.js";
import { folder, needs, QUICK, RULES, refusal, report, toolchainOf } from "./kata.js";
import { GAMES } from "./solutions.js";

const JS = {
  wrong: "if (pins === 7) pins = 6",
  throws: 'if (pins === 7) throw new Error("unlucky")',
  prints: 'console.log(pins); process.stdout.write("no end"); console.error(pins)',
  hangs: "while (pins === 7);",
  exits: "if (pins === 7) process.exit(3)",
  carries: "if (pins === 7) Game.seen = 1; else if (pins === 1 && Game.seen) pins = 0",
  broken: "= = =",
};
/** What each language's roll does first, to be each kind of solution. */
const KINDS = {
  Python: {
    wrong: "pins -= pins == 7",
    throws: 'if pins == 7: raise ValueError("unlucky")',
    prints: 'print(pins); __import__("os").write(1, b"no end")',
    hangs: "while pins == 7: pass",
    exits: 'if pins == 7: __import__("os")._exit(3)',
    carries: 'Game.seen = pins == 7 or getattr(Game, "seen", 0); pins -= pins == 1 and Game.seen',
    broken: "= = =",
  },
  JavaScript: JS,
  TypeScript: JS,
  Java: {
    wrong: "if (pins == 7) pins = 6;",
    throws: 'if (pins == 7) throw new IllegalStateException("unlucky");',
    prints:
      'System.out.print(pins); new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).print("no end");',
    hangs: "while (pins == 7) {}",
    exits: "if (pins == 7) System.exit(3);",
    carries:
      "seen |= pins == 7; keep(pins == 1 && seen ? 0 : pins); } static boolean seen; private void keep(int pins) {",
    broken: "= = =",
  },
  "C#": {
    wrong: "if (pins == 7) pins = 6;",
    throws: 'if (pins == 7) throw new Exception("unlucky");',
    prints:
      "Console.Write(pins); using (var raw = Console.OpenStandardOutput()) raw.WriteByte(55);",
    hangs: "while (pins == 7) {}",
    exits: "if (pins == 7) Environment.Exit(3);",
    carries:
      "seen |= pins == 7; Keep(pins == 1 && seen ? 0 : pins); } static bool seen; void Keep(int pins) {",
    broken: "= = =",
  },
  Ruby: {
    wrong: "pins = 6 if pins == 7",
    throws: 'raise "unlucky" if pins == 7',
    prints: "puts pins; STDOUT.print 'no end'",
    hangs: "loop {} if pins == 7",
    exits: "exit!(3) if pins == 7",
    carries: "@@seen ||= pins == 7; pins = 0 if pins == 1 && @@seen",
    broken: "= = =",
  },
};

test("every language is held to the contract", () => {
  expect(Object.keys(KINDS)).toEqual(LANGUAGE_NAMES.split(/, | or /));
});

describe.each(Object.keys(KINDS))("a solution in %s", (language) => {
  const [file] = Object.keys(GAMES[language]());
  /** Of the kata's examples, only two have a ball of 7, which keeps crashes and hangs few. */
  const solution = (context, kind, ...flags) => {
    const files = GAMES[language](KINDS[language][kind]);
    needs(context, toolchainOf(files));
    return [[file, ...flags], files];
  };

  test("that is right passes, whatever it prints, and its file and call are named", (context) => {
    expect(report(...solution(context, "prints"))).toMatchObject({
      ...{ status: 0, file, language, spelling: "rolls" },
      called: expect.stringMatching(
        /^(new Game\(\)|Game\(\)|Game\.new), roll\(pins\) for each ball, score\(\)$/i,
      ),
      suites: [{ passed: 14 }, { passed: RULES }],
    });
  });

  test("that is wrong gets the simplest game", (context) => {
    expect(report(...solution(context, "wrong", ...QUICK))).toMatchObject({
      status: 1,
      failures: [{ input: [7, ...Array(19).fill(0)], expected: 7, got: 6 }],
    });
  });

  test("that throws is told once, with the ball, the message, and the file and line", (context) => {
    expect(report(...solution(context, "throws", ...QUICK)).failures).toMatchObject([
      {
        rule: expect.stringContaining(`throws at ball 1 (${file}:3)`),
        got: expect.stringContaining("unlucky"),
      },
    ]);
  });

  test("that exits loses only that game", (context) => {
    expect(report(...solution(context, "exits", ...QUICK))).toMatchObject({
      suites: [{ passed: 12, failed: 2 }],
      failures: [{ got: expect.stringContaining("exit code 3") }],
    });
  });

  test("that hangs is stopped", (context) => {
    expect(report(...solution(context, "hangs", "--timeout", "2", ...QUICK))).toMatchObject({
      suites: [{ passed: 12, failed: 2 }],
      failures: [
        {
          rule: expect.stringContaining("never ends"),
          got: expect.stringMatching(/timed out.*--timeout/),
        },
      ],
    });
  });

  test("that carries state is told so", (context) => {
    expect(report(...solution(context, "carries", ...QUICK)).failures).toMatchObject([
      { rule: expect.stringMatching(/^State/) },
    ]);
  });

  test("that will not build is exit 2, with the first error", (context) => {
    expect(refusal(...solution(context, "broken"))).toMatch(
      new RegExp(`^Cannot load ${file}: .*${file}(?::|\\(|, line )3`, "i"),
    );
  });

  if (/Script/.test(language)) return;
  test("needs its toolchain, and says what to install", () => {
    const options = { env: { PATH: folder(), DOTNET_ROOT: "" } };
    expect(refusal([file], GAMES[language](), options)).toMatch(/was not found\. Install \S+/);
  });
});
