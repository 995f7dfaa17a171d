// Runs a printed test beside a solution, under as much of each language's test framework as it uses.
import { execFile } from "node:child_process";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { transformSync } from "esbuild";
import { csc, DOTNET_ENV, findSdk } from "../src/languages/csharp/csc.js";
import { javac } from "../src/languages/java/jdk.js";
import { findLibraries, kotlinc } from "../src/languages/kotlin/kotlinc.js";
import { folder, NODE } from "./kata.js";

const JEST = `
const tests = [];
const test = (title, body) => tests.push(body);
const expect = (actual) => ({ toBe(expected) { if (actual !== expected) throw new Error("not equal"); } });`;

function inNode(source, tests) {
  const { code } = transformSync(source, { loader: "ts" });
  const run = "for (const body of tests) await body(); process.exit(0);";
  return { "all.mjs": [code, JEST, ...tests, run].join("\n"), argv: [NODE, "all.mjs"] };
}

/** Each gives the files that hold a solution and its tests, and the command that runs them. */
const FRAMEWORKS = {
  Python: (source, tests) => ({
    "all.py": [
      source,
      "import asyncio",
      ...tests.map((test) => `${test}\n${/test_\w+/.exec(test)}()`),
    ].join("\n"),
    argv: ["python3", "all.py"],
  }),
  JavaScript: inNode,
  TypeScript: inNode,
  Ruby: (source, tests) => ({
    "all.rb": `${source}
      def it(_title); yield; end
      def eq(expected); expected; end
      Expectation = Struct.new(:actual) { def to(expected); raise 'not equal' unless actual == expected; end }
      def expect(actual); Expectation.new(actual); end
      ${tests.join("\n")}`,
    argv: ["ruby", "all.rb"],
  }),
  PHP: (source, tests) => ({
    "all.php": `${source}
      class All {
        private function assertSame($expected, $actual) { if ($expected !== $actual) exit(1); }
        ${tests.join("\n")}
      }
      foreach (get_class_methods(new All()) as $test) (new All())->$test();`,
    argv: ["php", "all.php"],
  }),
  Kotlin: async (source, tests) => ({
    "All.kt": `${source}
      annotation class Test
      fun <T> assertEquals(expected: T, actual: T) = check(expected == actual)
      class All {
        ${tests.join("\n")}
      }
      fun main() { ${tests.map((test) => `All().${/`.*`/.exec(test)}()`).join("; ")} }`,
    build: (cwd) => kotlinc([join(cwd, "All.kt")], cwd),
    argv: ["java", "-cp", [".", ...(await findLibraries())].join(delimiter), "AllKt"],
  }),
  Java: (source, tests) => ({
    "All.java": `${source}
      @interface Test {}
      class All {
        static void assertEquals(long expected, long actual) { if (expected != actual) throw new AssertionError(); }
        ${tests.join("\n")}
        public static void main(String[] args) throws Exception {
          ${tests.map((test) => `new All().${/void (\w+)/.exec(test)[1]}();`).join(" ")}
        }
      }`,
    build: (cwd) => javac([join(cwd, "All.java")], cwd),
    argv: ["java", "-cp", ".", "All"],
  }),
  "C#": async (source, tests) => ({
    "All.cs": `using System; using System.Collections.Generic; using System.Linq; using System.Threading.Tasks;
      ${source}
      class FactAttribute : Attribute {}
      static class Assert { public static void Equal<T>(T expected, T actual) { if (!expected.Equals(actual)) Environment.Exit(1); } }
      class All {
        ${tests.join("\n")}
        static void Main() {
          foreach (var test in typeof(All).GetMethods().Where(each => each.IsDefined(typeof(FactAttribute), false)))
            (test.Invoke(new All(), null) as Task)?.Wait();
        }
      }`,
    "all.runtimeconfig.json": JSON.stringify({
      runtimeOptions: {
        framework: { name: "Microsoft.NETCore.App", version: `${(await findSdk()).version}.0` },
      },
    }),
    build: (cwd) => csc([join(cwd, "All.cs")], join(cwd, "all.dll")),
    argv: [(await findSdk()).dotnet, "all.dll"],
  }),
};

/** "green" if all the tests pass, or else "red". It throws if they do not compile. */
export async function colourOf(language, source, ...tests) {
  const { argv, build, ...files } = await FRAMEWORKS[language](source, tests);
  const cwd = folder(files);
  const errors = (await build?.(cwd)) ?? [];
  if (errors.length > 0) throw new Error([...errors, ...tests].join("\n"));
  const options = { cwd, env: { ...process.env, ...DOTNET_ENV } };
  return promisify(execFile)(argv[0], argv.slice(1), options).then(
    () => "green",
    () => "red",
  );
}
