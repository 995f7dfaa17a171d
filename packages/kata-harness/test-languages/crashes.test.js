// A program's crash is told by the line with its cause, wherever its runtime prints that.
import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { crash } from "../src/process/death.js";
import { run } from "../src/process/run.js";
import { folder, NODE, PATIENT } from "../test/kata.js";
import { needs } from "../test/toolchains.js";

async function crashOf(argv, cwd) {
  return (await run(argv, { cwd, allow: () => PATIENT })).death.text;
}

test.for([
  ["a.mjs", undefined, NODE, 'import "nowhere";', /Cannot find package 'nowhere'/],
  ["b.mjs", undefined, NODE, 'throw "too many balls";', /: too many balls$/],
  ["a.py", "python3", "python3", "assert 1 == 2", /: AssertionError$/],
  ["a.rb", "ruby", "ruby", "def f(a)\n  a[3] + 1\nend\nf([])", /a\.rb:2.*\(NoMethodError\)$/],
  ["b.rb", "ruby", "ruby", "class Bad < Exception; end\ndef f; raise Bad; end\nf", /\(Bad\)$/],
  [
    "A.java",
    "javac",
    "java",
    "class A { public static void main(String[] all) { main(all); } }",
    /StackOverflowError$/,
  ],
])("the cause of a crash in %s is named", async ([file, toolchain, program, source, cause], t) => {
  needs(t, toolchain);
  expect(await crashOf([program, file], folder({ [file]: source }))).toMatch(cause);
});

test("a panic in Rust is told by its message, which is the same in every run", async (context) => {
  needs(context, "cargo");
  const cwd = folder({ "a.rs": 'fn main() { panic!("too many balls"); }' });
  execSync("rustc a.rs", { cwd });
  const text = await crashOf(["./a"], cwd);
  expect(text).toContain("too many balls");
  expect(await crashOf(["./a"], cwd)).toBe(text);
});

test.each([
  ["Stack overflow.\nRepeated 9 times:\n-----\n   at Game.Roll()\n-----\n", ": Stack overflow."],
  ["reading\r\nno such frame\r\n", ": no such frame"],
  ["\n", ""],
])("the cause in %j is %j", (stderr, cause) => {
  expect(crash("SIGABRT", stderr).text).toBe(`a crash (SIGABRT)${cause}`);
});
