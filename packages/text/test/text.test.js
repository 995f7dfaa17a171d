import { expect, test } from "vitest";
import { LineSplitter } from "../src/lines.js";
import { printable } from "../src/printable.js";
import { tableLines } from "../src/table.js";

test("the lines are the same wherever the text is cut", () => {
  const text = "a\r\nb\rc\n\nd";
  for (let cut = 0; cut <= text.length; cut++) {
    const splitter = new LineSplitter();
    const lines = [text.slice(0, cut), text.slice(cut)].flatMap((part) => splitter.add(part));
    expect([...lines, splitter.open]).toEqual(["a", "b", "c", "", "d"]);
  }
});

test("a long line keeps its start and its end", () => {
  const splitter = new LineSplitter(2);
  expect(["ab...", "....", "..yz", "\n"].flatMap((part) => splitter.add(part))).toEqual(["abyz"]);
});

test("what would steer a terminal is spelled out, and other text is left", () => {
  expect(printable("\x1b[2J\u202e\ud800 Zoë 🎳")).toBe("\\u001b[2J\\u202e\\ud800 Zoë 🎳");
});

test("columns line up where a character is two wide", () => {
  const columns = [
    { title: "Name", value: ([name]) => name },
    { title: "Score", value: ([, score]) => score, right: true },
  ];
  const rows = Object.entries({ 山田太郎: 90, Ann: 167 });
  expect([...tableLines(columns, rows, 80)]).toEqual([
    "Name      Score\n",
    "山田太郎     90\n",
    "Ann         167\n",
  ]);
});
