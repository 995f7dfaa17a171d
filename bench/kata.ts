import { ok } from "node:assert";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_TIMEOUT_MS } from "../packages/kata-harness/src/check/outcome.js";
import { findSdk } from "../packages/kata-harness/src/languages/csharp/csc.js";
import { type Comparison, race } from "./measure.js";
import { inTemporaryFolder, node, output } from "./processes.js";

const KATA = [process.execPath, "packages/kata-harness/dist/main.js"];

/** With `int` or `let`, the same loop serves in all three languages. */
const sum = (declare: string, spareBonus = 2) => `${declare} total = 0;
  for (${declare} frame = 0, at = 0; frame < 10; frame++) {
    ${declare} two = balls[at] + balls[at + 1];
    total += balls[at] == 10 ? two + balls[at + 2] : two == 10 ? two + balls[at + ${spareBonus}] : two;
    at += balls[at] == 10 ? 1 : 2;
  }
  return total;`;
const fromMarks = (marks: string, signs: string) => `export function score(game) { const balls = [];
  for (const mark of ${marks}) balls.push(mark === "/" ? 10 - balls.at(-1) : "${signs}".indexOf(mark)); ${sum("let")} }`;

/** From the first spelling that is tried to the last of each kind. */
const JAVASCRIPT = {
  kata: fromMarks('game.replaceAll(" ", "")', "-123456789X"),
  compact: fromMarks("game", "-123456789X"),
  "frame-marks-zero-lower": fromMarks('game.join("")', "0123456789x"),
  "frames-padded": `export function score(frames) {
    const balls = frames.flatMap((frame, at) => (at < 9 && frame[0] === 10 ? frame.slice(0, frame[1] + 1) : frame.slice())); ${sum("let")} }`,
  rolls: `export class Game { balls = []; roll(pins) { this.balls.push(pins); } score() { const { balls } = this; ${sum("let")} } }`,
};
const typed = (
  spareBonus: number,
  first = "",
) => `class Game { int[] balls = new int[21]; int count;
  public void roll(int pins) { ${first} balls[count++] = pins; } public int score() { ${sum("int", spareBonus)} } }`;

const kotlin = (first: string) => `class Game { val balls = IntArray(21); var count = 0
  fun roll(pins: Int) { ${first}; balls[count++] = pins }
  fun score(): Int { var at = 0; return (1..10).sumOf {
    val two = balls[at] + balls[at + 1]
    (if (two >= 10) two + balls[at + 2] else two).also { at += if (balls[at] == 10) 1 else 2 } } } }`;

const FRAMES = ["Miss", "Open", "Spare", "Strike", "Split", "Tenth"];
/** A right solution in which each thing is made of others, so that there are very many ways to make an argument. */
const MANY_CLASSES = `record Pins(int count) { Pins plus(Pins other) { return new Pins(count + other.count); } }
record Roll(Pins pins) {}
record Score(Pins pins) {
  Score plus(Score other) { return new Score(pins.plus(other.pins)); }
  int value() { return pins.count(); } }
abstract class Frame { final Roll[] rolls; Frame(Roll... rolls) { this.rolls = rolls; }
  Roll first() { return rolls[0]; } Score start() { return new Score(first().pins()); } }
${FRAMES.map((name) => `class ${name} extends Frame { ${name}(Roll a, Roll b) { super(a, b); } ${name}(Roll a, Roll b, Roll c) { super(a, b, c); } }`).join("\n")}
class Game { int[] balls = new int[21]; int count;
  public void roll(Roll roll) { balls[count++] = roll.pins().count(); }
  public Score score() { return new Score(new Pins(total())); } private int total() { ${sum("int")} } }`;

/** What a solution does on a ball of 10, with the name of its file. */
const DEATHS = {
  "Java that exits": ["Game.java", "if (pins == 10) System.exit(0);"],
  "Java out of memory, small objects": [
    "Game.java",
    "for (var all = new java.util.LinkedList<int[]>(); pins == 10; ) all.add(new int[2]);",
  ],
  "Java out of memory, arrays": [
    "Game.java",
    "for (var all = new java.util.ArrayList<int[]>(); pins == 10; ) all.add(new int[99999]);",
  ],
  "C# that recurses for ever": ["Game.cs", "if (pins == 10) roll(pins);"],
  "C# out of memory, small objects": [
    "Game.cs",
    "for (var all = new LinkedList<int[]>(); pins == 10; ) all.AddLast(new int[2]);",
  ],
  "C# out of memory, arrays": [
    "Game.cs",
    "for (var all = new List<int[]>(); pins == 10; ) all.Add(new int[99999]);",
  ],
  "JavaScript out of memory, small objects": [
    "game.mjs",
    "for (const all = []; pins === 10; ) all.push({ pins });",
  ],
  "JavaScript out of memory, arrays": [
    "game.mjs",
    "for (const all = []; pins === 10; ) all.push(Array(99999).fill(0));",
  ],
} as const;

/** How a scorer of lines is reached: the end of its file, and the words round that file's path. */
const STDIN =
  'const lines = (await import("node:fs")).readFileSync(0, "utf8").trim().split("\\n");';
const PROGRAM = ["--", process.execPath];
const LOOPS = {
  "source code": ["", [], []],
  "a program": [`${STDIN} for (const line of lines) console.log(score(line));`, PROGRAM, []],
  "a program that buffers": [`${STDIN} console.log(lines.map(score).join("\\n"));`, PROGRAM, []],
  "a program for each game": ["console.log(score(process.argv[2]));", PROGRAM, ["{}"]],
} as const;

export async function benchKata(): Promise<Comparison[]> {
  const { dotnet, compiler, references } = await findSdk();
  const csc = [
    dotnet,
    compiler,
    "-nologo",
    "-target:library",
    ...references.map((file) => `-r:${file}`),
  ];
  return inTemporaryFolder((folder) => [
    ...benchJavaScript(folder),
    ...benchCompiled("Java", join(folder, "java"), "Game.java", (out) => ["javac", "-d", out]),
    ...benchCompiled("C#", join(folder, "cs"), "Game.cs", (out) => [...csc, `-out:${out}/a.dll`]),
    benchManyClasses(join(folder, "classes")),
    ...benchKotlin(join(folder, "kotlin")),
    ...benchDeaths(join(folder, "deaths")),
    ...benchLoops(join(folder, "loop.mjs")),
  ]);
}

function written(file: string, text: string): string {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

function benchJavaScript(folder: string): Comparison[] {
  const checks = Object.entries(JAVASCRIPT).map(([spelling, source]) => {
    const file = join(folder, `${spelling}.mjs`);
    writeFileSync(file, source);
    const said = spelling === "rolls" ? "roll(pins) for each ball" : `Spelling: ${spelling},`;
    return [spelling, () => ok(output([...KATA, file]).includes(said))];
  });
  const { bare = 0, ...times } = race<string>(21, {
    bare: () => node("-e", "0"),
    ...Object.fromEntries(checks),
  });
  return Object.entries(times).map(([spelling, time]) => {
    return {
      work: `tenpin-kata, ${spelling}`,
      beside: "node -e 0",
      ratio: time / bare,
      target: "at most 10x",
    };
  });
}

function benchCompiled(
  language: string,
  folder: string,
  name: string,
  compiler: (out: string) => string[],
): Comparison[] {
  const right = written(join(folder, "right", name), typed(2));
  const wrong = written(join(folder, "wrong", name), typed(1));
  const times = race(7, {
    bare: () => output([...compiler(folder), right]),
    right: () => output([...KATA, right]),
    wrong: () => output([...KATA, wrong], 1),
  });
  return (["right", "wrong"] as const).map((kind) => ({
    work: `tenpin-kata, ${kind} ${language}`,
    beside: "its bare compile",
    ratio: times[kind] / times.bare,
    target: `at most ${kind === "right" ? 4 : 10}x`,
  }));
}

function benchManyClasses(folder: string): Comparison {
  const right = written(join(folder, "right", "Game.java"), MANY_CLASSES);
  const times = race(3, {
    bare: () => output(["javac", "-d", folder, right]),
    right: () => output([...KATA, right]),
  });
  return {
    work: "tenpin-kata, right Java of eleven classes",
    beside: "its bare compile",
    ratio: times.right / times.bare,
    target: "at most 4x",
  };
}

function benchKotlin(folder: string): Comparison[] {
  const right = written(join(folder, "right", "Game.kt"), kotlin(""));
  const looping = written(join(folder, "looping", "Game.kt"), kotlin("while (pins == 10) {}"));
  const times = race(3, {
    bare: () => output(["kotlinc", "-d", folder, right]),
    right: () => output([...KATA, right]),
    looping: () => ok(output([...KATA, looping], 1).includes("timed out")),
  });
  return [
    {
      work: "tenpin-kata, right Kotlin",
      beside: "its bare compile",
      ratio: times.right / times.bare,
      target: "at most 4x",
    },
    {
      work: "tenpin-kata, a loop in Kotlin",
      beside: "one time-out",
      ratio: times.looping / DEFAULT_TIMEOUT_MS,
      target: "at most 3x",
    },
  ];
}

function benchDeaths(folder: string): Comparison[] {
  return Object.entries(DEATHS).map(([death, [name, first]]) => {
    const [right = "", dying = ""] = ["", first].map((code, at) => {
      const file = join(folder, death, `${at}`, name);
      const script = JAVASCRIPT.rolls.replace("roll(pins) {", `roll(pins) { ${code}`);
      return written(file, name.endsWith(".mjs") ? script : typed(2, code));
    });
    const times = race(3, {
      right: () => output([...KATA, right]),
      dying: () => ok(output([...KATA, dying], 1).includes("got a crash")),
    });
    return {
      work: `tenpin-kata, ${death}`,
      beside: "a right solution",
      ratio: times.dying / times.right,
      target: "at most 5x",
    };
  });
}

function benchLoops(file: string): Comparison[] {
  // The tenth is the slowest place for it, since every easier game comes first.
  const scorer = JAVASCRIPT.kata.replace("total +=", "while (frame === 9 && two >= 10); total +=");
  return Object.entries(LOOPS).map(([kind, [end, before, after]]) => {
    writeFileSync(file, scorer + end);
    const { check } = race(1, {
      check: () => ok(output([...KATA, ...before, file, ...after], 1).includes("timed out")),
    });
    return {
      work: `tenpin-kata, a loop in ${kind}`,
      beside: "one time-out",
      ratio: check / DEFAULT_TIMEOUT_MS,
      target: "at most 3x",
    };
  });
}
