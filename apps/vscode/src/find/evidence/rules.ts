// Much that is not bowling is a legal game: twelve X's, twenty dashes, a twenty-digit id. A reading
// shows if it is no look-alike, and one rule for its kind of file speaks for it.
import { isAboutBowling, type TextFile } from "../file.js";
import { isPadded, type Reading } from "../reading.js";
import { isDash, isMeasure } from "../scan.js";
import { type Clues, cluesOf } from "./clues.js";

type Rules = Record<string, (it: Clues) => boolean>;

/** Frames enough to be more than chance, and to be most of a game. */
const FEW = 3;
const MOST = 9;

const isSetOff = (it: Clues) => it.setting !== "sentence";
const isPiped = (it: Clues) => it.text.includes("||");
const isWhole = (it: Clues) => it.legal && it.finished;

export const lookAlikes: Rules = {
  "one frame: 7/": (it) => it.frames < 2,

  'a case and its result: "X,10"': (it) => it.values.length === 2 && it.text === it.values.join(),

  "a ruled line: --------------------": (it) =>
    [...it.values.join("")].every(isDash) &&
    !(it.spaced || it.setting === "literal" || it.agrees || isPiped(it)),

  'balls with dashes between: "X-5-2"': (it) =>
    it.layout === "compact" &&
    !it.finished &&
    [...it.text].every((key, at) => isDash(key) === (at % 2 === 1)) &&
    it.text.length % 2 === 1,

  "a numbering: [1, 2, 3, 4]": (it) =>
    it.layout === "counts" &&
    it.values.every((count, at) => at === 0 || Number(count) > Number(it.values[at - 1])),

  "a blank array: [0, 0, 0, 0]": (it) =>
    it.layout === "counts" && !it.finished && it.game.total === 0,

  'a margin or a colour: "1,1,0,1"': (it) =>
    it.layout === "counts" && it.values.length === 4 && typeof it.values[0] === "string",

  "a strike that may be padded: [10, 0, 1, 2]": (it) =>
    it.layout === "counts" && !isWhole(it) && isPadded(it.values),
};

export const inAnyFile: Rules = {
  "mixed frames: X 9- 81": (it) => it.layout === "frames" && it.frames >= FEW && it.kinds >= 2,

  "a strike and a spare: X7/9-": (it) =>
    it.strikes > 0 &&
    it.spares > 0 &&
    it.frames >= (it.legal ? FEW : MOST) &&
    !isMeasure(it.text) &&
    (it.layout !== "compact" || it.finished || !it.values.join("").includes("--")),

  "spares or misses in half a game: 9- 8- 7- 6- 5-": (it) =>
    (it.layout === "frames" || isWhole(it)) && it.spares + it.misses >= 5,

  "a game with its marks: 1234512345123451235/5": (it) =>
    it.finished &&
    (it.layout === "frames"
      ? it.spares + it.misses > 0 ||
        isPiped(it) ||
        (it.spaced && it.text.toUpperCase().includes("X"))
      : it.legal && (it.spares > 0 || it.kinds >= 2)),

  "strikes on a line of their own: X X 71": (it) =>
    it.legal &&
    it.spaced &&
    isSetOff(it) &&
    it.strikes > 0 &&
    it.frames >= FEW &&
    !isMeasure(it.text) &&
    (it.frames > MOST || it.values.some((frame) => String(frame).length === 2)),

  "a kata's line: 12 12 12 12 12 12 12 12 12 12": (it) =>
    isWhole(it) &&
    it.spaced &&
    isSetOff(it) &&
    (it.values.includes("--") || (new Set(it.values).size === 1 && !it.text.includes("0"))),

  "a list of frames: [[10], [7, 2], ...]": (it) =>
    isWhole(it) && it.values.some(Array.isArray) && it.game.strikes > 0,
};

export const inBowlingFile: Rules = {
  "most of a game": (it) =>
    it.frames >= MOST && (isWhole(it) || it.layout === "counts" || it.kinds > 0 || isPiped(it)),

  "marks in a sentence: after 81 7/ comes a ball": (it) =>
    it.layout === "frames"
      ? (it.legal && it.spares + it.misses > 0) ||
        (it.spaced && it.kinds > 0 && it.frames >= (it.legal ? FEW : FEW + 1))
      : it.legal && it.strikes > 0 && it.spares > 0,

  "frames set off: X 78": (it) =>
    it.layout === "frames" &&
    isSetOff(it) &&
    (it.kinds > 0 || (it.legal && it.spaced && it.setting === "literal")),

  'balls set off: "9-9-"': (it) =>
    it.legal &&
    (it.layout === "compact" ? it.setting === "literal" : isSetOff(it)) &&
    (it.strikes + it.spares > 0 || it.misses >= it.frames),

  "counts set off: [3, 4, 5, 2]": (it) =>
    it.legal &&
    it.layout === "counts" &&
    isSetOff(it) &&
    it.values.flat().length >= FEW &&
    it.game.frames[1]?.kind !== "unfinished",
};

export function isGame(reading: Reading, file: TextFile): boolean {
  const clues = cluesOf(reading);
  if (!clues) return false;
  const meets = (rules: Rules) => Object.values(rules).some((rule) => rule(clues));
  if (meets(lookAlikes)) return false;
  return meets(inAnyFile) || (meets(inBowlingFile) && isAboutBowling(file));
}
