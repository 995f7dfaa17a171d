import { isWhole, type Reading } from "./reading.js";

/** Some words or columns in a row that make a whole legal game, and those that it leaves out. */
export interface Stretch<Part> {
  readonly reading: Reading;
  readonly before: readonly Part[];
  readonly parts: readonly Part[];
  readonly after: readonly Part[];
}

/** A whole game is one word, or from ten frames to 21 balls. */
const LENGTHS = [21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 1];
/** Three games side by side, ball by ball. Anything longer is data, and would be slow to search. */
export const LONGEST = 66;

/** Every whole game among some parts, in the order of their starts. */
export function wholeStretches<Part>(
  all: readonly Part[],
  read: (parts: readonly Part[]) => Reading,
): Stretch<Part>[] {
  if (all.length > LONGEST) return [];
  const stretches: Stretch<Part>[] = [];
  for (let from = 0; from < all.length; from++) {
    for (const length of LENGTHS.filter((it) => from + it <= all.length)) {
      const parts = all.slice(from, from + length);
      const reading = read(parts);
      if (!isWhole(reading)) continue;
      stretches.push({ reading, before: all.slice(0, from), parts, after: all.slice(from + length) });
    }
  }
  return stretches;
}
