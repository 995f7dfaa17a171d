// The solutions in fixtures/solutions/, whose names say what must be made of them.
import { readdirSync, statSync } from "node:fs";
import { score } from "@tenpin/core";
import { expect, test } from "vitest";
import { local, QUICK, report, reportOn } from "./kata.js";
import { needs, toolchainOf } from "./toolchains.js";

const FOLDER = local("fixtures/solutions/");

/** The first finding, and how many there are if not one. */
const WRONG = {
  "wrong-csv-tests": { rule: /^A spare scores/ },
  "wrong-entry-right-helper.cjs": { rule: /second ball is a spare/, got: /NaN/ },
  "wrong-forgets-to-return.py": { rule: /^A game of all misses/, got: /^None$/ },
  "wrong-refuses-a-legal-ball.py": {
    rule: /throws at ball 3 \(wrong-refuses-a-legal-ball\.py:\d+\)/,
    got: /too many pins/,
  },
  "wrong-roll-drops-misses.py": { rule: /throws/, got: /IndexError/ },
  "wrong-roll-keeps-one-ball.py": { rule: /throws/, got: /IndexError/ },
  "wrong-sums-the-digits.py": { rule: /^A spare scores/, input: /^5\/ --/, count: 2 },
  "wrong-ten-spares-is-150.py": { rule: /many spares come in a row/, got: /^150$/ },
  "wrong-ten-strikes-is-300.py": { rule: /many strikes come in a row/, got: /^300$/ },
};

/** What is said of each that is not judged. Any other passes. */
const NOT_JUDGED = {
  "never-wrong-needs-a-rule-book.py":
    /Game\("Ann"\), roll\(pins\) for each ball, score\(\) gave AttributeError/,
  "never-wrong-null-beside-a-strike.cs": /not judged.*as in \[\[10,null\],\[7,3\]/s,
  "never-wrong-null-in-a-list": /not judged.*as in \[10,null,7,3,/s,
  "never-wrong-prompts.py": /not judged.*def score_balls/s,
  "never-wrong-python-2.py": /written for Python 2.*NameError: name 'xrange'/s,
  "never-wrong-text-table.rb": /not judged.*def score_balls/s,
};

function toolchainFor(name) {
  const path = FOLDER + name;
  return toolchainOf(
    statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [name],
  );
}

export function cases(toolchains) {
  const names = readdirSync(FOLDER).filter((name) => toolchains.includes(toolchainFor(name)));
  const each = (pattern, title, body) => {
    for (const name of names.filter((one) => pattern.test(one))) {
      test(`${name} ${title}`, (context) => {
        needs(context, toolchainFor(name));
        return body(name, FOLDER + name);
      });
    }
  };

  each(/^right-/, "passes", async (_, path) => {
    expect(await reportOn(path)).toMatchObject({ ok: true, failures: [] });
  });

  each(/^program-right-/, "passes", (_, path) => {
    const env = { PYTHONDONTWRITEBYTECODE: "1" };
    expect(report(["--timeout", "60", "--", "python3", path], {}, { env }).status).toBe(0);
  });

  each(/^wrong-/, "fails, on a game that really does", async (name, path) => {
    const { count = 1, ...fields } = WRONG[name];
    const { ok, failures } = await reportOn(path);
    expect([ok, failures.length]).toEqual([false, count]);
    expect(failures[0].expected).toBe(score(failures[0].input));
    for (const [field, value] of Object.entries(fields))
      expect(String(failures[0][field])).toMatch(value);
  });

  each(/^never-wrong-/, "is not failed", async (name, path) => {
    if (name in NOT_JUDGED) await expect(reportOn(path)).rejects.toThrow(NOT_JUDGED[name]);
    else expect((await reportOn(path, QUICK)).ok).toBe(true);
  });
}
