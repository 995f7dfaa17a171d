// Compiled code that declares its score to be text, within something else.
import { expect, test } from "vitest";
import { QUICK, reportIn } from "../test/kata.js";
import { sumIn } from "../test/solutions.js";
import { needs, toolchainOf } from "../test/toolchains.js";

const inJava = (type, result) => ({
  "Bowling.java": `import java.util.*; import java.util.concurrent.*;
    class Bowling { ${type} score(int[] balls) { ${sumIn()} return ${result}; } }`,
});
const inCSharp = (type, result) => ({
  "Bowling.cs": `class Bowling { public ${type} Score(int[] balls) { ${sumIn()} return ${result}; } }`,
});

test.for([
  ["Optional<String>", inJava, 'Optional.of("" + total)'],
  ["Future<String>", inJava, 'CompletableFuture.completedFuture("" + total)'],
  ["List<String>", inJava, 'List.of("*", "" + total)'],
  ["Task<string>", inCSharp, "Task.FromResult(total.ToString())"],
  ["IList<string>", inCSharp, 'new[] { "*", total.ToString() }'],
])("a right score in %s passes", async ([type, filesOf, result], context) => {
  const files = filesOf(type, result);
  needs(context, toolchainOf(Object.keys(files)));
  expect((await reportIn(files, ".", QUICK)).ok).toBe(true);
});
