// Which spelling does a program take? Each try costs a start, so each rules out as many as it can:
// a game that goes wrong rules out every spelling that writes that game in the same way.
import type { Spelling } from "../games/spellings.js";
import { DECIDING, type Hearing } from "./hearing.js";
import { ALPHABET, EXAMPLES, OPEN, type Sample, SHORT_OPEN, SPARE } from "./samples.js";
import { bestFit, type Fit, isRightOn } from "./spelling.js";

/** The first spelling in which the kata's examples pass, or else the one that fits best. */
export async function spellingByElimination(
  spellings: readonly Spelling[],
  hearing: Hearing,
): Promise<Spelling> {
  const layoutOf = (one: Spelling): Spelling[] =>
    spellings.filter((other) => hearing.areAlike(OPEN, one, other));
  const hasAddedUp = (): boolean => hearing.fits.some((fit) => isRightOn(fit, OPEN));

  let left = [...new Set(spellings.flatMap(layoutOf))];
  for (let spelling = left[0]; spelling; spelling = left[0]) {
    const isLastHope = !hasAddedUp() && layoutOf(spelling).includes(left.at(-1) as Spelling);
    const fit = await hearing.tryOut(spelling, isLastHope);
    if ([OPEN, ...EXAMPLES].every((sample) => isRightOn(fit, sample))) return spelling;
    left = left.filter((other) => !isRuledOut(other, fit, hearing));
  }
  // One mistake may have spoiled the first game in the program's own layout.
  const near = hasAddedUp() ? [] : hearing.fits.filter((fit) => scores(fit, OPEN));
  for (const fit of near) await findSignForMiss(fit, layoutOf(fit.spelling), hearing);

  const rivals = hearing.fits.filter(
    (fit) => scores(fit, OPEN) && !hearing.fits.some((other) => mayHide(fit.spelling, other)),
  );
  return bestFit(rivals)?.spelling ?? (spellings[0] as Spelling);
}

async function findSignForMiss(
  fit: Fit,
  layout: readonly Spelling[],
  hearing: Hearing,
): Promise<void> {
  if (scores(fit, SHORT_OPEN) || scores(await hearing.hearOut(fit.spelling), SHORT_OPEN)) return;
  const other = layout.find((each) => !hearing.areAlike(SHORT_OPEN, fit.spelling, each));
  if (other) await hearing.hearOut(other);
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

/** Whether a game got a number, right or wrong. */
function scores({ probes }: Fit, game: Sample): boolean {
  return probes.some(({ sample, answer }) => sample === game && answer.kind === "number");
}
