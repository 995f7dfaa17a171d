// Which spelling does a program take? Each try costs a start, so each rules out as many as it can:
// a game that goes wrong rules out every spelling that writes that game in the same way.
import type { Spelling } from "../games/spellings.js";
import { DECIDING, type Hearing } from "./hearing.js";
import { ALPHABET, EXAMPLES, OPEN, type Sample, SPARE } from "./samples.js";
import { bestFit, type Fit, isRightOn } from "./spelling.js";

/**
 * The first spelling in which the kata's examples pass, or else the one that fits best. There is none
 * if too little came back to go by, as when one mistake spoils the first game.
 */
export async function spellingByElimination(
  spellings: readonly Spelling[],
  hearing: Hearing,
): Promise<Spelling | undefined> {
  const layoutOf = (one: Spelling): Spelling[] =>
    spellings.filter((other) => hearing.areAlike(OPEN, one, other));
  const hasAddedUp = (): boolean => hearing.fits.some((fit) => isRightOn(fit, OPEN));

  let left = [...new Set(spellings.flatMap(layoutOf))];
  for (let spelling = left[0]; spelling; spelling = left[0]) {
    const isLastHope = !hasAddedUp() && layoutOf(spelling).includes(left.at(-1) as Spelling);
    const fit = await hearing.tryOut(spelling, isLastHope);
    if (EXAMPLES.every((sample) => isRightOn(fit, sample))) return spelling;
    left = left.filter((other) => !isRuledOut(other, fit, hearing));
  }
  const { fits } = hearing;
  const isAllHeard = fits.every(({ probes }) =>
    probes.every(({ answer }) => answer.kind !== "unasked"),
  );
  const rivals = fits.filter(({ spelling }) => !fits.some((fit) => mayHide(spelling, fit)));
  return hasAddedUp() || isAllHeard ? bestFit(rivals)?.spelling : undefined;
}

function isRuledOut(other: Spelling, fit: Fit, hearing: Hearing): boolean {
  const isAlikeOn = (sample: Sample): boolean => hearing.areAlike(sample, fit.spelling, other);
  const stumble = DECIDING.find((sample) => !isRightOn(fit, sample)) as Sample;
  // One who scores a spare has shown how it takes frames 1-9. Each hang costs too much to ask for more.
  const hasHung = fit.probes.some(({ answer }) => answer.kind === "hang");
  const isLayoutKnown = isRightOn(fit, SPARE) && (stumble === ALPHABET || hasHung);
  return mayHide(other, fit) || isAlikeOn(stumble) || (isLayoutKnown && !isAlikeOn(SPARE));
}

/** Zeros or numbers could hide a mistake from one who reads X and -. */
function mayHide(other: Spelling, fit: Fit): boolean {
  return isRightOn(fit, ALPHABET) && other.alphabet !== fit.spelling.alphabet;
}
