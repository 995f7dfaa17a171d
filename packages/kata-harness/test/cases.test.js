import { readdirSync } from "node:fs";
import { score } from "@tenpin/core";
import { expect, test } from "vitest";
import { local, report, reportOn } from "./kata.js";
import { needs, toolchainOf } from "./toolchains.js";

const FOLDER = local("fixtures/solutions/");
const named = (pattern) => readdirSync(FOLDER).filter((name) => pattern.test(name));
const env = { PYTHONDONTWRITEBYTECODE: "1" };

async function check(name, context) {
  needs(context, toolchainOf([name]));
  if (!name.startsWith("program-")) return reportOn(FOLDER + name);
  return report(["--timeout", "60", "--", "python3", FOLDER + name], {}, { env });
}

test.for(named(/^(program-)?right-/))("%s passes", async (name, context) => {
  expect(await check(name, context)).toMatchObject({ ok: true, failures: [] });
});

const FINDINGS = {
  "wrong-entry-right-helper.cjs": { rule: /second ball is a spare/, got: /NaN/ },
  "wrong-refuses-a-legal-ball.py": {
    rule: /throws at ball 3 \(wrong-refuses-a-legal-ball\.py:\d+\)/,
    got: /too many pins/,
  },
  "wrong-roll-drops-misses.py": { rule: /throws/, got: /IndexError/ },
  "wrong-ten-spares-is-150.py": { rule: /many spares come in a row/, got: /^150$/ },
  "wrong-ten-strikes-is-300.py": { rule: /many strikes come in a row/, got: /^300$/ },
};

test.for(named(/^wrong-/))("%s has one finding", async (name, context) => {
  const { ok, failures } = await check(name, context);
  expect([ok, failures.length]).toEqual([false, 1]);
  expect(failures[0].expected).toBe(score(failures[0].input));
  for (const [field, value] of Object.entries(FINDINGS[name]))
    expect(String(failures[0][field])).toMatch(value);
});

test("state in a module is cleared for each game, where there is no other way to start one", async (context) => {
  expect((await check("never-wrong-module-state.py", context)).ok).toBe(true);
});

test("a class that needs what we cannot give is not judged", async (context) => {
  needs(context, "python3");
  await expect(check("never-wrong-needs-a-rule-book.py", context)).rejects.toThrow(
    /Game\("Ann"\), roll\(pins\) for each ball, score\(\) gave AttributeError/,
  );
});
