import type { Frame, Game } from "./game.js";
import { FRAMES } from "./rules.js";

/**
 * Draws the score card, 63 columns wide, under the bowler's name if one is given. Frames that are
 * not scored yet have no total.
 * @example console.log(formatCard(parse("X 7/ 9-").game, { bowler: "Ann" }))
 */
export function formatCard(game: Game, options?: { bowler?: string }): string {
  const boxes = Array.from({ length: FRAMES }, (_, index) =>
    drawBox(index + 1, game.frames[index]),
  );
  const row = (part: "number" | "marks" | "total") =>
    `│${boxes.map((box) => ` ${box[part]} `).join("│")}│`;
  const rule = (left: string, joint: string, right: string) =>
    left + boxes.map(({ marks }) => "─".repeat(marks.length + 2)).join(joint) + right;
  return [
    ...(options?.bowler ? [options.bowler] : []),
    rule("┌", "┬", "┐"),
    row("number"),
    rule("├", "┼", "┤"),
    row("marks"),
    row("total"),
    rule("└", "┴", "┘"),
  ].join("\n");
}

function drawBox(number: number, frame: Frame | undefined) {
  const width = number === FRAMES ? 5 : 3;
  const marks = frame?.balls.map(({ mark }) => mark).join(" ") ?? "";
  const strikeInCorner = frame?.kind === "strike" && number < FRAMES;
  return {
    number: ` ${number}`.padEnd(width),
    marks: strikeInCorner ? marks.padStart(width) : marks.padEnd(width),
    total: String(frame?.total ?? "").padStart(width),
  };
}
