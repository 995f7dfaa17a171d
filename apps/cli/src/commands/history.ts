import { chooseFile, type FileOption } from "../records/file.js";
import { nameKey } from "../records/names.js";
import type { SavedGame } from "../records/row.js";
import { print, printable, toJson, warn, write } from "../terminal/output.js";
import { createTable } from "../terminal/table.js";
import { readAndReport } from "./saved-games.js";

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
  let anyListed = false;

  // Even the JSON is written a batch at a time, so that a file of any size can be listed.
  const { anyGames, skipped } = await readAndReport(file, options, async (batch) => {
    const games = batch.filter(({ name }) => wanted === undefined || nameKey(name) === wanted);
    if (games.length === 0) return;
    await write(options.json ? (anyListed ? "," : JSON_START) + asJson(games) : table(games));
    anyListed = true;
  });

  if (options.json) await print(`${anyListed ? "" : JSON_START}],"skipped":${toJson(skipped)}}`);
  if (anyGames && !anyListed) {
    warn(printable(`${file} has no games by ${bowler}. tenpin stats lists its bowlers.`));
  }
}

function asJson(games: SavedGame[]): string {
  return games.map(({ name, date, marks, score }) => toJson({ name, date, marks, score })).join();
}
