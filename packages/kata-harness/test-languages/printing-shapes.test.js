// Whatever the shape of a call, the test that is printed for it passes on a right solution.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { colourOf } from "../test/frameworks.js";
import { folder, local, QUICK, reportOn, testFor } from "../test/kata.js";
import { PYTHON, SUM_IN_KOTLIN, SUM_IN_PHP, sumIn } from "../test/solutions.js";
import { needs } from "../test/toolchains.js";

const fixture = (path) => readFileSync(local(`fixtures/${path}`), "utf8");

test.each([
  ["calls/async-and-noisy.mjs", /async \(\) => \{\n {2}expect\(await total\("X 7\/ 9- /],
  ["calls/static-method.mjs", /expect\(Bowling\.score\("X/],
  ["calls/never-changes.mjs", /let game = start\(\);.*game = game\.roll\(pins\);/s],
  ["calls/result-object.mjs", /expect\(play\(".*"\)\.total\)/],
  ["calls/must-add-up.mjs", /new Game\(".*"\);\n {2}game\.addUp\(\);\n {2}expect\(game\.score\)/],
  ["calls/frame-by-frame.mjs", /game\.add\(\[10\]\);\n {2}game\.add\(\[7, 3\]\);/],
  ["calls/own-parser.mjs", /score\(parse\("X/],
  ["solutions/right-ball-object.mjs", /\(new \w+\(pins\)\);/],
])("the test for %s", async (path, wording) => {
  const printed = await testFor(local(`fixtures/${path}`));
  expect(printed).toMatch(wording);
  const source = fixture(path).replace("#scoring", local("fixtures/calls/scoring.cjs"));
  expect(await colourOf("JavaScript", source, printed)).toBe("green");
});

test.for([
  ["def score(*balls): return add_up(balls)", /score\(10, 7, 3, 9, 0, 0/],
  [
    "def score(balls): return {'total': add_up(balls)}",
    /\[10, 7, 3, 9\] \+ \[0\] \* 8 \+ \[6, .*\["total"\] == 131/,
  ],
  ["async def score(line): return add_up(read(line))", /asyncio\.run\(score\("X/],
  ["def score(balls): return [0] * 9 + [add_up(balls)]", /totals = score\(.*assert totals\[-1\]/s],
])("the test for %j", async ([entry, wording], context) => {
  needs(context, "python3");
  const source = `${PYTHON}\n${entry}\n`;
  const printed = await testFor(join(folder({ "game.py": source }), "game.py"), {
    function: "score",
  });
  expect(printed).toMatch(wording);
  expect(await colourOf("Python", source, printed)).toBe("green");
});

test.for([
  [
    "public int[] Balls { get => balls.ToArray(); set => balls = value.ToList(); } public int Score() => Sum();",
    "new Game(), Balls = value, Score()",
    /game\.Balls = new int\[\] \{/,
  ],
  [
    "public void set_pins(int pins) => balls.Add(pins); public int Score() => Sum();",
    "new Game(), set_pins(pins) for each ball, Score()",
    /game\.set_pins\(pins\);/,
  ],
  [
    "public void Roll(int pins) => balls.Add(pins); public int this[int frame] => frame == 10 ? Sum() : 0;",
    "new Game(), Roll(pins) for each ball, get_Item(10)",
    /Assert\.Equal\(131, game\[10\]\);/,
  ],
])("the test for %j", async ([members, called, wording], context) => {
  needs(context, "dotnet");
  const source = `public class Game { List<int> balls = new(); ${members}
    int Sum() { ${sumIn()} return total; } }`;
  const path = join(folder({ "Game.cs": source }), "Game.cs");
  expect(await reportOn(path, QUICK)).toMatchObject({ ok: true, called });
  const printed = await testFor(path);
  expect(printed).toMatch(wording);
  expect(await colourOf("C#", source, printed)).toBe("green");
});

test("the test for PHP that reads its arguments with func_get_args", async (context) => {
  needs(context, "php");
  // Its constructor is PHP's own, and so has no source to read.
  const source = `<?php class Game extends ArrayObject {
    public function score() { $balls = func_get_args(); ${SUM_IN_PHP} } }`;
  const printed = await testFor(join(folder({ "Game.php": source }), "Game.php"));
  expect(printed).toMatch(/->score\(10, 7, 3, 9, 0, 0/);
  expect(await colourOf("PHP", source, printed)).toBe("green");
});

test("the test for Kotlin whose types have aliases", async (context) => {
  needs(context, "kotlinc");
  const source = `typealias Pins = Long
typealias Line = ArrayList<Pins>
fun score(line: Line): Int { val balls = line.map { it.toInt() }; ${SUM_IN_KOTLIN} }`;
  const printed = await testFor(join(folder({ "Game.kt": source }), "Game.kt"));
  expect(printed).toMatch(/score\(arrayListOf\(\s*10L,/);
  expect(await colourOf("Kotlin", source, printed)).toBe("green");
});
