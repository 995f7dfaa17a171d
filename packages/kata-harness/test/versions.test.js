import { expect, test } from "vitest";
import { caveatsOf } from "../src/languages/versions.js";
import { folder } from "./kata.js";

const LANE = {
  name: "Lane",
  neededIn: [[/^lane\.txt$/, /needs (\S+)/]],
  additions: [
    ["2.9", /no oil/],
    ["2.10", /syntax/, /gutter/],
    ["3", /syntax/, /bumper/],
  ],
};

test.each([
  ["2.8.1", "no oil", "", "It seems to need Lane 2.9, but only 2.8.1 was found."],
  ["2.9.0", "syntax", "gutter", "It seems to need Lane 2.10, but only 2.9.0 was found."],
  ["2.9.0", "syntax", "gutter bumper", "It seems to need Lane 3, but only 2.9.0 was found."],
  ["2.9.0", "no oil", "", undefined],
  ["2.8.1", "syntax", "pins", undefined],
])("on %s, %j from code with %j gives: %s", (found, failure, code, shortfall) => {
  expect(caveatsOf(LANE, found, folder()).shortfallIn(failure, code)).toBe(shortfall);
});

test("what a project asks for is a caveat only on an earlier version", () => {
  const project = folder({ "lane.txt": "needs 2.10" });
  expect(caveatsOf(LANE, "2.9.7", project).caveat()).toMatch(
    /lane\.txt asks for 2\.10, but only 2\.9\.7 was found\.$/,
  );
  expect(caveatsOf(LANE, "2.10.0", project).caveat()).toBeUndefined();
});
