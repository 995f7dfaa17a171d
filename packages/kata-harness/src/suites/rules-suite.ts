import { parse } from "@tenpin/core";
import { pinsOf, type Rack } from "../games/racks.js";
import type { Case } from "./case.js";
import { cover } from "./cover.js";

export function rulesSuite(): Case[] {
  const known = new Map<string, Rack>();
  function rackOf(marks: string): Rack {
    if (!known.has(marks)) known.set(marks, { marks, pins: pinsOf(parse(marks).game) });
    return known.get(marks) as Rack;
  }
  return cover().map(([line, expected], index) => {
    return { name: `game ${index + 1}`, line, asks: [line.split(" ").map(rackOf)], expected };
  });
}
