// The games that a project writes as lists.

import { parse } from "@tenpin/core";
import { type Cell, cellsOf } from "../games/cells.js";
import { asText, type Input, type Spelling } from "../games/spellings.js";
import { withoutComments } from "../languages/noise.js";
import type { Source } from "../languages/source.js";

/** A whole game, and the list that a project has for it. That may hold what none of ours does. */
export interface Listed {
  readonly cells: readonly Cell[];
  readonly list: Input;
}

type Box = number | string | null;

/** How a list of each type starts. A bracket after a name is an index. */
const STARTS: readonly (readonly [Spelling["type"], RegExp])[] = [
  ["[[int]]", /\[\s*[[(]\s*\d+\s*[,\])]|\bfill\(\[\d/],
  ["[text]", /(?<![\w\])])\[\s*["'][-\dX][-\d/]["']/i],
  ["[char]", /(?<![\w\])])\[\s*["'][-\dX]["']/i],
  ["[int]", /(?<![\w\])])\[\s*\d+\s*[,\]]|\bfill\(\d|\bArray\.new\(\d+, *\d/],
];

const BOX = /-?\d+|"[^"\n]*"|'[^'\n]*'|null|nil|None|undefined/g;
const FRAME = listOf(BOX, 1, 3);
/** A sheet has 24 boxes, if the extra balls have frames of their own. */
const OF_BOXES = listOf(BOX, 10, 24);
const OF_FRAMES = listOf(FRAME, 10, 12);
/** A dash is a miss, or else parts two balls. */
const BALLS = [/10|[\dX/-]/gi, /10|[\dX/]/gi];

/** Of some spellings, those that are lists of the type that the tests write; if they write any. */
export function listedIn(tests: readonly Source[], spellings: readonly Spelling[]): Spelling[] {
  const [type] = STARTS.find(([, start]) => tests.some(({ text }) => start.test(text))) ?? [];
  return spellings.filter((spelling) => spelling.type === type);
}

/** The whole games that some files write out, in lists as deep as those of a spelling. */
export function gamesListedIn(files: readonly Source[], { type }: Spelling): Listed[] {
  if (type === "text") return [];
  const text = files.map((file) => withoutComments(file.text, file.language.grammar)).join("\n");
  const lists: (Box | Box[])[][] =
    type === "[[int]]"
      ? partsOf(text, OF_FRAMES).map((list) => partsOf(list, FRAME).map(boxesIn))
      : partsOf(text, OF_BOXES).map(boxesIn);
  return lists.flatMap((list) =>
    readingsOf(list.flat()).map((cells) => ({ cells, list: list as Input })),
  );
}

export function isListedAs({ cells, list }: Listed, spelling: Spelling): boolean {
  return asText(spelling.write(cells)) === asText(list);
}

function listOf({ source }: RegExp, fewest: number, most: number): RegExp {
  const items = `(?:${source})(?:\\s*,\\s*(?:${source})){${fewest - 1},${most - 1}}`;
  return new RegExp(`[[({]\\s*${items}\\s*(?:,\\s*)?[\\])}]`, "g");
}

function partsOf(text: string, pattern: RegExp): string[] {
  return text.match(pattern) ?? [];
}

function boxesIn(list: string): Box[] {
  return partsOf(list, BOX).map((box) => {
    if (/^["']/.test(box)) return box.slice(1, -1);
    return /\d/.test(box) ? Number(box) : null;
  });
}

/** The whole games that some boxes could mean. One with a null or a number below 0 is empty. */
function readingsOf(boxes: readonly Box[]): (readonly Cell[])[] {
  const text = boxes.filter((box) => typeof box !== "number" || box >= 0).join(" ");
  const lines = new Set(BALLS.map((ball) => partsOf(text, ball).join(" ")));
  return [...lines]
    .map((line) => parse(line.replaceAll("-", "0"), { notation: "pins" }))
    .filter(({ game, problem }) => !problem && game.finished)
    .map(({ game }) => cellsOf(game));
}
