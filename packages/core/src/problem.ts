/**
 * A stretch of the input: offsets into a string, or indexes into a list. `end` is exclusive.
 * @example line.slice(span.start, span.end)
 */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * The kind of fault. Programs should test this, since a message's wording may improve.
 * @example parse("X 78").problem?.code // "too-many-pins"
 */
export type ProblemCode =
  | "unknown-mark"
  | "invalid-pins"
  | "too-many-pins"
  | "misplaced-strike"
  | "misplaced-spare"
  | "frame-shape"
  | "game-over"
  | "unfinished"
  | "ambiguous"
  | "too-long";

/**
 * What is wrong with a game, and where.
 * @example parse("X 78").problem?.message // "Frame 2: only 3 pins were standing, so 8 cannot fall."
 */
export interface Problem extends Span {
  readonly code: ProblemCode;
  readonly message: string;
}

/**
 * The problem that `score` or `roll` met, as an exception.
 * @example try { score("X 78") } catch (error) { if (error instanceof BowlingError) error.code }
 */
export class BowlingError extends Error implements Problem {
  override readonly name = "BowlingError";
  readonly code: ProblemCode;
  readonly start: number;
  readonly end: number;

  constructor({ code, message, start, end }: Problem) {
    super(message);
    this.code = code;
    this.start = start;
    this.end = end;
  }
}

/** A problem that has not been given its frame and its place in the input yet. */
export interface Fault {
  readonly code: ProblemCode;
  readonly cause: string;
}

export function problemAt({ code, cause }: Fault, frame: number, { start, end }: Span): Problem {
  return { code, message: `Frame ${frame}: ${cause}`, start, end };
}

/** Quotes input for a message, briefly, and with what is invisible spelled out. */
export function quote(text: string): string {
  const brief = text.length > 20 ? `${text.slice(0, 20)}...` : text;
  return `"${brief.replace(/\p{C}/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)}"`;
}
