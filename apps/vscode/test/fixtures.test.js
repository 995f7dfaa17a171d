import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { inAnyFile, inBowlingFile, lookAlikes } from "../src/find/evidence/rules.js";
import { at } from "./cursor.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const ROWS = read("fixtures/hover.jsonl")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row));
const RULES = [lookAlikes, inAnyFile, inBowlingFile].flatMap((table) =>
  Object.keys(table).map((name) => [name, table]),
);

function holds({ file, text, shows, tenth }) {
  const hover = at(file, text)?.hover;
  if (tenth) return !hover || hover.includes(`**${tenth}** as a tenth frame`);
  const score = /^\*\*(\d+)\*\*/.exec(hover)?.[1];
  return shows.includes(score ? Number(score) : hover ? "problem" : null);
}

test.each(ROWS)("$file: $text", (row) => {
  expect(holds(row) || (at(row.file, row.text)?.hover ?? "no hover")).toBe(true);
});

test.each(RULES)("the rule %j decides a case on either side", (name, table) => {
  const rule = vi.spyOn(table, name);
  const broken = [false, true].map((answer) => {
    rule.mockReturnValue(answer);
    return ROWS.some((row) => row.rule === name.split(":")[0] && !holds(row));
  });
  rule.mockRestore();
  expect(broken).toEqual([true, true]);
});
