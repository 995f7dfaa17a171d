import { type Column, tableLines } from "tenpin-text/table";
import type { Choice } from "../league/season.js";
import type { SavedGame } from "../records/columns.js";
import type { FileOption } from "../records/file.js";
import { outputWidth, toJson, writePieces } from "../terminal/output.js";
import { type Skipped, savedGames } from "./saved-games.js";

type Listed = Pick<SavedGame, "name" | "date" | "marks" | "score">;

const COLUMNS: Column<Listed>[] = [
  { title: "Bowler", value: ({ name }) => name },
  { title: "Date", value: ({ date }) => date },
  { title: "Marks", value: ({ marks }) => marks || "(total only)", narrow: "drops" },
  { title: "Score", value: ({ score }) => score, right: true },
];

export async function history(options: FileOption & Choice & { json?: boolean }): Promise<void> {
  const { season, skipped } = await savedGames(options);
  const listed = Array.from(season.games, ({ name, date, marks, score }): Listed => {
    return { name, date, marks, score };
  });
  if (options.json) await writePieces(jsonPieces(listed, skipped));
  else if (listed.length > 0) await writePieces(tableLines(COLUMNS, listed, outputWidth()));
}

function* jsonPieces(games: Listed[], skipped: Skipped[]): Generator<string> {
  yield '{"games":[';
  for (const [index, game] of games.entries()) yield (index > 0 ? "," : "") + toJson(game);
  yield `],"skipped":${toJson(skipped)}}\n`;
}
