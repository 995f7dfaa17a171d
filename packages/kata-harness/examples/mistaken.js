// This passes all 14 of the kata's examples, and it is wrong. See why: tenpin-kata mistaken.js
export function score(line) {
  const balls = [];
  for (const mark of line.replaceAll(" ", "")) {
    if (mark === "X") balls.push(10);
    else if (mark === "/") balls.push(10 - balls.at(-1));
    else balls.push(Number(mark) || 0);
  }

  let total = 0;
  for (let frame = 0, at = 0; frame < 10; frame++) {
    const pins = balls.slice(at, balls[at] === 10 ? at + 1 : at + 2);
    at += pins.length;
    const down = pins.reduce((a, b) => a + b);
    if (pins.includes(10)) total += 10 + balls[at] + (balls[at + 1] ?? 0);
    else if (down === 10) total += 10 + balls[at];
    else total += down;
  }
  return total;
}
