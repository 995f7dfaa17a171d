import { type Bowler, League } from "../league/standings.js";
import { chooseFile, type FileOption } from "../records/file.js";
import { print, printable, toJson } from "../terminal/output.js";
import { createTable } from "../terminal/table.js";
import { readAndReport } from "./saved-games.js";

export async function stats(options: FileOption & { json?: boolean }): Promise<void> {
  const file = chooseFile(options);
  const league = new League();
  const { anyGames, skipped } = await readAndReport(file, options, (games) => {
    for (const game of games) league.add(game);
  });

  const { bowlers, mostStrikes, bestAverage } = league.standings();
  if (options.json) return print(toJson({ bowlers, mostStrikes, bestAverage, skipped }));
  if (!anyGames) return;

  const table = createTable<Bowler>([
    { title: "Bowler", value: ({ name }) => name },
    { title: "Games", value: ({ games }) => games, right: true },
    { title: "Average", value: ({ average }) => average, right: true },
    { title: "High", value: ({ high }) => high, right: true },
    { title: "Strikes", value: ({ strikes }) => strikes, right: true },
    { title: "Spares", value: ({ spares }) => spares, right: true },
  ]);
  const leaders = (names: string[], figure: "strikes" | "average") =>
    `${printable(names.join(", "))} (${bowlers.find(({ name }) => name === names[0])?.[figure]})`;
  await print(table(bowlers));
  await print(`Most strikes: ${leaders(mostStrikes, "strikes")}`);
  await print(`Best average: ${leaders(bestAverage, "average")}`);
}
