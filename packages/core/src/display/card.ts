import { assertGame, type Frame, type Game } from "../game/game.js";
import { FRAMES } from "../rules/position.js";

/** The ways to fold a card, as the frames in each strip: the widest first. */
const FOLDS = [10, 5, 4, 3, 2, 1];

type DrawnFrame = Record<"number" | "marks" | "total", string>;

/**
 * The rows of a score card, from top to bottom. All have the same length.
 * @example Object.values(cardRows(game)).join("\n") === formatCard(game)
 */
export type CardRows = Readonly<
  Record<"top" | "numbers" | "rule" | "marks" | "totals" | "bottom", string>
>;

/**
 * Draws the score card, under the bowler's name if one is given. It is 63 columns wide, or folded
 * into strips to fit a smaller `width`, down to 9. Frames that are not scored yet have no total.
 * @example console.log(formatCard(parse("X 7/ 9-").game, { bowler: "Ann", width: 40 }))
 */
export function formatCard(game: Game, options?: { bowler?: string; width?: number }): string {
  // A terminal that does not know its width says 0.
  const width = options?.width || Number.POSITIVE_INFINITY;
  let lines: string[] = [];
  for (const size of FOLDS) {
    lines = [];
    for (let start = 0; start < FRAMES; start += size) {
      lines.push(...Object.values(cardRows(game, start, start + size)));
    }
    if (lines.every(({ length }) => length <= width)) break;
  }
  return [...(options?.bowler ? [options.bowler] : []), ...lines].join("\n");
}

/**
 * Draws some of the ten frames, for a layout of your own. `start` and `end` choose them as they do
 * for `slice`, whether or not the frames have begun.
 * @example cardRows(parse("X 7/ 9-").game, 1, 3).marks // "│ 7 / │ 9 - │"
 */
export function cardRows(game: Game, start?: number, end?: number): CardRows {
  assertGame(game);
  const all = Array.from({ length: FRAMES }, (_, index) =>
    drawFrame(index + 1, game.frames[index]),
  );
  const boxes = all.slice(start, end);
  const row = (part: keyof DrawnFrame) => `│${boxes.map((box) => ` ${box[part]} `).join("│")}│`;
  const rule = (left: string, joint: string, right: string) =>
    left + boxes.map(({ marks }) => "─".repeat(marks.length + 2)).join(joint) + right;
  return {
    top: rule("┌", "┬", "┐"),
    numbers: row("number"),
    rule: rule("├", "┼", "┤"),
    marks: row("marks"),
    totals: row("total"),
    bottom: rule("└", "┴", "┘"),
  };
}

function drawFrame(number: number, frame: Frame | undefined): DrawnFrame {
  const width = number === FRAMES ? 5 : 3;
  const marks = frame?.balls.map(({ mark }) => mark).join(" ") ?? "";
  const strikeInCorner = frame?.kind === "strike" && number < FRAMES;
  return {
    number: ` ${number}`.padEnd(width),
    marks: strikeInCorner ? marks.padStart(width) : marks.padEnd(width),
    total: String(frame?.total ?? "").padStart(width),
  };
}
