import { chooseFile, type FileOption } from "../records/file.js";
import { nameKey } from "../records/names.js";
import { readGames, type Skipped } from "../records/read.js";
import { reportNoGames, reportSkipped } from "../records/report.js";
import type { SavedGame } from "../records/row.js";
import { print, printable, toJson, warn, write } from "../text/output.js";
import { createTable } from "../text/table.js";

const JSON_START = '{"games":[';

export async function history(
  bowler: string | undefined,
  options: FileOption & { json?: boolean },
): Promise<void> {
  const file = chooseFile(options);
  const wanted = bowler === undefined ? undefined : nameKey(bowler);
  const table = createTable<SavedGame>([
    { title: "Bowler", value: ({ name }) => name },
    { title: "Date", value: ({ date }) => date },
    { title: "Marks", value: ({ marks }) => marks },
    { title: "Score", value: ({ score }) => score, right: true },
  ]);
  const skipped: Skipped[] = [];
  let anyGames = false;
  let anyListed = false;

  // Even the JSON is written a batch at a time, so that a file of any size can be listed.
  for await (const batch of readGames(file)) {
    const games = batch.games.filter(
      ({ name }) => wanted === undefined || nameKey(name) === wanted,
    );
    if (games.length > 0) {
      await write(options.json ? (anyListed ? "," : JSON_START) + asJson(games) : table(games));
    }
    anyGames ||= batch.games.length > 0;
    anyListed ||= games.length > 0;
    reportSkipped(file, batch.skipped);
    if (options.json) skipped.push(...batch.skipped);
  }

  if (options.json) await print(`${anyListed ? "" : JSON_START}],"skipped":${toJson(skipped)}}`);
  if (!anyGames) reportNoGames(file, options);
  else if (!anyListed)
    warn(printable(`${file} has no games by ${bowler}. tenpin stats lists its bowlers.`));
}

function asJson(games: SavedGame[]): string {
  return games.map(({ name, date, marks, score }) => toJson({ name, date, marks, score })).join();
}
