// One bowler on the screen: each figure on a line, and the scores over time.
import { printable } from "tenpin-text/printable";
import { pad, wrap } from "tenpin-text/table";
import { FRAMES } from "../records/game-numbers.js";
import { sparkline } from "../terminal/sparkline.js";
import type { Dated } from "./season.js";
import type { Figures, Rate } from "./tally.js";

const MARGIN = 13;

/** A figure that the games do not give is left out, as the scores are if none has its day. */
export function bowlerPage(figures: Figures, games: readonly Dated[], room: number): string {
  const { name, average, high, highSeries, handicap, firstBall } = figures;
  const width = Math.max(room - MARGIN, 1);
  const entries = {
    Games: gameCount(figures),
    Average: average,
    Handicap: handicap,
    "High game": high,
    "High series": highSeries,
    Strikes: rate(figures.strikeRate),
    Spares: rate(figures.spareRate),
    "Open frames": rate(figures.openRate),
    "First ball": firstBall?.toFixed(2),
    Scores: trend(games, width),
  };
  const lines = Object.entries(entries).flatMap(([label, value]) => {
    if (value === null || value === undefined) return [];
    const rows = `${value}`.split("\n").flatMap((line) => wrap(line, width));
    return rows.map((line, row) => pad(row ? "" : label, MARGIN) + line);
  });
  return [...wrap(printable(name), room), ...lines].join("\n");
}

function gameCount({ games, openRate }: Figures): string {
  const byTotal = games - openRate.chances / FRAMES;
  return byTotal > 0 ? `${games} (${byTotal} by total only)` : `${games}`;
}

function rate({ made, chances }: Rate): string | undefined {
  return chances > 0 ? `${made} of ${chances} (${Math.round((100 * made) / chances)}%)` : undefined;
}

function trend(games: readonly Dated[], width: number): string | undefined {
  const [first, last] = [games.at(0), games.at(-1)];
  if (!first || !last) return undefined;
  const scores = games.map(({ game }) => game.score);
  const { bars, scale, perBar } = sparkline(scores, width);
  const period = first.day === last.day ? [first] : [first, last];
  const dates = period.map(({ game }) => printable(game.date)).join(" to ");
  return [bars, dates, perBar > 1 ? `${scale}; a bar is ${perBar} games` : scale].join("\n");
}
