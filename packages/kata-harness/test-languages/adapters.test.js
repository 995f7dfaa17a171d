// A language with no driver: its name, and an adapter that works when one does as the message says.
import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, local, RULES, refusal, report, reportIn } from "../test/kata.js";
import { withMistake } from "../test/solutions.js";
import { needs } from "../test/toolchains.js";

const ADVICE = /Copy this one to (\S+) .*\n {2}(.*)\n\n.*\n {2}(.*)\n {2}tenpin-kata (.*)/;

test.for([
  ["Go", "go", "go", "game.go", "cmd"],
  ["Rust", "cargo", "rust", "src/lib.rs", "src/bin"],
  ["C++", "c++", "cpp", "game.hpp", "adapter.cpp"],
])(
  "a project in %s is told of an adapter, with which it passes, or fails once it is spoiled",
  ([language, compiler, example, solution, adapter], context) => {
    needs(context, compiler);
    const cwd = folder();
    cpSync(local(`../examples/${example}`), cwd, { recursive: true });
    rmSync(join(cwd, adapter), { recursive: true });

    const message = refusal(["."], {}, { cwd });
    expect(message).toContain(`This folder is in ${language}, `);
    const [, place, original, build, args] = ADVICE.exec(message);
    cpSync(original, join(cwd, place));
    function check() {
      execSync(build, { cwd, stdio: "pipe" });
      return report(["--timeout", "60", ...args.split(" ")], {}, { cwd });
    }
    expect(check()).toMatchObject({ status: 0, suites: [{ passed: 14 }, { passed: RULES }] });

    const source = readFileSync(join(cwd, solution), "utf8");
    writeFileSync(join(cwd, solution), withMistake(source, ">= 10", "> 10"));
    expect(check()).toMatchObject({ status: 1, next: "spare" });
  },
);

const BOWLING = "a strike or a spare in each frame";

test.each([
  ["a file", "main.go", { "main.go": "" }, /main\.go is in Go, .*examples.go.cmd/s],
  ["a language with no example", ".", { "src/A.hs": "" }, /is in Haskell, .*prints its score\.$/s],
  ["a script beside it", ".", { "a.sh": "", "b.py": "", "src/a.swift": BOWLING }, /is in Swift, /],
  ["a dependency", ".", { "vendor/a.go": BOWLING, "a.ex": "" }, /is in Elixir, /],
  ["a project that is not about bowling", ".", { "a.py": "", "b.sh": "" }, /There is no solution/],
])("the language is named, going by %s", async (_, path, files, message) => {
  await expect(reportIn(files, path)).rejects.toThrow(message);
});
