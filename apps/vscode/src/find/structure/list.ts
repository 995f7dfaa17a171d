// A list is a game from bracket to bracket, or not at all.
import { parse } from "@tenpin/core";
import type { Place } from "../nest.js";
import { type Cell, isWhole, type Reading, readCells } from "../reading.js";
import { type Ball, type Item, itemsOf } from "./items.js";
import { isCall, isJoined, isPiece, nameOf } from "./piece.js";

const ASSERTIONS = ["assert", "expect", "check", "verify", "should", "case", "data"];

const fitsFrame = ({ balls }: Item): boolean => balls !== undefined && balls.length <= 3;

/** A list that starts with a string of several frames is a list of games. */
function isLine(item: Item | undefined): boolean {
  const [ball] = item?.balls ?? [];
  return ball?.isNumber === false && parse(ball.text).game.frames.length > 1;
}

export function readList(place: Place, source: string): Reading | undefined {
  if (isJoined(place)) return undefined;
  const items = itemsOf(place.group, source);
  if (items.length < 2 || isLine(items[0])) return undefined;
  const whole = readWhole(items, place, source);
  if (whole) return whole;

  // Only a whole game shows that names and keys hide no ball, and that no frames lie elsewhere.
  if (!items.every((item) => item.isBare && fitsFrame(item))) return undefined;
  // Brackets within a longer string may be those of a pattern.
  if (place.parent?.group.kind === "string" && place.siblings.length > 1) return undefined;
  const reading = read(items, place, source);
  if (reading.problem) return reading;
  return isCall(place) || isPiece(place, reading) ? undefined : reading;
}

/** A call may be given other things at its ends, and any list its expected score. */
function readWhole(all: readonly Item[], place: Place, source: string): Reading | undefined {
  const [first, last] = [all.findIndex(fitsFrame), all.findLastIndex(fitsFrame)];
  const items = isCall(place) ? all.slice(first, last + 1) : all;
  if (!items.every(fitsFrame) || areNumbered(items)) return undefined;

  const ends = [
    { score: items[0], rest: items.slice(1) },
    { score: items.at(-1), rest: items.slice(0, -1) },
  ];
  for (const { score, rest } of ends) {
    const reading = read(rest, place, source);
    if (score && isWhole(reading) && isScore(score, reading, place)) return reading;
  }
  const reading = read(items, place, source);
  return isWhole(reading) ? reading : undefined;
}

/** The first argument may be the frame's number: `Frame(1, 0), Frame(2, 0), ...` */
function areNumbered(items: readonly Item[]): boolean {
  const offsets = items.map(({ balls }, at) => Number(balls?.[0]?.text) - at);
  return !items[0]?.isBare && offsets.every((offset) => offset === offsets[0]);
}

function isScore({ balls, isNested }: Item, { game }: Reading, place: Place): boolean {
  const score = balls?.[0]?.isNumber && !isNested ? Number(balls[0].text) : undefined;
  if (score === undefined) return false;
  if (score > 10) return score === game.total || isCall(place);
  // A small score could as well be a ball too many.
  return score === game.total && ASSERTIONS.some((word) => nameOf(place).includes(word));
}

function read(items: readonly Item[], place: Place, source: string): Reading {
  // Named brackets that each hold one ball, as those of `Roll(7)` do, are no frames.
  const hasFrames = items.some((it) => (it.isNested && it.isBare) || (it.balls ?? []).length > 1);
  // Among marks, and in Ruby's list of words `%w[81 72]`, a number is marks too.
  const hasMarks = nameOf(place) === "w" || items.some(({ balls }) => balls?.some(isMarks));
  const toValue = ({ text }: Ball) => (hasMarks ? text : Number(text));

  const cells = items.flatMap(({ start, end, balls = [], isNested }): Cell[] =>
    hasFrames && isNested
      ? [{ start, end, value: balls.map(toValue) }]
      : balls.map((ball) => ({ start, end, value: toValue(ball) })),
  );
  return readCells(source, place.group, cells);
}

const isMarks = ({ isNumber }: Ball): boolean => !isNumber;
