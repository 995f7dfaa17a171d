// Which layout a list is in. Its spans count its items.
import { readBall, readCount } from "../game/mark.js";
import type { Span } from "../problem.js";
import { bowl, type Parsed } from "./bowl.js";
import type { Cell } from "./cells.js";
import { bowlCounts } from "./counts.js";

export function parseList(items: readonly unknown[], parseText: (line: string) => Parsed): Parsed {
  if (items.some(Array.isArray)) return parseFrames(items);
  if (items.every((item) => typeof item === "string")) return parseStrings(items, parseText);
  // Among numbers alone, a "7" is more likely a count that nobody converted than a mark.
  const hasMarks = items.some((item) => typeof item === "string" && !/^\d*$/.test(item));
  const read = hasMarks ? readBall : readCount;
  return bowlCounts(items.map((item, start) => ({ start, end: start + 1, mark: read(item) })));
}

function parseStrings(items: readonly string[], parseText: (line: string) => Parsed): Parsed {
  // With commas, an empty item is an empty cell, and so cannot shift the frames after it.
  const line = items.join(",");
  const { game, spans, problem } = parseText(line);
  const starts = [0];
  for (const { length } of items) starts.push((starts.at(-1) as number) + length + 1);
  const itemAt = (offset: number) => starts.findLastIndex((start) => start <= offset);
  const toItems = ({ start, end }: Span): Span => ({
    // The span of an empty cell takes in the commas on both sides.
    start: itemAt(line[start] === "," ? start + 1 : start),
    end: itemAt(end - 1) + 1,
  });
  return {
    game,
    spans: spans.map(toItems),
    ...(problem && { problem: { ...problem, ...toItems(problem) } }),
  };
}

function parseFrames(items: readonly unknown[]): Parsed {
  const cells = items.map((item, start): Cell => {
    const slots: unknown[] = Array.isArray(item) ? [...item] : [item];
    const balls = slots.slice(0, slots.findLastIndex((slot) => (slot ?? "") !== "") + 1);
    const tokens = balls.map((ball) => ({ start, end: start + 1, mark: readBall(ball) }));
    const text = tokens.map(({ mark }) => ("text" in mark ? mark.text : "?")).join();
    return { start, end: start + 1, text, tokens };
  });
  const begun = cells.findLastIndex(({ tokens }) => tokens.length > 0) + 1;
  return bowl(cells.slice(0, begun), "padded frames");
}
