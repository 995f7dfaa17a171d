import type { SavedGame } from "../records/columns.js";
import { chooseFile, type FileOption } from "../records/file.js";
import { nameKey } from "../records/names.js";
import { outputWidth, printable, toJson, warn, writePieces } from "../terminal/output.js";
import { type Column, tableLines } from "../terminal/table.js";
import { type Skipped, savedGames } from "./saved-games.js";

const COLUMNS: Column<SavedGame>[] = [
  { title: "Bowler", value: ({ name }) => name },
  { title: "Date", value: ({ date }) => date },
  { title: "Marks", value: ({ marks }) => marks, drops: true },
  { title: "Score", value: ({ score }) => score, right: true },
];

export async function history(
  bowler: string | undefined,
  options: FileOption & { json?: boolean },
): Promise<void> {
  const file = chooseFile(options);
  const { games, skipped } = await savedGames(file, options);
  const wanted = bowler === undefined ? undefined : nameKey(bowler);
  const listed: SavedGame[] = [];
  let anyOthers = false;
  for (const game of games) {
    if (wanted === undefined || nameKey(game.name) === wanted) listed.push(game);
    else anyOthers = true;
  }

  if (options.json) await writePieces(jsonPieces(listed, skipped));
  else if (listed.length > 0) await writePieces(tableLines(COLUMNS, listed, outputWidth()));
  if (anyOthers && listed.length === 0) {
    warn(printable(`${file} has no games by ${bowler}. tenpin stats lists its bowlers.`));
  }
}

function* jsonPieces(games: SavedGame[], skipped: Skipped[]): Generator<string> {
  yield '{"games":[';
  for (const [index, { name, date, marks, score }] of games.entries()) {
    yield (index > 0 ? "," : "") + toJson({ name, date, marks, score });
  }
  yield `],"skipped":${toJson(skipped)}}\n`;
}
