import { formatCard, type Game } from "@tenpin/core";

/** The pixels that VS Code gives a hover's text, unless the editor is very wide. */
const ROOM = 730;
/** A character's width in the usual monospaced fonts, as a share of the font size. */
const CHARACTER = 0.603;
const STRIP_ROWS = 6;

/** The card as a block of Markdown, folded if a hover at this font size would wrap it. */
export function cardText(game: Game, fontSize: number): string {
  const rows = formatCard(game, { width: Math.floor(ROOM / (CHARACTER * fontSize)) }).split("\n");
  // A hover is also low, so each strip keeps only its marks and totals, with a rule between strips.
  const low = rows.filter((_, row) => [2, 3, 4].includes(row % STRIP_ROWS)).slice(1);
  const shown = rows.length > STRIP_ROWS ? low : rows;
  return ["```text", ...shown, "```"].join("\n");
}
