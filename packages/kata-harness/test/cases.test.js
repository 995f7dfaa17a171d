import { readdirSync } from "node:fs";
import { score } from "@tenpin/core";
import { expect, test } from "vitest";
import { kata, local, needs, report, toolchainOf } from "./kata.js";

const FOLDER = local("fixtures/solutions/");
const named = (pattern) => readdirSync(FOLDER).filter((name) => pattern.test(name));
const env = { PYTHONDONTWRITEBYTECODE: "1" };

function argsFor(name, context) {
  needs(context, toolchainOf({ [name]: "" }));
  return name.startsWith("program-") ? ["--", "python3", FOLDER + name] : [FOLDER + name];
}

test.for(named(/^(program-)?right-/))("%s passes", (name, context) => {
  expect(report(argsFor(name, context), {}, { env })).toMatchObject({ status: 0, failures: [] });
});

const FINDINGS = {
  "program-wrong-input-loop.py": {
    input: "-- -- -- -- -- -- -- -- -- X 5/",
    got: /the one mistake/,
  },
  "program-wrong-slow-start.py": { input: "-/ -- -- -- -- -- -- -- -- --", got: /--timeout/ },
  "wrong-entry-right-helper.cjs": { rule: /second ball is a spare/, got: /NaN/ },
  "wrong-refuses-a-legal-ball.py": {
    rule: /throws at ball 3 \(wrong-refuses-a-legal-ball\.py:\d+\)/,
    got: /too many pins/,
  },
  "wrong-roll-drops-misses.py": { rule: /throws/, got: /IndexError/ },
  "wrong-ten-spares-is-150.py": { rule: /many spares come in a row/, got: /^150$/ },
  "wrong-ten-strikes-is-300.py": { rule: /many strikes come in a row/, got: /^300$/ },
};

test.for(named(/^(program-)?wrong-/))(
  "%s has one finding",
  { timeout: 300_000 },
  (name, context) => {
    const { status, failures } = report(argsFor(name, context), {}, { env });
    expect([status, failures.length]).toEqual([1, 1]);
    expect(failures[0].expected).toBe(score(failures[0].input));
    for (const [field, value] of Object.entries(FINDINGS[name]))
      expect(String(failures[0][field])).toMatch(value);
  },
);

test("state in a module is cleared for each game, where there is no other way to start one", (context) => {
  expect(kata(argsFor("never-wrong-module-state.py", context)).status).toBe(0);
});

test("a class that needs what we cannot give is not judged", (context) => {
  expect(kata(argsFor("never-wrong-needs-a-rule-book.py", context))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /Game\("Ann"\), roll\(pins\) for each ball, score\(\) gave AttributeError/,
    ),
  });
});
