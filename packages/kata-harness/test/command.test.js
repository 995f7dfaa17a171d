import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { score } from "@tenpin/core";
import { describe, expect, test, vi } from "vitest";
import { BIN, folder, kata, NODE, RULES, refusal } from "./kata.js";
import { needs } from "./toolchains.js";

describe("with no solution", () => {
  test("it lists the 14 examples, and says how to check your own", () => {
    const { stdout, status } = kata([]);
    expect(stdout).toMatch(/^No solution was named, so this checks Tenpin's own scorer/);
    expect(stdout).toMatch(/^✓ the Dutch 200 +X 5\/ X 5\/ X 5\/ X 5\/ X 5\/ X +200$/m);
    expect(stdout).toMatch(/To check your own, .*: tenpin-kata \.\n$/);
    expect([stdout.match(/✓/g).length, stdout.includes("rules"), status]).toEqual([15, false, 0]);
  });

  test("--list prints whole games with their totals", () => {
    const rows = kata(["--list", "--spelling", "pins"]).stdout.trim().split("\n").map(JSON.parse);
    expect(rows.length).toBeGreaterThan(RULES);
    expect(rows.filter(({ input, expected }) => score(input) !== expected)).toEqual([]);
  });
});

test.runIf(existsSync("/dev/full"))("a report that cannot be written is exit 2", () => {
  const { stderr, status } = kata(
    [],
    {},
    { stdio: ["ignore", openSync("/dev/full", "w"), "pipe"] },
  );
  expect([stderr, status]).toEqual([expect.stringMatching(/^Cannot write the report: ENOSPC/), 2]);
});

test.for([
  ["a program", ["--", "sh", "-c", "sleep 60 & echo $$ $! >> pids; wait", "{}"]],
  ["source code", ["a.cjs"]],
])("Ctrl-C leaves no process and no file of %s behind", async ([, args], context) => {
  needs(context, "ps");
  const source = `const { pid } = require("child_process").spawn("sleep", ["60"]);
    require("fs").appendFileSync(__dirname + "/pids", pid + " " + process.pid); for (;;);`;
  const [cwd, TMPDIR] = [folder({ pids: "", "a.cjs": source }), folder()];
  const harness = spawn(NODE, [BIN, "--timeout", "60", ...args], {
    cwd,
    env: { ...process.env, TMPDIR },
  });
  const pids = () => readFileSync(join(cwd, "pids"), "utf8").match(/\d+/g) ?? [];
  const alive = () =>
    String(spawnSync("ps", ["-o", "stat=", "-p", pids().join()]).stdout).match(/^ *[^Z\s]/gm);
  await vi.waitFor(() => expect(alive()?.length).toBeGreaterThan(1), 30_000);
  harness.kill("SIGINT");
  expect(await once(harness, "exit")).toEqual([130, null]);
  await vi.waitFor(() => expect(alive()).toBeNull(), 30_000);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test.each([
  [["--suite", "rules"], /name a solution/],
  [["--timeout", "soon"], /number of seconds/],
  [["--spelling", "braille"], /no spelling "braille"/],
  [["--roll", "throw"], /--roll needs a file/],
  [["a", "--", "b"], /not both/],
])("%j is exit 2, with the cause", (args, cause) => expect(refusal(args)).toMatch(cause));
