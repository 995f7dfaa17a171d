// The days that a file's dates stand for, however a spreadsheet has rewritten them.
import { DateTime } from "luxon";
import { isDate } from "./dates.js";

/** Luxon's formats, for a date's parts with a space between them. A year has two digits or four. */
const FORMATS = [
  "d M yy",
  "M d yy",
  "yyyy M d",
  "yyyyMMdd",
  "d MMM yy",
  "d MMMM yy",
  "MMM d yy",
  "MMMM d yy",
];
const TIME = /T?\d\d?:\d\d[\d:.]*(?:\s?[AP]M)?(?:Z|\s?[+-]\d\d:?\d\d| [A-Z]{3,4}\b)?/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/i;
const EARLIEST_YEAR = 1900;

/** A day as YYYY-MM-DD, which sorts as days do; or why it is not known. */
type Day = string | { readonly cause: string };

export class Calendar {
  readonly #days = new Map<string, Day>();
  #proved: Set<string> | undefined;

  /** `everyDate` goes through the file again, which only a date that could be two days calls for. */
  constructor(private readonly everyDate: () => Iterable<string>) {}

  dayOf(written: string): Day {
    const date = withoutTime(written);
    let day = this.#days.get(date);
    if (!day) {
      day = isDate(date) ? date : this.#read(date);
      this.#days.set(date, day);
    }
    return day;
  }

  #read(date: string): Day {
    if (date === "") return { cause: "The date is missing." };
    const shown = `"${date.slice(0, 40)}"`;
    const readings = readingsOf(date);
    const [first, second] = new Set(readings.map(({ day }) => day));
    if (!first) return { cause: `${shown} cannot be read as a date.` };
    if (!second) return first;

    this.#proved ??= provedStyles(this.everyDate());
    const [meant, rival] = readings.filter(({ style }) => this.#proved?.has(style));
    if (meant && !rival) return meant.day;
    const others = rival ? "the other rows disagree on" : "no other row shows";
    return {
      cause: `${shown} could be ${first} or ${second}, and ${others} whether the day or the month is first.`,
    };
  }
}

/** Whether a cell could be some day, even if it does not say which. */
export function isReadableDate(written: string): boolean {
  return readingsOf(withoutTime(written)).length > 0;
}

function withoutTime(date: string): string {
  return date.includes(":") ? date.replace(TIME, "").trim() : date;
}

/** Each day that a date could be. Its style is the order of its parts, and what stands between them. */
function readingsOf(date: string): { day: string; style: string }[] {
  const parts = date.replace(WEEKDAY, "").match(/\d+|[a-z]+/gi) ?? [];
  if (parts.length !== 3 && !/^\d{8}$/.test(date)) return [];
  const separator = date.match(/[./-]/)?.[0];
  return FORMATS.flatMap((format) => {
    const read = DateTime.fromFormat(parts.join(" "), format, { zone: "utc", locale: "en-US" });
    if (!read.isValid || read.year < EARLIEST_YEAR) return [];
    return { day: read.toISODate(), style: `${format} ${separator}` };
  });
}

/** The styles in which some date can be read, and in no other. */
function provedStyles(dates: Iterable<string>): Set<string> {
  const distinct = new Set<string>();
  for (const date of dates) distinct.add(withoutTime(date));
  const styles = new Set<string>();
  for (const date of distinct) {
    const [only, other] = readingsOf(date);
    if (only && !other) styles.add(only.style);
  }
  return styles;
}
