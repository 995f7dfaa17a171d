import picocolors from "picocolors";
import { printable } from "../terminal/output.js";
import { wrap } from "../terminal/table.js";
import { scoreSoFar } from "../terminal/wording.js";
import { isShared, type Lane, laneTotal, whoIsUp } from "./lane.js";
import { editUsage, legalMarks, question, type Reaction } from "./moves.js";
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
  if (!up) return view(lane, [remark, "Enter saves the game. u undoes. e edits."], "", room);
  const menu = legalMarks(up).map((mark) =>
    mark === choice ? colors.inverse(`[${mark}]`) : ` ${mark} `,
  );
  const hint = "Press a mark, or arrows and Enter. u undoes. e edits a frame.";
  return view(lane, [remark, `${question(lane, up)}:`, menu.join("")], hint, room);
}

/** The screen while an edit is typed. */
export function editView(lane: Lane, typed: string, room: Room): string[] {
  const above = view(lane, [editUsage(lane)], "Esc cancels.", { ...room, rows: room.rows - 1 });
  return [...above, `edit ${typed}`];
}

function view(lane: Lane, talk: string[], hint: string, { columns, rows }: Room): string[] {
  const fit = (lines: string[]): string[] => lines.flatMap((line) => wrap(line, columns));
  const needed = fit([colors.bold(headline(lane)), ...talk]);
  const hinted = hint ? [...needed, ...fit([colors.dim(hint)])] : needed;
  const below = hinted.length + LEAST_SHEET <= rows ? hinted : needed;
  return [...drawSheet(lane, { columns, rows: rows - below.length }), ...below];
}

function headline(lane: Lane): string {
  const [first] = lane.bowlers;
  return first && !isShared(lane) ? scoreSoFar(first.game) : `Lane total: ${laneTotal(lane)}`;
}
