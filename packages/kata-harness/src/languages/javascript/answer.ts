import { inspect } from "node:util";
import type { Answer } from "../../games/answer.js";

/** What a piece of JavaScript returned. */
export function answerFrom(result: unknown): Answer {
  const value = typeof result === "bigint" ? Number(result) : result;
  if (typeof value === "number" && Number.isFinite(value)) return { kind: "number", value };
  return { kind: "other", text: brief(value) };
}

/** What a piece of JavaScript threw. `ours` is the address of the file that called it. */
export function answerFromThrow(error: unknown, ours: string): Answer {
  if (!(error instanceof Error)) return { kind: "exception", text: `a throw of ${brief(error)}` };
  const isTheirs = (line: string) =>
    !line.includes(ours) && !/node:|node_modules|<anonymous>:/.test(line);
  const frames = String(error.stack).match(/^ +at .*:\d+:\d+\)?$/gm) ?? [];
  const [, file, line] =
    /([^/\\ (]+?)(?:\?\S*)?:(\d+):\d+\)?$/.exec(frames.find(isTheirs) ?? "") ?? [];
  const text = String(error)
    .replace(/\nRequire stack:.*/s, "")
    .slice(0, 1000);
  return { kind: "exception", text, ...(file && { where: `${file}:${line}` }) };
}

function brief(value: unknown): string {
  return inspect(value, { breakLength: Number.POSITIVE_INFINITY }).slice(0, 1000);
}
