// Correct solutions, as source text, so that tests can put mistakes into them and save them as files.

/** Turns the line into balls, then walks the frames. */
export const BY_BALLS = `function score(line) {
  const marks = [...line.replaceAll(" ", "")];
  const balls = [];
  for (const [at, mark] of marks.entries()) {
    if (mark === "X") balls.push(10);
    else if (mark === "/") balls.push(10 - balls[at - 1]);
    else balls.push(mark === "-" ? 0 : Number(mark));
  }
  let total = 0;
  let at = 0;
  for (let frame = 1; frame <= 10; frame++) {
    if (balls[at] === 10) {
      total += 10 + balls[at + 1] + balls[at + 2];
      at += 1;
    } else if (balls[at] + balls[at + 1] === 10) {
      total += 10 + balls[at + 2];
      at += 2;
    } else {
      total += balls[at] + balls[at + 1];
      at += 2;
    }
  }
  return total;
}`;

/** Keeps the cells, and looks ahead into them. */
export const BY_FRAMES = `function score(line) {
  const frames = line.split(" ");
  const value = (mark) => (mark === "X" ? 10 : Number(mark) || 0);
  const both = (frame) => (frame[1] === "/" ? 10 : value(frame[0]) + value(frame[1]));
  let total = 0;
  frames.slice(0, 10).forEach((frame, index) => {
    const [next, after] = frames.slice(index + 1);
    total += both(frame);
    if (frame[1] === "/") total += value(next[0]);
    if (frame === "X") total += next === "X" ? 10 + value(after[0]) : both(next);
  });
  return total;
}`;

export function withMistake(source, right, wrong) {
  if (!source.includes(right)) throw new Error(`The solution does not contain: ${right}`);
  return source.replace(right, () => wrong);
}

export const compile = (source) => new Function(`${source}; return score`)();

/** The body of a scorer for a flat list called `balls`, in JavaScript. */
export const SUM_BALLS = BY_BALLS.slice(BY_BALLS.indexOf("  let total"), -1);

export const PYTHON = `
def add_up(balls):
    total = at = 0
    for _ in range(10):
        strike = balls[at] == 10
        total += sum(balls[at:at + (3 if strike or balls[at] + balls[at + 1] == 10 else 2)])
        at += 1 if strike else 2
    return total

def read(line):
    balls = []
    for mark in line.replace(" ", ""):
        balls.append(10 - balls[-1] if mark == "/" else "-123456789X".index(mark))
    return balls
`;

/** A solution that does something else on meeting a miss and a spare. */
export const onMissSpare = (action) =>
  withMistake(BY_BALLS, "{\n", `{ if (line.includes("-/")) { ${action} }\n`);

/** A right scorer of lines called `count`, which is not exported. */
export const COUNT = `const count = ${BY_BALLS};\n`;

/** The members of a JavaScript class that takes a ball at a time. */
const ROLLS = `balls = []; roll(pins) { this.balls.push(pins) } score() { const { balls } = this; ${SUM_BALLS} }`;

/** The body of a scorer for `balls`, in Java and in C#. `get` reads the ball at an index. */
export const sumIn = (get = (at) => `balls[${at}]`) => `int total = 0;
    for (int frame = 0, at = 0; frame < 10; frame++) {
      int two = ${get("at")} + ${get("at + 1")};
      total += two >= 10 ? two + ${get("at + 2")} : two;
      at += ${get("at")} == 10 ? 1 : 2;
    }`;

export const SUM_IN_RUBY = `at = 0
    10.times.sum do
      two = balls[at] + balls[at + 1]
      frame = two >= 10 ? two + balls[at + 2] : two
      at += balls[at] == 10 ? 1 : 2
      frame
    end`;

export const SUM_IN_PHP = `${sumIn()
  .replaceAll("int ", "")
  .replace(/\b(?:total|frame|at|two|balls)\b/g, "$$$&")} return $total;`;

export const SUM_IN_KOTLIN = `var at = 0
    return (1..10).sumOf {
      val two = balls[at] + balls[at + 1]
      val frame = if (two >= 10) two + balls[at + 2] else two
      at += if (balls[at] == 10) 1 else 2
      frame
    }`;

/** In each language: a file with a class that takes rolls. `extra` runs first, on line 3, for each ball. */
export const GAMES = {
  Python: (extra = "pass") => ({
    "game.py": `class Game:\n  def roll(self, pins):\n    ${extra}\n    self.balls.append(pins)\n  def __init__(self): self.balls = []\n  def score(self): return add_up(self.balls)\n${PYTHON}`,
  }),
  JavaScript: (extra = "") => ({
    "game.js": `export class Game {\n${ROLLS.replace("{ this", `{\n${extra}; this`)} }`,
  }),
  TypeScript: (extra = "") => ({
    "game.ts": `export class Game {\n${ROLLS.replace("(pins) { this", `(pins: number) {\n${extra}; this`)} }`,
  }),
  Java: (extra = "") => ({
    "Game.java": `class Game {\n  void roll(int pins) {\n${extra}\n balls[count++] = pins; }\n  int[] balls = new int[21]; int count;\n  int score() { ${sumIn()} return total; } }`,
  }),
  "C#": (extra = "") => ({
    "Game.cs": `class Game {\n  public void Roll(int pins) {\n${extra}\n balls.Add(pins); }\n  List<int> balls = new();\n  public int Score() { ${sumIn()} return total; } }`,
  }),
  PHP: (extra = "") => ({
    "Game.php": `<?php class Game {\n  public function roll($pins) {\n${extra}\n $this->balls[] = $pins; }\n  private array $balls = [];\n  public function score() { $balls = $this->balls; ${SUM_IN_PHP} } }`,
  }),
  Kotlin: (extra = "") => ({
    "Game.kt": `class Game {\n  fun roll(pins: Int) {\n    ${extra}\n    balls.add(pins)\n  }\n  private val balls = mutableListOf<Int>()\n  fun score(): Int {\n    ${SUM_IN_KOTLIN}\n  }\n}`,
  }),
  Ruby: (extra = "") => ({
    "game.rb": `class Game\n  def roll(pins)\n${extra}\n    balls << pins\n  end\n  def balls\n    @balls ||= []\n  end\n  def score\n    ${SUM_IN_RUBY}\n  end\nend\n`,
  }),
};

/** The right game of a language, with a line added to its `roll`, under another name. */
export function sheetIn(language, extra) {
  return Object.values(GAMES[language](extra))[0].replace("Game", "Sheet");
}

export const RUBY_SPEC = `require_relative "../game"
  describe("a game") { game = Game.new; game.roll(10); expect(game.score).to eq 300 }`;
