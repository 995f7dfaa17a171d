import { inspect } from "node:util";

export type Answer =
  | { readonly kind: "number"; readonly value: number }
  | {
      /**
       * other: something that is no number. exception: it threw. crash: its process failed.
       * hang: it ran out of time, or would not stop printing. unasked: the run was cut short.
       */
      readonly kind: "other" | "exception" | "crash" | "hang" | "unasked";
      readonly text: string;
    };

export const UNASKED: Answer = { kind: "unasked", text: "not run" };
const LONGEST_TEXT = 200;

export function got(answer: Answer): number | string {
  if (answer.kind === "number") return answer.value;
  const { text } = answer;
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}...` : text;
}

export function isRefusal({ kind }: Answer): boolean {
  return kind === "other" || kind === "exception" || kind === "crash";
}

/** The answer cost the solution its process. */
export function isFatal({ kind }: Answer): boolean {
  return kind === "crash" || kind === "hang";
}

/** What a piece of JavaScript returns or throws. */
export async function answerOf(call: () => unknown): Promise<Answer> {
  const brief = (value: unknown) => inspect(value, { breakLength: Infinity }).slice(0, 1000);
  try {
    const result = await call();
    const value = typeof result === "bigint" ? Number(result) : result;
    if (typeof value === "number" && Number.isFinite(value)) return { kind: "number", value };
    return { kind: "other", text: brief(value) };
  } catch (error) {
    const text =
      error instanceof Error ? String(error).slice(0, 1000) : `a throw of ${brief(error)}`;
    return { kind: "exception", text };
  }
}
