// A mistake can stop a program at the same game in its own spelling as in one that it only half reads.
import { got } from "../games/answer.js";
import type { Spelling } from "../games/spellings.js";
import type { Hearing } from "./hearing.js";
import { ALPHABET, BARE_STRIKE, BARE_TENTH, OPEN, type Sample, SPARE } from "./samples.js";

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

/** Of spellings in which open frames come out as wrong as in the `nearest`. The mistake may spare a short game. */
export async function bestOfNearest(
  nearest: Spelling,
  answering: readonly Spelling[],
  hearing: Hearing,
): Promise<Spelling> {
  const error = hearing.errorOn(nearest, OPEN);
  const tied = answering.filter((each) => hearing.errorOn(each, OPEN) === error);
  const answerTo = (game: Sample): Promise<number | string> =>
    hearing.answerTo(nearest, game).then(got);
  // One that says the same whatever the game ties in all, and would use up a start in each.
  if (tied.length < 2 || (await answerTo(OPEN)) === (await answerTo(BARE_STRIKE))) return nearest;
  return firstToScore([nearest, ...tied], ALPHABET, hearing);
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
