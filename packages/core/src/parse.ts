import { type Cell, cutCells, type Token } from "./cells.js";
import { type Game, gameOf, newGame, type Throw } from "./game.js";
import { readMarks } from "./marks.js";
import { looksLikePins, readCount, readPins } from "./pins.js";
import { type Fault, fault, type Problem, quote, type Span } from "./problem.js";
import { judge } from "./referee.js";
import { FRAMES, type Position, START, step } from "./rules.js";

export const LONGEST_INPUT = 1000;

/**
 * How to read a line.
 * @example score("10 10 10 10 10 10 10 10 10 10", { notation: "marks" }) // 10
 */
export interface ParseOptions {
  /** Settles whether `10` is a strike (pins) or a one and a miss (marks). Arrays are always pins. */
  readonly notation?: "marks" | "pins";
}

/**
 * What a line holds.
 * @example const { game, spans, problem } = parse("X 7/ 9?")
 */
export interface Parsed {
  /** The game, up to the problem if there is one. */
  readonly game: Game;
  /** Where each of the game's frames stands in the input. */
  readonly spans: Span[];
  readonly problem?: Problem;
}

/**
 * Reads a game, finished or not, in any layout. Bad notation is reported, never thrown.
 * @example parse("X 7/ 9-").game.total // 48
 */
export function parse(input: string | readonly number[], options?: ParseOptions): Parsed {
  if (typeof input !== "string" && !Array.isArray(input)) {
    throw new TypeError("A game must be a string of notation or an array of pin counts.");
  }
  if (input.length > LONGEST_INPUT) {
    const message = "This is too long for a game: the limit is 1,000 characters or items.";
    return refuse({ code: "too-long", message, start: LONGEST_INPUT, end: input.length });
  }
  if (typeof input === "string") return parseLine(input, options?.notation);
  return bowl(Array.from(input, (value, start) => readCount(value, { start, end: start + 1 })));
}

function parseLine(line: string, notation: ParseOptions["notation"]): Parsed {
  if (notation !== "marks" && /^\s*\[.*\]\s*$/s.test(line)) {
    // Blanking the brackets keeps every offset.
    return bowl(cutCells(line.replace(/\[(.*)\]/s, " $1 ")).flatMap(readPins));
  }
  const cells = cutCells(line);
  if (!notation && isAmbiguous(cells)) {
    const message =
      "10 could be a strike, or a one and a miss. Write X or 1-, or set the notation to pins or marks.";
    const start = line.indexOf("10");
    return refuse({ code: "ambiguous", message, start, end: line.lastIndexOf("10") + 2 });
  }
  if (notation ? notation === "pins" : looksLikePins(cells)) return bowl(cells.flatMap(readPins));

  const marks = cells.map(readMarks);
  const byFrame = cells.length > 1 && marks.some((cell) => cell.filter(isBall).length > 1);
  return bowl(marks.flat(), byFrame ? cells : []);
}

function isAmbiguous(cells: readonly Cell[]): boolean {
  return cells.length > 0 && cells.length <= FRAMES && cells.every(({ text }) => text === "10");
}

function isBall(token: Token): boolean {
  return "call" in token;
}

function refuse(problem: Problem): Parsed {
  return { game: newGame(), spans: [], problem };
}

/** Plays the tokens in turn. `cells` are given when the line is laid out a frame to a cell. */
function bowl(tokens: readonly Token[], cells: readonly Cell[] = []): Parsed {
  const throws: Throw[] = [];
  const spans: Span[] = [];
  const stop = ({ code, message }: Fault, { start, end }: Span): Parsed => ({
    game: gameOf(throws),
    spans,
    problem: { code, message, start, end },
  });

  let at = START;
  for (const token of tokens) {
    const misfit = cells.length > 0 && findMisfit(at, token, cells);
    if (misfit) return stop(misfit, misfit);
    if (!("call" in token)) return stop(token.unreadable(at.frame), token);
    const pins = judge(at, token.call, token.split);
    if (typeof pins !== "number") return stop(pins, token);

    throws.push({ pins, foul: token.call === "foul", split: token.split ?? false });
    spans[at.frame - 1] = { start: (spans[at.frame - 1] ?? token).start, end: token.end };
    at = step(at, pins);
  }
  return { game: gameOf(throws), spans };
}

/** Frame n belongs in cell n. Only the tenth, once begun, may run on into later cells. */
function findMisfit(at: Position, token: Token, cells: readonly Cell[]): Problem | undefined {
  const problem = (frame: number, { start, end }: Cell, cause: string) => ({
    ...fault("frame-shape", frame, cause),
    start,
    end,
  });
  const previous = cells[at.frame - 2];
  if (previous && token.start < previous.end) {
    if ("unreadable" in token)
      return { ...token.unreadable(at.frame - 1), start: token.start, end: token.end };
    const cause = `${quote(previous.text)} has a ball too many. A frame is a strike or two balls.`;
    return problem(at.frame - 1, previous, cause);
  }
  const own = cells[at.frame - 1];
  if (!own || token.start < own.end || (at.frame === FRAMES && at.ball > 1)) return undefined;
  const lack = own.text ? `${quote(own.text)} has a ball too few` : "it is empty";
  return problem(at.frame, own, `${lack}. Write both balls, with - for a miss.`);
}
