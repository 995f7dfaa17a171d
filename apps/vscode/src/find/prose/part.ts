// Whether a run is only one part of a game: cut off by a line's end, by a word, or by a wrong key.
import type { Span } from "@tenpin/core";
import type { Node } from "../nest.js";
import { spanOf, wouldBeWhole } from "../reading.js";
import { isBall } from "../scan.js";
import { lineAfter, lineBefore, type Passage } from "./passage.js";
import { type Run, runsOf, textsOf } from "./run.js";

/** One of these fits wherever a ball is missing. */
const BALLS = ["X", "0", "1", "-"];
/** Signs that lead up to a game. */
const OPENERS = [":", "=", "*", ">", "+", "#", "|", ",", "\t"];

export function isPart(run: Run, passage: Passage): boolean {
  const span = spanOf(run);
  const nodes = [...passage.above, ...passage.line, ...passage.below];
  const runs = runsOf(nodes);
  const earlier = runs.findLast((it) => spanOf(it).end < span.start);
  const later = runs.find((it) => spanOf(it).start > span.end);
  return (
    hasMoreBeside(span, passage) ||
    areOneGame(earlier, run, nodes, passage) ||
    areOneGame(run, later, nodes, passage)
  );
}

/** Whether what stands next to it says that there is more, or is a key in place of its one missing ball. */
function hasMoreBeside(span: Span, passage: Passage): boolean {
  const [left, further] = lineBefore(passage, span);
  const [right] = lineAfter(passage, span);
  if (left?.kind === "more" || right?.kind === "more") return true;

  const isKey = (node: Node | undefined): node is Node =>
    node !== undefined &&
    node.end - node.start === 1 &&
    node.kind !== "separator" &&
    node.kind !== "border";
  const isOpener = OPENERS.includes(left?.text ?? "") && further?.text !== ":";
  return (
    (isKey(left) && !isOpener && wouldBeWhole(passage.source, spanOf([left, span]), left, BALLS)) ||
    (isKey(right) && wouldBeWhole(passage.source, spanOf([span, right]), right, BALLS))
  );
}

function areOneGame(
  first: Run | undefined,
  second: Run | undefined,
  nodes: readonly Node[],
  passage: Passage,
): boolean {
  if (!first || !second) return false;
  const gap = { start: spanOf(first).end, end: spanOf(second).start };
  const between = nodes.filter(({ start, end }) => gap.start <= start && end <= gap.end);
  const makesWhole = (fillers: string[]) =>
    wouldBeWhole(passage.source, spanOf([...first, ...second]), gap, fillers);
  const lacksBall = () => makesWhole(BALLS.map((ball) => ` ${ball} `));

  switch (between.map(nameOf).filter(Boolean).join(" ")) {
    case "word": // 10, 8 and 1
      return isBall(textsOf(second).join()) || lacksBall();
    case "list": // X 7/ (a split) 9-
    case ", newline":
      return true;
    case "newline":
      return (
        nodes.find(({ start }) => start >= spanOf(second).end)?.kind === "word" || makesWhole([" "])
      );
    case "tab":
      return makesWhole([" "]);
    case "border":
      return lacksBall();
    default:
      return false;
  }
}

/** What counts in the gap between two runs. A comment's sign and the pipes of a game do not. */
function nameOf({ kind, text }: Node, at: number, between: readonly Node[]): string {
  if (text === "," && between[at + 1]?.kind === "newline") return text;
  if (kind === "border" && text === "\t") return "tab";
  return ["separator", "comment", "sign"].includes(kind) ? "" : kind;
}
