// Frames in brackets may stand side by side, with no list around them: `[1, 5] [3, 6] [7, 2] ...`
import type { Group, Node, Place } from "../nest.js";
import { isWhole, type Reading, spanOf } from "../reading.js";
import { readList } from "./list.js";

/** Nothing shows where such a series begins and ends, unless it is a whole game. */
export function readSeries(
  { group, siblings, parent }: Place,
  source: string,
): Reading | undefined {
  if (parent?.group.kind === "list") return undefined;
  const isOther = ({ text }: Node) => text !== group.text && text !== ",";
  const at = siblings.indexOf(group);
  const start = siblings.findLastIndex((node, index) => index < at && isOther(node)) + 1;
  const end = siblings.findIndex((node, index) => index > at && isOther(node));
  const nodes = siblings.slice(start, end < 0 ? undefined : end).filter(({ text }) => text !== ",");

  const list: Group = { ...spanOf(nodes), kind: "list", text: "[", nodes };
  const reading = readList({ group: list, siblings: [list], parent }, source);
  return reading && isWhole(reading) ? reading : undefined;
}
