import { parse } from "@tenpin/core";
import { type Cell, pinsOf } from "../games/cells.js";
import type { Case } from "./case.js";
import { cover } from "./cover.js";

let cases: Case[] | undefined;

export function rulesSuite(): Case[] {
  cases ??= makeCases();
  return cases;
}

function makeCases(): Case[] {
  const known = new Map<string, Cell>();
  function cellOf(marks: string): Cell {
    const cell = known.get(marks) ?? { marks, pins: pinsOf(parse(marks).game) };
    known.set(marks, cell);
    return cell;
  }
  return cover().map(([line, expected], index) => {
    return { name: `game ${index + 1}`, line, asks: [line.split(" ").map(cellOf)], expected };
  });
}
