import { isPadded, isWhole, type Reading } from "./reading.js";
import { countMarks } from "./scan.js";

/** Some words or columns in a row that make a whole legal game, and those that it leaves out. */
export interface Stretch<Part> {
  readonly reading: Reading;
  readonly before: readonly Part[];
  readonly parts: readonly Part[];
  readonly after: readonly Part[];
}

/** Three games side by side, ball by ball. Anything longer is data, and would be slow to search. */
export const LONGEST = 66;
const MOST_BALLS = 21;
/** Ten frames take two characters each, if a strike counts double. Nothing shorter need be read. */
const LEAST_SIZE = 20;

const sizeOf = (text: string): number => text.length + countMarks(text.toUpperCase()).strikes;

/** More balls mend nothing, unless they show that 10 is a strike, or complete a padded game. */
const staysIllegal = ({ problem, values }: Reading): boolean =>
  problem !== undefined && problem.code !== "ambiguous" && !isPadded(values);

/** Every whole game among some parts, in the order of their starts. */
export function wholeStretches<Part extends { readonly text: string }>(
  all: readonly Part[],
  read: (parts: readonly Part[]) => Reading,
): Stretch<Part>[] {
  if (all.length > LONGEST) return [];
  const sizes = all.map(({ text }) => sizeOf(text));
  const stretches: Stretch<Part>[] = [];
  for (let from = 0; from < all.length; from++) {
    let size = 0;
    for (let to = from + 1; to <= Math.min(all.length, from + MOST_BALLS); to++) {
      size += sizes[to - 1] as number;
      if (size < LEAST_SIZE) continue;
      const parts = all.slice(from, to);
      const reading = read(parts);
      if (staysIllegal(reading)) break;
      if (!isWhole(reading)) continue;
      stretches.push({ reading, before: all.slice(0, from), parts, after: all.slice(to) });
    }
  }
  return stretches;
}
