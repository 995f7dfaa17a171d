// Which spelling does a call take, and how much of bowling does it know in that one?

import { type Answer, got, isFatal, isHang, understands } from "../games/answer.js";
import {
  asText,
  isInMarks,
  isPaddedFlat,
  type Question,
  type Spelling,
} from "../games/spellings.js";
import {
  ALPHABET,
  EXAMPLES,
  OPEN,
  PERFECT,
  SAMPLES,
  type Sample,
  SHORT_OPEN,
  SPARE,
  STRIKE,
} from "./samples.js";

/** After so many `deaths`, the remaining questions go unasked. */
export type Ask = (questions: readonly Question[], limits: { deaths: number }) => Promise<Answer[]>;

export const SKILL = { none: 0, adds: 1, bonus: 2 } as const;

export interface Fit {
  readonly spelling: Spelling;
  /** The answers in that spelling. */
  readonly probes: readonly Probe[];
  readonly skill: (typeof SKILL)[keyof typeof SKILL];
}

interface Probe {
  readonly spelling: Spelling;
  readonly sample: Sample;
  readonly answer: Answer;
  readonly right: boolean;
}

/** The first spelling in which the kata's examples pass, or else the one that fits best. */
export async function fitSpelling(spellings: readonly Spelling[], ask: Ask): Promise<Fit> {
  const first = spellings[0] as Spelling;
  const opening = await probe([first], [OPEN, OPEN, ...EXAMPLES], ask);
  const carriesState = opening[0]?.right && !opening[1]?.right;
  if (carriesState || opening.every(({ right }) => right)) return fitOf(first, opening);

  const those = (probes: readonly Probe[], holds = (each: Probe) => each.right): Spelling[] =>
    spellings.filter((spelling) =>
      probes.some((each) => each.spelling === spelling && holds(each)),
    );
  const open = await probe(spellings, [OPEN], ask);
  const undecided = those(
    open,
    ({ answer, right }) => !right && !isHang(answer) && answer.kind !== "unasked",
  );
  const plain = [...open, ...(await probe(undecided, [PERFECT], ask))];
  let candidates = those(plain);
  if (candidates.length === 0) {
    const numbers = plain.filter(({ answer }) => answer.kind === "number");
    // Where every number is the same, there is nothing to tell the spellings apart by.
    const isConstant = new Set(numbers.map(({ answer }) => got(answer))).size === 1;
    candidates = those(numbers, () => true).slice(0, isConstant ? 1 : undefined);
  }

  const fits: Fit[] = [];
  for (const spelling of await inItsAlphabet(candidates, ask)) {
    // Padded lists differ only in the tenth, and a second trial of one strike may cost a second hang.
    if (isPaddedFlat(spelling) && fits.some(isNotHelpedByZeros)) continue;
    const examples = await probe([spelling], EXAMPLES, ask);
    if (examples.every(({ right }) => right)) return fitOf(spelling, examples);
    const rest = SAMPLES.filter((sample) => !EXAMPLES.includes(sample));
    fits.push(fitOf(spelling, [...examples, ...(await probe([spelling], rest, ask))]));
  }
  const best = bestFit(fits);
  if (best) return best;
  // With no number in any, it may have forgotten to give one. So what it throws at gives way to counts.
  const quiet = those(open, ({ answer }) => answer.kind === "other");
  const counts = quiet.includes(first) ? undefined : quiet.find(({ type }) => type === "[int]");
  return counts ? fitOf(counts, await probe([counts], SAMPLES, ask)) : fitOf(first, opening);
}

function isNotHelpedByZeros(fit: Fit): boolean {
  return isPaddedFlat(fit.spelling) && !isRightOn(fit, STRIKE);
}

/**
 * Zeros or numbers could hide a mistake from one who reads X and -. But numbers have no signs to
 * misread, so where they come first they do not rule out marks.
 */
async function inItsAlphabet(
  spellings: readonly Spelling[],
  ask: Ask,
): Promise<readonly Spelling[]> {
  const alphabets = new Set(spellings.map(({ alphabet }) => alphabet));
  const first = alphabets.size > 1 && (await firstToReadSigns(spellings, ask));
  if (!first) return spellings;
  const inMarks = isInMarks(first)
    ? first
    : await firstToReadSigns(spellings.filter(isInMarks), ask);
  return spellings.filter(({ alphabet }) => [first.alphabet, inMarks?.alphabet].includes(alphabet));
}

/** A foreign sign may cost a time-out, so they are tried one by one, and no alphabet gets a second. */
async function firstToReadSigns(
  spellings: readonly Spelling[],
  ask: Ask,
): Promise<Spelling | undefined> {
  const hung = new Set<string>();
  for (const spelling of spellings) {
    if (hung.has(spelling.alphabet)) continue;
    const [{ answer, right }] = (await probe([spelling], [ALPHABET], ask)) as [Probe];
    if (right) return spelling;
    if (isHang(answer)) hung.add(spelling.alphabet);
  }
  return undefined;
}

function bestFit(tried: readonly Fit[]): Fit | undefined {
  const fits = withAnswersShared(tried);
  // With its zeros taken for balls, a padded game is another one, which a mistake can happen to suit.
  const knowing = fits.find((fit) => isRightOn(fit, STRIKE));
  const wantsZeros = knowing !== undefined && isPaddedFlat(knowing.spelling);
  return fits.filter(({ spelling }) => wantsZeros || !isPaddedFlat(spelling)).sort(byMerit)[0];
}

/** A spelling whose trial a death cut short has the answers of those that write a game as it does. */
function withAnswersShared(fits: readonly Fit[]): Fit[] {
  const asked = fits
    .flatMap(({ probes }) => probes)
    .filter(({ answer }) => answer.kind !== "unasked");
  const filled = (own: Probe): Probe => {
    const alike = asked.find((each) => each.sample === own.sample && textOf(each) === textOf(own));
    return { ...(alike ?? own), spelling: own.spelling };
  };
  return fits.map(({ spelling, probes }) =>
    fitOf(
      spelling,
      probes.map((each) => (each.answer.kind === "unasked" ? filled(each) : each)),
    ),
  );
}

function textOf({ spelling, sample }: Probe): string {
  return asText(spelling.write(sample.cells));
}

/** One sum alone may be right by chance. */
export function addsUp(fit: Fit): boolean {
  return isRightOn(fit, OPEN) && isRightOn(fit, SHORT_OPEN);
}

/** Whether two games of open frames get different totals. Undefined, unless both get one. */
export function followsPins({ probes }: Fit): boolean | undefined {
  const [long, short] = [OPEN, SHORT_OPEN].map(
    (game) => probes.find(({ sample }) => sample === game)?.answer,
  );
  return long?.kind === "number" && short?.kind === "number"
    ? long.value !== short.value
    : undefined;
}

export function isRightOn({ probes }: Fit, game: Sample): boolean {
  return probes.some(({ sample, right }) => sample === game && right);
}

/** The same fit, with an answer to every sample. */
export async function inFull({ spelling }: Fit, ask: Ask): Promise<Fit> {
  return fitOf(spelling, await probe([spelling], SAMPLES, ask));
}

/** It adds up open frames, and reads a strike and a spare, whatever it makes of them. */
export function knowsBasics({ probes, skill }: Fit): boolean {
  const basics = probes.filter(isBasic);
  return skill === SKILL.adds
    ? basics.every(({ answer }) => answer.kind === "number")
    : basics.every(({ right }) => right);
}

/** It adds up open frames, and loses its process at one strike or one spare. */
export function diesAtBasics(fit: Fit): boolean {
  return addsUp(fit) && fit.probes.some((each) => isBasic(each) && isFatal(each.answer));
}

/** One strike or one spare had a wrong total, and now has another. */
export function changesBasics(before: Fit, after: Fit): boolean {
  return before.probes.filter(isBasic).some(({ sample, answer, right }) => {
    const later = after.probes.find((each) => each.sample === sample)?.answer;
    return !right && later?.kind === "number" && later.value !== got(answer);
  });
}

function isBasic({ sample }: Probe): boolean {
  return sample === STRIKE || sample === SPARE;
}

export function isFluent({ probes }: Fit): boolean {
  return probes.every(({ right }) => right);
}

/** The better fit first. Where no bonus is known, games with strikes and spares are right only by chance. */
export function byMerit(one: Fit, other: Fit): number {
  const merits = ({ skill, probes, spelling }: Fit): number[] => {
    const count = (holds: (probe: Probe) => boolean): number => probes.filter(holds).length;
    if (skill === SKILL.bonus) return [skill, -count(({ right }) => !right)];
    // The kata's own ways are its marks, and a count for each ball.
    const hasKataSigns = spelling.alphabet === "marks";
    const isUsual = hasKataSigns || spelling.name === "rolls";
    return [
      skill,
      count(({ sample, right }) => right && (sample === OPEN || sample === SHORT_OPEN)),
      Number(hasKataSigns && skill === SKILL.adds && probes.some(readsAMark)),
      Number(isUsual),
      isUsual ? 0 : count(({ answer }) => answer.kind === "number"),
    ];
  };
  const theirs = merits(other);
  return (
    merits(one)
      .map((merit, at) => (theirs[at] ?? 0) - merit)
      .find(Boolean) ?? 0
  );
}

function readsAMark(probe: Probe): boolean {
  return probe.right && /[X/]/.test(textOf(probe));
}

function fitOf(spelling: Spelling, probes: readonly Probe[]): Fit {
  const right = probes.filter((each) => each.right).map(({ sample }) => sample);
  const adds = right.includes(OPEN) || right.includes(SHORT_OPEN);
  // One total alone, such as 300, may be a constant.
  const knowsBonus = right.filter(({ hasBonus }) => hasBonus).length >= (adds ? 1 : 2);
  return { spelling, probes, skill: knowsBonus ? SKILL.bonus : adds ? SKILL.adds : SKILL.none };
}

/** Asks each game in each spelling; but an input that several of them write, only once. */
async function probe(
  spellings: readonly Spelling[],
  samples: readonly Sample[],
  ask: Ask,
): Promise<Probe[]> {
  const pairs = spellings.flatMap((spelling) =>
    samples.map((sample, at) => {
      const input = spelling.write(sample.cells);
      return { spelling, sample, input, key: `${at} ${asText(input)}` };
    }),
  );
  const questions = new Map(pairs.map((pair) => [pair.key, pair]));
  // What a foreign spelling does to a solution must not count against the next.
  const deaths = spellings.length > 1 ? questions.size : 1;
  const answers = await ask([...questions.values()], { deaths });
  const keys = [...questions.keys()];
  return pairs.map(({ spelling, sample, key }) => {
    const answer = answers[keys.indexOf(key)] as Answer;
    return { spelling, sample, answer, right: understands(answer, sample.total) };
  });
}
