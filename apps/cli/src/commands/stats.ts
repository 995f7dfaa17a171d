import { type Figures, standingsOf } from "../league/standings.js";
import { chooseFile, type FileOption } from "../records/file.js";
import { outputWidth, print, printable, toJson, writePieces } from "../terminal/output.js";
import { type Column, tableLines } from "../terminal/table.js";
import { savedGames } from "./saved-games.js";

const COLUMNS: Column<Figures>[] = [
  { title: "Bowler", value: ({ name }) => name },
  { title: "Games", value: ({ games }) => games, right: true },
  { title: "Average", value: ({ average }) => average, right: true },
  { title: "High", value: ({ high }) => high, right: true },
  { title: "Strikes", value: ({ strikes }) => strikes, right: true },
  { title: "Spares", value: ({ spares }) => spares, right: true },
];

export async function stats(options: FileOption & { json?: boolean }): Promise<void> {
  const { games, skipped } = await savedGames(chooseFile(options), options);
  const { bowlers, mostStrikes, bestAverage } = standingsOf(games);
  if (options.json) return print(toJson({ bowlers, mostStrikes, bestAverage, skipped }));
  if (bowlers.length === 0) return;

  const leaders = (names: string[], figure: "strikes" | "average"): string =>
    `${printable(names.join(", "))} (${bowlers.find(({ name }) => name === names[0])?.[figure]})`;
  await writePieces(tableLines(COLUMNS, bowlers, outputWidth()));
  await print(`\nMost strikes: ${leaders(mostStrikes, "strikes")}`);
  await print(`Best average: ${leaders(bestAverage, "average")}`);
}
