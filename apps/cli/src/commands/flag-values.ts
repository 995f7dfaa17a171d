// What a flag's value may be. Commander names the flag and the value before each of these messages.
import { InvalidArgumentError } from "commander";
import type { Handicap } from "../league/tally.js";
import { isDate } from "../records/dates.js";
import { isTotal, PERFECT } from "../records/game-numbers.js";

export function day(text: string): string {
  if (isDate(text)) return text;
  throw new InvalidArgumentError("It needs a real day, written YYYY-MM-DD.");
}

export function countFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It needs a whole number, ${least} or more.`);
  };
}

export function handicap(text: string): Handicap {
  const [, percent = "", base = ""] = /^(\d+)%?\/(\d+)$/.exec(text) ?? [];
  if (isTotal(base) && Number(percent) <= 100) {
    return { percent: Number(percent), base: Number(base) };
  }
  throw new InvalidArgumentError(
    `It needs a percent up to 100, and then a base up to ${PERFECT}, as in 90/220.`,
  );
}

/** The flag may be given more than once. */
export function totals(text: string, earlier: number[] = []): number[] {
  const listed = listedTotals(text);
  if (listed) return [...earlier, ...listed];
  throw new InvalidArgumentError(
    `It needs scores from 1 to ${PERFECT} with commas between them, as in 187,201,164.`,
  );
}

export function listedTotals(text: string): number[] | undefined {
  const words = text.trim().split(/\s*,\s*|\s+/);
  return words.every(isTotal) ? words.map(Number) : undefined;
}

export function each(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
