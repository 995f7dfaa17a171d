import { strictEqual } from "node:assert";
import { locate } from "../apps/vscode/src/find/locate.js";
import { hoverText } from "../apps/vscode/src/show/hover.js";
import { type Comparison, race } from "./measure.js";

// A compact run of one mark shows only in a file about bowling, so the opening text is read too.
const GAME = " XXXXXXXXXXXX ";
const FILLER = "bowling went 7/ 9- today, ";

function hoverIn(lines: string[], line: number, column: number) {
  const source = {
    path: "notes.txt",
    lineCount: lines.length,
    lineAt: (at: number) => lines[at] ?? "",
  };
  return () => {
    for (let turn = 0; turn < 200; turn++) {
      const found = locate(source, line, column);
      strictEqual(found && hoverText(found, column).slice(0, 7), "**300**");
    }
  };
}

function longLine(size: number) {
  const half = FILLER.repeat(size / 2 / FILLER.length);
  return hoverIn([half + GAME + half], 0, half.length + 3);
}

function manyLines(count: number) {
  return hoverIn(
    Array(count)
      .fill(FILLER)
      .with(count / 2, GAME),
    count / 2,
    3,
  );
}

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
