import { strictEqual } from "node:assert";
import { locate } from "../apps/vscode/src/find/locate.js";
import { hoverText } from "../apps/vscode/src/show/hover.js";
import { type Comparison, race } from "./measure.js";

// A compact run of one mark shows only in a file about bowling, so the opening text is read too.
const GAME = " XXXXXXXXXXXX ";
const FILLER = "bowling went 7/ 9- today, ";

/** Hovers over a game that stands between two copies of some text. */
function hoverBetween(half: string): () => void {
  const text = half + GAME + half;
  const source = { path: "notes.txt", isUntitled: false, slice: text.slice.bind(text) };
  const offset = half.length + 3;
  return () => {
    for (let turn = 0; turn < 200; turn++) {
      const found = locate(source, offset);
      strictEqual(found && hoverText(found, offset, 14).slice(0, 7), "**300**");
    }
  };
}

const longLine = (size: number) => hoverBetween(FILLER.repeat(size / 2 / FILLER.length));
const manyLines = (count: number) => hoverBetween(`\n${FILLER}\n`.repeat(count / 4));

export function benchHover(): Comparison[] {
  const times = race(21, {
    wide: longLine(1e7),
    narrow: longLine(1e5),
    tall: manyLines(1e6),
    short: manyLines(1e4),
  });
  const target = "at most 2x";
  return [
    {
      work: "a hover in a 10 MB line",
      beside: "a 100 KB line",
      ratio: times.wide / times.narrow,
      target,
    },
    {
      work: "a hover in a million lines",
      beside: "10,000 lines",
      ratio: times.tall / times.short,
      target,
    },
  ];
}
