// A right solution that takes each frame as a record, such as { first: 7, second: 3 }.
export function score(frames) {
  const balls = (frame) =>
    frame.first === 10 && frame.third === undefined
      ? [10]
      : [frame.first, frame.second, frame.third ?? []].flat();
  let total = 0;
  for (let at = 0; at < 10; at++) {
    const [first, second, third] = Array.from(frames).slice(at).flatMap(balls);
    total += first + second + (first + second >= 10 ? third : 0);
  }
  return total;
}
