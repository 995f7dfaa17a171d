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
