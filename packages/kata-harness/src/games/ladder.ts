// The order in which the kata is done. Reports call a rung a step, which here is a part of a call.
import type { Game } from "@tenpin/core";
import { type Cell, isBlank, wholeGame } from "./cells.js";

export const RUNGS = ["gutter", "open", "spare", "strike", "tenth"] as const;
export type Rung = (typeof RUNGS)[number];

const FRAMES = 10;

/** The highest that a legal game needs. */
export function rungOf(cells: readonly Cell[]): Rung {
  if (cells.length > FRAMES) return "tenth";
  if (cells.some(isStrike)) return "strike";
  if (cells.some(isSpare)) return "spare";
  return cells.every(isBlank) ? "gutter" : "open";
}

export function heightOf(cells: readonly Cell[]): number {
  return RUNGS.indexOf(rungOf(cells));
}

/** A game with as little changed as will bring it down to a rung. */
export function broughtDown(cells: readonly Cell[], rung: Rung): Game {
  const allows = (other: Rung): boolean => RUNGS.indexOf(other) <= RUNGS.indexOf(rung);
  const balls = cells.slice(0, FRAMES).flatMap((cell, at) => {
    const needs = at === FRAMES - 1 ? "tenth" : isStrike(cell) ? "strike" : "spare";
    const isKept = allows(isStrike(cell) || isSpare(cell) ? needs : "open");
    return isKept ? cell.pins : [allows("open") ? Math.min(cell.pins[0] ?? 0, 9) : 0, 0];
  });
  return wholeGame(balls);
}

function isStrike({ marks }: Cell): boolean {
  return marks === "X";
}

function isSpare({ marks }: Cell): boolean {
  return marks.endsWith("/");
}
