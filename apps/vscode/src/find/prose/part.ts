// Whether a run is only one part of a game: cut off by a line's end, by a word, or by a wrong key.
import type { Span } from "@tenpin/core";
import { isGroup, type Node } from "../nest.js";
import { spanOf, wouldBeWhole } from "../reading.js";
import { isBall, isDash } from "../scan.js";
import { lineAfter, lineBefore, type Passage } from "./passage.js";
import { withoutTotal } from "./rest.js";
import { type Run, runsOf, textsOf, withoutCaption } from "./run.js";

/** One of these fits wherever a ball is missing. */
const BALLS = ["X", "/", "1", "0"];
/** What a gap may stand in place of: a ball by itself, or else a space or either end of a frame. */
const LONE_BALLS = BALLS.map((ball) => ` ${ball} `);
const ANY_KEY = [...LONE_BALLS, " ", ...BALLS.flatMap((ball) => [`${ball} `, ` ${ball}`, ball])];
/** Signs that lead up to a game. */
const OPENERS = [":", "=", "*", ">", "+", "#"];

/** Whether what stands next to some balls says that there is more, or is a slip for the last of them. */
export function hasMoreBeside(span: Span, passage: Passage): boolean {
  const [before, after] = [lineBefore(passage, span), lineAfter(passage, span)];
  const [left, further] = before.filter(isNoSeparator);
  const right = after.find(isNoSeparator);
  if (left?.kind === "more" || right?.kind === "more") return true;
  const touches = ({ start, end }: Span) => end === span.start || start === span.end;
  if ([left, right].some((node) => node && isGroup(node) && touches(node))) return true;
  if (joinsUp(before, span, passage) || joinsUp(after, span, passage)) return true;

  const isOpener = OPENERS.includes(left?.text ?? "") && further?.text !== ":";
  return (!isOpener && standsForBall(left, span, passage)) || standsForBall(right, span, passage);
}

/** Whether the nearest word is the rest of the game, which a wrong key has cut off: `7/4/22` is marks too. */
function joinsUp(side: readonly Node[], balls: Span, { source }: Passage): boolean {
  // A number is a word only if another has claimed it, as in "week 12".
  const word = side.find(({ kind, text }) => kind === "word" && Number.isNaN(Number(text)));
  if (!word) return false;
  const [first, second] = word.start < balls.start ? [word, balls] : [balls, word];
  const gap = { start: first.end, end: second.start };
  return gap.end - gap.start === 1 && wouldBeWhole(source, spanOf([first, second]), gap, ANY_KEY);
}

/** Whether some balls would be a whole game, if the key beside them had been the right one. */
function standsForBall(key: Node | undefined, balls: Span, { source }: Passage): boolean {
  if (!mayBeKey(key)) return false;
  const span = spanOf(key.start < balls.start ? [key, balls] : [balls, key]);
  return wouldBeWhole(source, span, key, [...BALLS, "X1", "1/"]);
}

const isNoSeparator = ({ kind }: Node): boolean => kind !== "separator";

/** A sign, a bullet or a letter, or one with a mark, as in `Xo` and `//`. */
function mayBeKey(node: Node | undefined): node is Node {
  if (!node || node.kind === "border" || node.kind === "number" || node.kind === "label")
    return false;
  const { text, start, end } = node;
  const hasMark = text.startsWith("X") || text.endsWith("/");
  return end - start === 1 || (end - start === 2 && hasMark);
}

/** Whether the run before it or the one after it, on its line or the next, is of the same game. */
export function goesOn(run: Run, passage: Passage): boolean {
  const span = spanOf(run);
  const nodes = [...passage.above, ...passage.line, ...passage.below];
  const runs = runsOf(nodes);
  const earlier = runs.findLast((it) => spanOf(it).end < span.start);
  const later = runs.find((it) => spanOf(it).start > span.end);
  return areOneGame(earlier, run, nodes, passage) || areOneGame(run, later, nodes, passage);
}

function areOneGame(
  earlier: Run | undefined,
  later: Run | undefined,
  nodes: readonly Node[],
  passage: Passage,
): boolean {
  if (!earlier || !later) return false;
  const [first, second] = [withoutCaption(earlier, passage), withoutTotal(later, passage)];
  const gap = { start: spanOf(first).end, end: spanOf(second).start };
  const between = nodes.filter(({ start, end }) => gap.start <= start && end <= gap.end);
  // A last number that is no open frame may be the total of both together.
  const ends = second.slice(Number(second.at(-1)?.text) > 99 ? -2 : -1);
  const makesWhole = (fillers: string[]) =>
    ends.some(({ end }) =>
      wouldBeWhole(passage.source, { start: spanOf(first).start, end }, gap, fillers),
    );

  switch (between.map(nameOf).filter(Boolean).join(" ")) {
    case "word": // 10, 8 and 1
      return (
        (second.length === 1 && textsOf([...first, ...second]).every(isBall)) ||
        makesWhole(LONE_BALLS)
      );
    case "list": // X 7/ (a split) 9-, but not a task's - [ ]
      return !isDash(textsOf(first).join());
    case ", newline":
      return true;
    case "newline":
      return (
        nodes.find(({ start }) => start >= spanOf(second).end)?.kind === "word" || makesWhole([" "])
      );
    case "column":
      return makesWhole(ANY_KEY);
    case "border":
      return makesWhole(LONE_BALLS);
    default:
      return false;
  }
}

/** What counts in the gap between two runs. A comment's sign and the pipes of a game do not. */
function nameOf({ kind, text }: Node, at: number, between: readonly Node[]): string {
  if (text === "," && between[at + 1]?.kind === "newline") return text;
  if (kind === "border" && (text === "\t" || text === "|")) return "column";
  return ["separator", "comment", "sign"].includes(kind) ? "" : kind;
}
