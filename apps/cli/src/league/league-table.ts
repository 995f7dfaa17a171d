// The standings on the screen: a row for each bowler, and the leaders.
import { printable } from "tenpin-text/printable";
import { type Column, tableLines, wrap } from "tenpin-text/table";
import type { Rules, Standings } from "./standings.js";
import type { Figures, Rate } from "./tally.js";

const NONE = "-";

const COLUMNS: Column<Figures>[] = [
  { title: "Bowler", value: ({ name }) => name },
  { title: "Games", value: ({ games }) => games, right: true },
  { title: "Average", value: ({ average }) => average, right: true },
  { title: "High", value: ({ high }) => high, right: true },
  {
    title: "Strikes",
    value: ({ strikeRate }) => fraction(strikeRate),
    right: true,
    narrow: "goes",
  },
  { title: "Spares", value: ({ spareRate }) => fraction(spareRate), right: true, narrow: "goes" },
  { title: "Series", value: ({ highSeries }) => highSeries ?? NONE, right: true, narrow: "goes" },
];
const HANDICAP: Column<Figures> = {
  title: "Handicap",
  value: ({ handicap }) => handicap ?? NONE,
  right: true,
};

/** Each piece ends in a line end. */
export function* leagueTable(standings: Standings, rules: Rules, room: number): Generator<string> {
  const { bowlers, mostStrikes, bestAverage } = standings;
  yield* tableLines(rules.handicap ? [...COLUMNS, HANDICAP] : COLUMNS, bowlers, room);

  const named = (leaders: string[], figure: "strikes" | "average"): string => {
    const first = bowlers.find(({ name }) => name === leaders[0]);
    return first ? `${printable(leaders.join(", "))} (${first[figure]})` : "nobody";
  };
  const { minGames = 0 } = rules;
  const among = minGames > 1 ? `, of those with ${minGames} games or more` : "";
  const below = [
    "",
    `Most strikes: ${named(mostStrikes, "strikes")}`,
    `Best average: ${named(bestAverage, "average")}${among}`,
  ];
  for (const line of below) yield `${wrap(line, room).join("\n")}\n`;
}

function fraction({ made, chances }: Rate): string {
  return chances > 0 ? `${made}/${chances}` : NONE;
}
