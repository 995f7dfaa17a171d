import { isBall, isWhole, type Reading } from "./reading.js";

// These match the text around a reading, with § in its place.
const QUOTED = /(["'`])[ |]*§[ |,]*(?:\1|\\)|[“‘«]§[”’»]/;
const ALONE = /(?:[[{|>]|^[^\p{L}\d\n]*(?:\d+[.)])?)\s*§\s*(?:[\]}|<#]|\/\/|\P{L}*$)/mu;
const IN_STRING = /["'`]§.*["'`]|["'`].*§["'`]/;
const JOINED = /(?:\+|[ |,]["']\s)\s*["'`] ?§|§[ |,]?["'`]\s*(?:\+|\* ?\w|\.repeat)/;
const WRAPPED = /[\dX/-],\s*\n\s*§|§,\s*\n\s*[\dX-]|[X/-]\r?\n§(?:\.|,? \p{L})/u;

type Shape = "legal" | "whole" | "byFrame" | "counts" | "spaced" | "piped" | "strike" | "spare";
export type Clues = Reading & { text: string } & Record<"size" | "telling" | "kinds", number> &
  Record<Shape | "quoted" | "alone" | "piece", boolean>;

export function cluesOf(reading: Reading, around: string): Clues {
  const { cells, start, end, problem, agrees } = reading;
  const text = around.slice(start, end);
  // A list's brackets set it off as quotes do.
  const slot = /^[[({].*[\]})]$/s.test(text) ? '"§"' : "§";
  const context = around.slice(Math.max(0, start - 80), start) + slot + around.slice(end, end + 80);
  const quoted = QUOTED.test(context);
  // A long line by ball is allowed one slip.
  const isOf = (test: typeof isBall) =>
    cells.filter(test).length >= cells.length - Number(cells.length > 13);
  const byFrame = cells.length > 1 && (!isOf(isBall) || /^x x(?: x)*(?: \S){0,2}$/i.test(text));
  // A fraction or a range is no spare or miss, and a long cell is no frame.
  const marks = cells
    .join(byFrame ? " " : "")
    .replace(byFrame ? /\S{5,}|\b\d[/-]\d\b/g : /^\d[/-]\d$/, "");
  const [strikes = 0, spares = 0, misses = 0] = [/X/g, /[\d-]\//g, /\d[-–—−]/g].map(
    (mark) => marks.match(mark)?.length,
  );
  const halves = (cells.length > 1 ? cells : [...text]).map((ball) => (/x|10/i.test(ball) ? 2 : 1));
  return {
    ...reading,
    text,
    byFrame,
    quoted,
    legal: !problem,
    whole: isWhole(reading),
    counts: isOf((cell) => /^(?:\d|10)$/.test(cell)),
    // About how many frames it has, legal or not.
    size: byFrame ? cells.length : halves.reduce((sum, half) => sum + half / 2, 0),
    strike: strikes > 0,
    spare: spares > 0,
    telling: spares + misses,
    kinds: [strikes, spares, misses].filter(Boolean).length,
    spaced: cells.length > 1 && !/[|,]/.test(text),
    piped: /\S\|\|/.test(around.slice(start, end + 2)),
    alone: quoted || ALONE.test(context),
    piece:
      JOINED.test(context) ||
      WRAPPED.test(context) ||
      (IN_STRING.test(context) && !quoted && !agrees),
  };
}
