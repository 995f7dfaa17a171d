// Much that is not bowling is a legal game, and a game can be illegal. The README has these rules.
import { type Clues, cluesOf } from "./clues.js";
import { isAboutBowling, type TextFile } from "./file.js";
import { type Reading, strays } from "./reading.js";

type Rules = Record<string, (c: Clues) => boolean>;

export const never: Rules = {
  "one frame": (c) => c.legal && c.game.frames.length < 2,
  "a piece": (c) => c.piece && !c.whole,
  "a ruled line": (c) => /^[-|\s]+$/.test(c.text) && !(c.spaced || c.quoted || c.agrees || c.piped),
  noise: (c) => c.size > 14 || strays(c.cells.join()) > 2,
};

export const doubtful: Rules = {
  "a measure": (c) => /^(?:[\d/-]*\d ?X ?){1,2}(?:[\d/-]*\d)?$/.test(c.text),
  tablature: (c) => c.cells.length === 1 && /--.*--.*--/.test(c.text) && !(c.whole && c.strike),
};

export const anywhere: Rules = {
  "mixed frames": (c) => c.byFrame && c.size >= 3 && c.kinds >= 2,
  "telling frames": (c) => c.byFrame && c.telling >= (c.legal && c.size >= 9 ? 1 : 5),
  "mixed balls": (c) => c.strike && c.spare && c.size >= (c.legal ? 3 : 9),
  "a telling game": (c) => c.whole && (c.spare || c.kinds >= 2 || c.telling >= 5),
  "a game with strikes": (c) =>
    c.byFrame && c.spaced && /x/i.test(c.text) && (c.whole || (c.alone && c.size >= 10)),
  "strikes and opens": (c) =>
    c.legal && c.spaced && c.alone && c.strike && /[1-9]{2}|-[1-9]/.test(c.text) && c.size >= 3,
  "a kata's line": (c) =>
    c.whole && (c.piped || (c.spaced && c.alone && /--|^([1-9]{2})( \1)+$/.test(c.text))),
  "a list of frames": (c) => c.whole && c.game.strikes > 0 && /^.\s*[[({]/.test(c.text),
};

export const inBowling: Rules = {
  "a whole game": (c) => c.whole,
  "a game's length": (c) => c.size >= 9 && (c.counts || c.piped || c.kinds > 0),
  "frames in a sentence": (c) => c.legal && c.byFrame && (c.telling > 0 || (c.strike && c.spaced)),
  "balls in a sentence": (c) => c.legal && c.strike && c.spare,
  "frames set off": (c) =>
    c.byFrame && c.alone && (c.kinds > 0 || (c.quoted && c.spaced && c.legal)),
  "balls set off": (c) =>
    c.legal &&
    (c.cells.length > 1 ? c.alone : c.quoted) &&
    (c.strike || c.spare || /^(?:\d ?- ?)+\d?$/.test(c.text)),
  "counts set off": (c) =>
    c.legal && c.counts && c.alone && !c.text.includes("|") && c.cells.length >= 3 && c.size >= 2,
};

export function isGame(reading: Reading, around: string, file: TextFile): boolean {
  const clues = cluesOf(reading, around);
  const meets = (rules: Rules) => Object.values(rules).some((rule) => rule(clues));
  if (meets(never)) return false;
  return (meets(anywhere) && !meets(doubtful)) || (meets(inBowling) && isAboutBowling(file));
}
