// A mistake can stop a program at the same game in its own spelling as in one that it only half reads.
import type { Spelling } from "../games/spellings.js";
import type { Hearing } from "./hearing.js";
import { BARE_TENTH, OPEN, type Sample, SPARE } from "./samples.js";

/** Of spellings that all stop at the `failed` game. An easier game settles the layout, and another the tenth. */
export async function bestOfTie(
  tied: readonly [Spelling, ...Spelling[]],
  failed: Sample,
  hearing: Hearing,
): Promise<Spelling> {
  const best = await firstToScore(tied, SPARE, hearing);
  const rivals = tied.filter(
    (each) => hearing.areAlike(OPEN, each, best) && !hearing.areAlike(failed, each, best),
  );
  return firstToScore([best, ...rivals], BARE_TENTH, hearing);
}

/** Or else the first. */
async function firstToScore(
  spellings: readonly [Spelling, ...Spelling[]],
  game: Sample,
  hearing: Hearing,
): Promise<Spelling> {
  const [first] = spellings;
  if (spellings.every((each) => hearing.areAlike(game, each, first))) return first;
  for (const each of spellings) if (await hearing.scores(each, game)) return each;
  return first;
}
