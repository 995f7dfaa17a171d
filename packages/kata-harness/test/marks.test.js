// Frames such as [7, "/"] are in no spelling of ours, and code that wants them merely adds up numbers.
import { expect, test } from "vitest";
import { searchIn } from "./fake-project.js";

function file() {
  function score(frames) {
    const marks = frames.flat();
    const pinsAt = (at) =>
      marks[at] === "/" ? 10 - marks[at - 1] : marks[at] === "X" ? 10 : marks[at];
    let [total, at] = [0, 0];
    for (const frame of frames) {
      const counted = frame.includes("X") || frame.includes("/") ? 3 : frame.length;
      for (let ball = 0; ball < counted; ball++) total += pinsAt(at + ball);
      at += frame.length;
    }
    return total;
  }
  return { score };
}

test("code that looks for marks is not blamed for its sum of numbers", async () => {
  expect(await searchIn({ "a.js": file })).toMatchObject({
    called: [],
    doubt: expect.stringContaining("X and / among its numbers"),
  });
});

test("unless numbers are asked for", async () => {
  const { called } = await searchIn({ "a.js": file }, { spelling: "frames" });
  expect(called).toEqual(["score(frames)"]);
});
