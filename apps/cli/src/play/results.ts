// What is printed once a game is saved.

import { wrap } from "tenpin-text/table";
import { outputWidth } from "../terminal/output.js";
import { captionedCard, sumOf } from "../terminal/wording.js";
import { type Lane, laneTotal, loneBowler } from "./lane.js";
import { type Series, scoresByBowler } from "./series.js";
import { drawSheet } from "./sheet.js";

export function gameResults(lane: Lane): string {
  const lone = loneBowler(lane);
  if (lone) return captionedCard(lone.game, lone.name);
  const scores = lane.bowlers.map(({ name, game }) => `${name} ${game.total}`);
  return [
    ...drawSheet(lane, { columns: outputWidth(), rows: Number.POSITIVE_INFINITY }),
    ...wrap(`Final scores: ${scores.join(", ")}`, outputWidth()),
    `Lane total: ${laneTotal(lane)}`,
  ].join("\n");
}

export function seriesResults(series: Series): string {
  return [
    `Series, after ${series.saved.length} of ${series.games} games:`,
    ...scoresByBowler(series).map(({ name, scores }) => `  ${name}: ${sumOf(scores)}`),
  ].join("\n");
}
