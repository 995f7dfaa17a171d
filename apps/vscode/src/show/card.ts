import { cardRows, formatCard, type Game } from "@tenpin/core";

/** The pixels that VS Code gives a hover's text, unless the editor is very wide. */
const ROOM = 730;
/** A character's width in the usual monospaced fonts, as a share of the font size. */
const CHARACTER = 0.603;

/** The card as a block of Markdown, folded if a hover at this font size would wrap it. */
export function cardText(game: Game, fontSize: number): string {
  const width = Math.floor(ROOM / (CHARACTER * fontSize));
  const fits = (rows: readonly string[]) => rows.every(({ length }) => length <= width);
  const cards = [formatCard(game).split("\n"), inHalves(game)];
  const rows = cards.find(fits) ?? [formatCard(game, { width })];
  return ["```text", ...rows, "```"].join("\n");
}

/** A hover is also low, so the frames' numbers stand in the borders, and the halves share one. */
function inHalves(game: Game): string[] {
  const [first, second] = [cardRows(game, 0, 5), cardRows(game, 5)];
  return [
    numbered(first.top, first.numbers),
    first.marks,
    first.totals,
    numbered(second.rule, second.numbers),
    second.marks,
    second.totals,
    second.bottom,
  ];
}

const numbered = (border: string, numbers: string): string =>
  Array.from(numbers, (char, at) => (/\d/.test(char) ? char : border[at])).join("");
