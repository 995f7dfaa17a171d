import { newGame, roll } from "@tenpin/core";
import fc from "fast-check";
import { locate } from "../src/find/locate.js";
import { hoverText } from "../src/show/hover.js";

export const fileOf = (path, text) => ({
  path,
  isUntitled: path.startsWith("Untitled"),
  slice: (start, end) => text.slice(start, end),
});

/** What is found at the ‸ in a file's text. */
export function at(path, marked, fontSize = 14) {
  const text = marked.replace("‸", "");
  const offset = marked.indexOf("‸");
  const found = locate(fileOf(path, text), offset);
  if (!found) return undefined;
  return {
    ...found,
    text: text.slice(found.start, found.end),
    get hover() {
      return hoverText(found, offset, fontSize);
    },
  };
}

const wishes = fc.array(fc.oneof(fc.nat(10), fc.constant(10)), { minLength: 21, maxLength: 21 });
const bowl = (counts) =>
  counts.reduce(
    (game, pins) => (game.next ? roll(game, Math.min(pins, game.next.standing)) : game),
    newGame(),
  );

export const anyGames = wishes.map(bowl);

/** Whole games that open with 7/, so that each has a mark that tells. */
export const games = wishes.map((counts) => bowl([7, 10, ...counts]));
