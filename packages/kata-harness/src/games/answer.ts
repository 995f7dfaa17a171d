/** What came back from a solution, for one game. */
export type Answer =
  | { readonly kind: "number"; readonly value: number }
  | {
      /**
       * other: something that is no number. exception: it threw. crash: its process failed.
       * hang: it ran out of time, or would not stop printing. unasked: the run was cut short.
       */
      readonly kind: "other" | "exception" | "crash" | "hang" | "unasked";
      readonly text: string;
      /** For an exception: the file and line, and the ball that was being given, from 1. */
      readonly where?: string;
      readonly ball?: number;
    };

export const UNASKED: Answer = { kind: "unasked", text: "not run" };
const LONGEST_TEXT = 200;

export function got(answer: Answer, longest = LONGEST_TEXT): number | string {
  if (answer.kind === "number") return answer.value;
  const { text } = answer;
  return text.length > longest ? `${text.slice(0, longest)}...` : text;
}

/** Where an exception came from, such as " at ball 3 (game.py:12)". */
export function placeOf(answer: Answer): string {
  if (answer.kind === "number") return "";
  const { ball, where } = answer;
  return (ball ? ` at ball ${ball}` : "") + (where ? ` (${where})` : "");
}

export function gotAndWhere(answer: Answer): string {
  return `${got(answer)}${placeOf(answer)}`;
}

/** The right total as a string is a failure, but it does show that the game was understood. */
export function understands(answer: Answer, total: number): boolean {
  return got(asNumber(answer)) === total;
}

/** The number that an answer has as its text, if that is all but for padding; or else the answer. */
export function asNumber(answer: Answer): Answer {
  const digits = answer.kind === "other" && /^["'] *(\d+) *["']$/.exec(answer.text)?.[1];
  return digits ? { kind: "number", value: Number(digits) } : answer;
}

export function isRefusal({ kind }: Answer): boolean {
  return kind === "other" || kind === "exception" || kind === "crash";
}

export function isHang({ kind }: Answer): boolean {
  return kind === "hang";
}

/** The answer cost the solution its process. */
export function isFatal({ kind }: Answer): boolean {
  return kind === "crash" || kind === "hang";
}
