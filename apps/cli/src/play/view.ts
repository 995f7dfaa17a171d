import picocolors from "picocolors";
import { printable } from "tenpin-text/printable";
import { wrap } from "tenpin-text/table";
import { scoreSoFar } from "../terminal/wording.js";
import { boxIn, EDIT, type Instruction } from "./instructions.js";
import { type Lane, laneTotal, loneBowler, whoIsUp } from "./lane.js";
import { legalMarks, question, type Reaction } from "./moves.js";
import { gameInPlay } from "./series.js";
import { drawSheet, type Room } from "./sheet.js";

// The menu is drawn only on a terminal, so NO_COLOR is all that is left to ask.
const colors = picocolors.createColors(!process.env.NO_COLOR);
/** The marks and totals of the bowler who is up. */
const LEAST_SHEET = 2;

/** The screen while a ball is awaited. Brackets show the choice where there is no colour. */
export function menuView(reaction: Reaction, choice: string | undefined, room: Room): string[] {
  const { lane, news = "", complaint } = reaction;
  const up = whoIsUp(lane);
  const remark = complaint ? colors.red(printable(complaint)) : news;
  if (!up) return view(reaction, [remark, "Enter saves the game. u undoes. e edits."], "", room);
  const menu = legalMarks(up).map((mark) =>
    mark === choice ? colors.inverse(`[${mark}]`) : ` ${mark} `,
  );
  const hint = "Press a mark, or arrows and Enter. u undoes. e edits, j joins, l leaves.";
  return view(reaction, [remark, `${question(lane, up)}:`, menu.join("")], hint, room);
}

/** The screen while an instruction is typed. */
export function instructionView(
  lane: Lane,
  which: Instruction,
  text: string,
  room: Room,
): string[] {
  const edited = which === EDIT ? boxIn(lane, text) : undefined;
  const above = { ...room, rows: room.rows - 1 };
  return [
    ...view({ lane, edited }, [which.usage(lane)], "Esc cancels.", above),
    `${which.word} ${text}`,
  ];
}

function view({ lane, edited }: Reaction, talk: string[], hint: string, room: Room): string[] {
  const { columns, rows } = room;
  const fit = (lines: string[]): string[] => lines.flatMap((line) => wrap(line, columns));
  const needed = fit([colors.bold(headline(lane)), ...talk]);
  const hinted = hint ? [...needed, ...fit([colors.dim(hint)])] : needed;
  const below = hinted.length + LEAST_SHEET <= rows ? hinted : needed;
  return [...drawSheet(lane, { columns, rows: rows - below.length }, edited), ...below];
}

function headline(lane: Lane): string {
  const lone = loneBowler(lane);
  return (
    gameInPlay(lane.series) + (lone ? scoreSoFar(lone.game) : `Lane total: ${laneTotal(lane)}`)
  );
}
