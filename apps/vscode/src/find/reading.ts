// What may be a game, and the two ways to get it from the core: as text, or cell by cell.
import { type Input, type Parsed, parse, type Span } from "@tenpin/core";
import { cellsIn, isBall, unescaped } from "./scan.js";

/** A game and where it stands. Its frames' spans count from its own start. */
export type Found = Span & Parsed;

/** A ball or a frame, as the core takes it. */
export type Value = Exclude<Input, string>[number];

export interface Cell extends Span {
  readonly value: Value;
}

/**
 * What stands around a game: the quotes or brackets of a `literal` that it fills; no word, so that
 * it is `alone` on its line or in its column; or a `sentence`.
 */
export type Setting = "literal" | "alone" | "sentence";

export interface Reading extends Found {
  readonly values: readonly Value[];
  /** As it is written. */
  readonly text: string;
  readonly setting: Setting;
  /** Whether the next number after it is its total. */
  readonly agrees: boolean;
}

export const isWhole = ({ game, problem }: Parsed): boolean => game.finished && !problem;

/** Whether a whole game could be the end of another. As ninth and tenth, `X 81` is also a tenth alone. */
export const fitsAfterFrame = ({ values }: Reading): boolean => isWhole(parse(["X", ...values]));

export const covers = ({ start, end }: Span, cursor: number): boolean =>
  start <= cursor && cursor <= end;

/** From the start of the first to the end of the last. There must be one. */
export const spanOf = (parts: readonly Span[]): Span => ({
  start: (parts[0] as Span).start,
  end: (parts.at(-1) as Span).end,
});

/** Whether most values are one ball each. Strikes do not tell, nor do the tenth's last two balls. */
export function isByBall(values: readonly Value[]): boolean {
  const others = values.map(String).filter((text) => text.toUpperCase() !== "X");
  return others.filter(isBall).length > Math.max(2, others.length / 2);
}

export function readText(source: string, span: Span, setting: Setting): Reading {
  const line = unescaped(source.slice(span.start, span.end));
  const cells = cellsIn(line);
  const parsed = parse(line);
  // The two pipes after a tenth frame are written even when no ball follows them.
  const text = source.startsWith("||", span.end) ? `${line}||` : line;
  const written = { start: span.start, end: span.end, values: valuesOf(cells), text, setting };
  const better = parsed.problem ? readPadded(cells, 0) : findIllegalFrame(line, cells);
  return { ...written, ...(better ?? parsed), agrees: false };
}

/** Between balls the core takes a pipe for a space, but in `1,2|3,4,5|4,3` pipes part the frames. */
function findIllegalFrame(line: string, cells: readonly Cell[]): Parsed | undefined {
  if (!line.includes("|") || !isByBall(valuesOf(cells))) return undefined;
  const frames = line
    .split("|")
    .map((frame) => cellsIn(frame).map(({ value }) => value))
    .filter(({ length }) => length > 0);
  const ballsInFrame = cells.length / frames.length;
  const parsed = parse(frames);
  return ballsInFrame > 1 && ballsInFrame <= 3 && parsed.problem ? parsed : undefined;
}

export function readCells(source: string, { start, end }: Span, cells: readonly Cell[]): Reading {
  const parsed = parseCells(cells, start);
  const written = { start, end, values: valuesOf(cells), text: source.slice(start, end) };
  const game = (parsed.problem && readPadded(cells, start)) || parsed;
  return { ...written, ...game, setting: "literal", agrees: false };
}

export const valuesOf = (cells: readonly Cell[]): Value[] => cells.map(({ value }) => value);

function parseCells(cells: readonly Cell[], origin: number): Parsed {
  const parsed = parse(valuesOf(cells));
  const spans = parsed.spans.map((items) => spanOf(cells.slice(items.start, items.end)));
  return {
    ...parsed,
    spans: spans.map(({ start, end }) => ({ start: start - origin, end: end - origin })),
  };
}

/** The whole game that balls make two to a frame, where each strike has a zero after it. */
function readPadded(cells: readonly Cell[], origin: number): Parsed | undefined {
  if (!isPadded(valuesOf(cells))) return undefined;
  const frames = inPairs(cells).map((pair) => ({
    ...spanOf(pair),
    value: valuesOf(pair).map(String),
  }));
  const parsed = parseCells(frames, origin);
  return isWhole(parsed) ? parsed : undefined;
}

/** Whether pin counts have a strike before the tenth, and a zero after each such strike. */
export function isPadded(values: readonly Value[]): boolean {
  const strikes = inPairs(values)
    .slice(0, 9)
    .filter(([first]) => String(first) === "10");
  return strikes.length > 0 && strikes.every(([, second]) => String(second) === "0");
}

/** Two to a frame, and all that are left to the tenth. */
export function inPairs<It>(balls: readonly It[]): It[][] {
  const frames = Array.from({ length: 9 }, (_, index) => balls.slice(2 * index, 2 * index + 2));
  return [...frames, balls.slice(18)].filter(({ length }) => length > 0);
}

/** Whether a span would be a whole game, with one of some fillers in place of a spot within it. */
export function wouldBeWhole(source: string, span: Span, spot: Span, fillers: string[]): boolean {
  const [before, after] = [source.slice(span.start, spot.start), source.slice(spot.end, span.end)];
  return fillers.some((filler) => isWhole(parse(unescaped(before + filler + after))));
}
