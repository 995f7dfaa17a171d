import picocolors from "picocolors";
import { printable } from "../terminal/output.js";
import { cardLines, nextBall, scoreSoFar } from "../terminal/wording.js";
import { legalMarks, type Turn } from "./moves.js";

// The menu is drawn only on a terminal, so NO_COLOR is all that is left to ask.
const colors = picocolors.createColors(!process.env.NO_COLOR);

/** The lines of the menu's screen. Brackets show the choice where there is no colour. */
export function view({ game, news, complaint }: Turn, choice: number, columns: number): string[] {
  const menu = legalMarks(game).map((mark, index) =>
    index === choice ? colors.inverse(`[${mark}]`) : ` ${mark} `,
  );
  const question = game.finished
    ? ["Enter saves the game. u takes back the last ball."]
    : [
        `Next is ${nextBall(game)}:`,
        menu.join(""),
        colors.dim("Arrows and Enter, or the mark's key. u undoes."),
      ];
  return [
    ...cardLines(game, columns),
    colors.bold(scoreSoFar(game)),
    ...(complaint ? wrap(printable(complaint), columns).map(colors.red) : [news ?? ""]),
    ...question,
  ];
}

function wrap(text: string, columns: number): string[] {
  return text.match(new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S+`, "g")) ?? [];
}
