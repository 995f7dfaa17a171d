import { chooseFile, type FileOption } from "../records/file.js";
import { type Bowler, League } from "../records/league.js";
import { readGames, type Skipped } from "../records/read.js";
import { reportNoGames, reportSkipped } from "../records/report.js";
import { print, printable, toJson } from "../text/output.js";
import { createTable } from "../text/table.js";

export async function stats(options: FileOption & { json?: boolean }): Promise<void> {
  const file = chooseFile(options);
  const league = new League();
  const skipped: Skipped[] = [];
  for await (const batch of readGames(file)) {
    for (const game of batch.games) league.add(game);
    reportSkipped(file, batch.skipped);
    if (options.json) skipped.push(...batch.skipped);
  }

  const { bowlers, mostStrikes, bestAverage } = league.standings();
  if (bowlers.length === 0) reportNoGames(file, options);
  if (options.json) return print(toJson({ bowlers, mostStrikes, bestAverage, skipped }));
  if (bowlers.length === 0) return;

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
