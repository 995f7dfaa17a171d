import { parse } from "@tenpin/core";
import { pinsOf, type Rack } from "../games/racks.js";
import type { Case } from "./case.js";
import { cover } from "./cover.js";

let cases: Case[] | undefined;

export function rulesSuite(): Case[] {
  cases ??= makeCases();
  return cases;
}

function makeCases(): Case[] {
  const known = new Map<string, Rack>();
  function rackOf(marks: string): Rack {
    const rack = known.get(marks) ?? { marks, pins: pinsOf(parse(marks).game) };
    known.set(marks, rack);
    return rack;
  }
  return cover().map(([line, expected], index) => {
    return { name: `game ${index + 1}`, line, asks: [line.split(" ").map(rackOf)], expected };
  });
}
