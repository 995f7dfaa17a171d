// Compiled code gets no packages, so it is judged only if its scoring needs none.
import { expect, test } from "vitest";
import { QUICK, reportIn } from "../test/kata.js";
import { GAMES } from "../test/solutions.js";
import { needs } from "../test/toolchains.js";

/** What stands before a solution in its file, and after it. */
const TESTS = {
  "C#": [
    "\ufeffusing NUnit.Framework;\nusing static Xunit.Assert;\n[TestFixture]\npublic class Checks : Reporting<Checks>\n{\n  [Test] public void Is() { Equal(0, new Game().Score()); }\n}\n",
    "",
  ],
  Java: [
    "import org.junit.*;\nimport static org.junit.Assert.*;\n",
    "\n@RunWith(JUnit4.class)\nfinal class Checks {\n  @Test public void is() { assertEquals(0, new Game().score()); }\n}",
  ],
  Kotlin: [
    "import org.junit.Test\nimport kotlin.test.*\n",
    "\n@RunWith(JUnit4::class)\ninternal class Checks {\n  @Test fun `a game`() { assertEquals(0, Game().score()) }\n}",
  ],
};

function withTests(language, extra) {
  const [[name, source]] = Object.entries(GAMES[language](extra));
  const [before, after] = TESTS[language];
  return { [name]: (before + source + after).replaceAll("\n", "\r\n") };
}

test.for([
  ["C#", "dotnet", "if (pins == 10) throw new Exception();", "Game.cs:10"],
  ["Java", "javac", "if (pins == 10) throw new IllegalStateException();", "Game.java:5"],
  ["Kotlin", "kotlinc", "check(pins < 10)", "Game.kt:5"],
])(
  "%s is judged without the tests in its file, and its lines keep their numbers",
  async (row, context) => {
    const [language, toolchain, slip, place] = row;
    needs(context, toolchain);
    const { next, failures } = await reportIn(withTests(language, slip), ".", QUICK);
    expect(next).toBe("strike");
    expect(JSON.stringify(failures)).toContain(place);
  },
);

test("a solution in a project of tests is compiled with the classes beside it", async (context) => {
  needs(context, "dotnet");
  const files = {
    "Kata.Tests/Game.cs": GAMES["C#"]("pins = Count.Of(pins);")["Game.cs"],
    "Kata.Tests/Count.cs": "static class Count { public static int Of(int number) => number; }",
    "Kata.Tests/GameTests.cs": TESTS["C#"][0],
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({ ok: true, file: "Kata.Tests/Game.cs" });
});

test("a typo is not hidden by the imports of the tests", async (context) => {
  needs(context, "dotnet");
  await expect(reportIn(withTests("C#", "pnis++;"), ".")).rejects.toThrow(
    /Game\.cs\(10,1\).*'pnis'/,
  );
});

test("tests that need no package are left for the code that runs them", async (context) => {
  needs(context, "javac");
  const source = `${GAMES.Java()["Game.java"]}
    @interface Test {}
    class Checks { @Test void is() { assert new Game().score() == 0; } }
    class Runner { void go() { new Checks().is(); } }`;
  expect((await reportIn({ "Game.java": source }, ".", QUICK)).ok).toBe(true);
});

test("a solution that lies within its class of tests is told of their package", async (context) => {
  needs(context, "dotnet");
  const source = `using Xunit;\nclass Checks {\n${GAMES["C#"]()["Game.cs"]}\n[Fact] void Is() => new Game(); }`;
  await expect(reportIn({ "Game.cs": source }, ".")).rejects.toThrow(
    /'Xunit'.*'FactAttribute'.*\nIt is compiled with no packages/,
  );
});

test("a missing dependency of a needed file is named, with that file", async (context) => {
  needs(context, "javac");
  const files = {
    ...GAMES.Java("new Frame();"),
    "Frame.java": "import lombok.Data;\n@Data class Frame {}",
  };
  await expect(reportIn(files, "Game.java")).rejects.toThrow(
    "Frame.java:1: error: package lombok does not exist",
  );
});

test.for([
  ["Java", "javac", "import sun.gone.Tally;\r\nimport static org.junit.Assert.fail; // Tally\r\n"],
  ["C#", "dotnet", "using UnityEngine;\nusing System.Runtime.Remoting.Messaging;\n"],
  ["Kotlin", "kotlinc", "import android.util.Log\nimport arrow.core.Some as Just\n"],
])("%s is not held up by an import that it does not need", async (row, context) => {
  const [language, toolchain, imports] = row;
  needs(context, toolchain);
  const [[name, source]] = Object.entries(GAMES[language]());
  expect((await reportIn({ [name]: imports + source }, ".", QUICK)).ok).toBe(true);
});

test.for([
  ["Java", "javac", "import com.google.common.collect.*;\n", "Lists.of(pins);"],
  ["C#", "dotnet", "using MoreLinq;\n", "MoreEnumerable.Return(pins);"],
  ["Kotlin", "kotlinc", "import arrow.core.Some\n", "Some(pins)"],
])("%s that needs a package is told to run as a program", async (row, context) => {
  const [language, toolchain, imports, use] = row;
  needs(context, toolchain);
  const [[name, source]] = Object.entries(GAMES[language](use));
  await expect(reportIn({ [name]: imports + source }, ".")).rejects.toThrow(
    /^Cannot load .*\nIt is compiled with no packages.* -- PROGRAM$/,
  );
});

test("C# with a typo in a class's name is not told of packages", async (context) => {
  needs(context, "dotnet");
  const source = `using System.Linq;\n${GAMES["C#"]("new Farme();")["Game.cs"]}`;
  await expect(reportIn({ "Game.cs": source }, ".")).rejects.toThrow(/^Cannot load .*Farme.*$/);
});

test("C# that does need a missing package has it named, and spoils no other file", async (context) => {
  needs(context, "dotnet");
  const files = {
    "Game.cs": `using UnityEngine;\n${GAMES["C#"]()["Game.cs"]}`,
    "BowlingLane.cs": "using UnityEngine;\nclass BowlingLane : MonoBehaviour { Game game; }",
  };
  expect(await reportIn(files, ".", QUICK)).toMatchObject({
    ok: true,
    unloaded: [expect.stringMatching(/BowlingLane\.cs\(1,7\).*'UnityEngine' could not be found/)],
  });
});
