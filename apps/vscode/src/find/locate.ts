import { parse, type Span } from "@tenpin/core";

import { isGame } from "./evidence.js";
import { isAboutBowling, type TextFile } from "./file.js";
import { listsAround, readLists } from "./lists.js";
import { readLine } from "./prose.js";
import { type Found, strays } from "./reading.js";

/** How far to read on each side of the cursor, however large the file is. */
const REACH = 2000;

const HINT = /[\dX]|- ?-|\bx/;
const HAS_DASH_COMMENTS = /\.(?:sql|lua|l?hs|elm|purs|ad[abs]|vhdl?|lean)$/i;

/** The game at an offset in a file, if there is one. */
export function locate(file: TextFile, offset: number): Found | undefined {
  const before = file.slice(Math.max(0, offset - REACH), offset);
  const text = before + file.slice(offset, offset + REACH);
  const cursor = before.length;
  if (!HINT.test(before.slice(-10) + text.slice(cursor, cursor + 10))) return undefined;

  const from = before.lastIndexOf("\n") + 1;
  let line = text.slice(from).replace(/\r?\n.*/s, "");
  // In a table's cell, an escaped pipe parts frames and not fields.
  line = line.replaceAll("\\|", ", ");
  if (HAS_DASH_COMMENTS.test(file.path)) line = line.replace(/^([^"']*?)-- /, "$1;; ");
  const lists = listsAround(text, cursor);
  const inLine = readLine(line, cursor - from)
    // Numbers in brackets belong to their list, of which a line may be only a part.
    .filter(({ cells }) => lists.length === 0 || /[Xx/]|-(?!\d)/.test(cells.join()))
    .map((reading) => shift(reading, from));
  const found = [...readLists(lists), ...inLine].find((it) => isGame(it, text, file));
  return found && shift(found, offset - cursor);
}

/** Selected marks as they stand, in a file where that is wanted. */
export function readSelection(file: TextFile, { start, end }: Span): Found | undefined {
  const text = end - start <= REACH ? file.slice(start, end) : "";
  const isMarks = HINT.test(text) && strays(text) <= text.length / 4;
  const isWanted = file.isUntitled || isAboutBowling(file);
  return isMarks && isWanted ? { ...parse(text), start, end } : undefined;
}

function shift<It extends Span>(it: It, by: number): It {
  return { ...it, start: it.start + by, end: it.end + by };
}
