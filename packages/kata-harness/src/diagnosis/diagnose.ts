// Boils many failing games down to a few findings, the lowest on the ladder first.
import type { Game } from "@tenpin/core";
import { type Answer, isFatal, isHang } from "../games/answer.js";
import { type Cell, cellsOf, wholeGame } from "../games/cells.js";
import { broughtDown, heightOf, RUNGS } from "../games/ladder.js";
import { breachOf, type Finding, findingOf } from "./finding.js";
import { IN_TIME, involves, NO_STATE, ruleShownBy, STEADY } from "./rules.js";
import { type Failure, isFailure, shrink, symptomOf } from "./shrink.js";
import { weight } from "./simpler.js";

export const MOST_FINDINGS = 5;

/** Where a game costs a process, few are asked, and shrunk in small steps. */
const EFFORT = {
  cheap: { broughtDown: 120, picks: 8, stride: 40 },
  dear: { broughtDown: 8, picks: 1, stride: 4 },
};
/** One of these, played first, is likely to show what a solution carries over. */
const EARLIER_GAMES = ["1-", "X".repeat(12), "12 34 5/ 6/ 7/ 8/ 9/ X X X 5/"];

/** The solution, as far as a diagnosis needs it. */
interface Patient {
  /** From a fresh start. */
  ask(games: readonly Game[]): Promise<Answer[]>;
  /** In a new process, if it has one of its own: a global variable may outlast a fresh start. */
  readonly askAnew: Patient["ask"] | undefined;
  /** As anew as it can be, and with all the time that it is allowed. */
  askInFull(games: readonly Game[]): Promise<Answer[]>;
  /** Many games cost hardly more than one. */
  readonly cheap: boolean;
}

/** Each game that is shown has been run alone. */
export async function diagnose(known: readonly Failure[], patient: Patient): Promise<Finding[]> {
  if (known.length === 0) return [];
  const failures = [...(await failuresBelow(known, patient)), ...known];
  const having = (symptom: string): Failure[] =>
    failures.filter(({ answer }) => symptomOf(answer) === symptom);
  const lowestDeath = lowestOf(failures.filter(({ answer }) => isFatal(answer)));
  const findings = [
    ...(await tellOnce(having("throws"), lowestDeath, patient)),
    ...(await tellOnce(having("hangs"), lowestDeath, patient)),
    ...(await brokenRules(having("wrong"), patient)),
  ];
  return simplestFirst(findings, ({ cells }) => cells);
}

/**
 * Most of the suites' games have a strike. While strikes go wrong, they say little of spares, so a
 * rung is not passed until the failing games have been brought down to it and tried again.
 */
async function failuresBelow(failures: readonly Failure[], patient: Patient): Promise<Failure[]> {
  const picks = spread(failures, effortFor(patient).broughtDown).map(({ game }) => cellsOf(game));
  for (const rung of RUNGS.slice(0, lowestOf(failures))) {
    const lowered = rung === "gutter" ? picks.slice(0, 1) : picks;
    const games = lowered.map((cells) => broughtDown(cells, rung));
    const answers = await patient.ask(games);
    const found = games.map((game, at) => ({ game, answer: answers[at] as Answer }));
    if (found.some(isFailure)) return found.filter(isFailure);
  }
  return [];
}

/** A throw or a hang hides whatever else is wrong with its game, so only the simplest is told. */
async function tellOnce(
  failures: readonly Failure[],
  lowestDeath: number,
  patient: Patient,
): Promise<Finding[]> {
  const [simplest] = simplestFirst(failures, ({ game }) => cellsOf(game));
  if (!simplest) return [];
  // Each death costs a start, so a game that may bring one is asked alone. Those on lower rungs seldom do.
  const strideToDeath = (game: Game): number =>
    heightOf(cellsOf(game)) < lowestDeath ? effortFor(patient).stride : 1;
  const strideOf = isFatal(simplest.answer) ? strideToDeath : () => 4;
  const [shrunk = simplest] = await shrink([simplest], patient.ask, strideOf);
  return [await confirmed(shrunk, patient)];
}

async function brokenRules(failures: readonly Failure[], patient: Patient): Promise<Finding[]> {
  const { picks: count, stride } = effortFor(patient);
  const found = new Map<ReturnType<typeof ruleShownBy>, Finding>();
  let unexplained = failures;
  for (let wave = 0; wave < MOST_FINDINGS && wave <= found.size; wave++) {
    const picks = RUNGS.flatMap((_, height) =>
      spread(
        unexplained.filter(({ game }) => heightOf(cellsOf(game)) === height),
        count,
      ),
    );
    const shrunk = await shrink(picks, patient.ask, () => stride);
    for (const failure of simplestFirst(shrunk, ({ game }) => cellsOf(game))) {
      const rule = ruleShownBy(failure.game);
      if (found.has(rule)) continue;
      const finding = await confirmed(failure, patient);
      // Where answers change, no other shrunk game can be trusted.
      if ([NO_STATE, STEADY].includes(finding.rule)) return [...found.values(), finding];
      found.set(rule, finding);
    }
    const rules = [...found.keys()];
    unexplained = unexplained.filter(
      (failure) => !picks.includes(failure) && !rules.some((rule) => involves(failure.game, rule)),
    );
  }
  return [...found.values()];
}

/** What a failure comes to, once its game has been run alone. */
async function confirmed(failure: Failure, patient: Patient): Promise<Finding> {
  const { game } = failure;
  const [answer] = (await patient.askInFull([game])) as [Answer];
  if (!changesAlone(failure, answer)) return findingOf({ game, answer });
  const isLate = isHang(failure.answer);
  if (!isLate && (await changesBetweenRuns(game, patient))) return breachOf(STEADY, failure);
  const ask = isLate ? patient.askInFull : (patient.askAnew ?? patient.ask);
  for (const earlier of EARLIER_GAMES.map(wholeGame)) {
    const [, after] = (await ask([earlier, game])) as [Answer, Answer];
    const later = { game, answer: after };
    if (isFailure(later) && changesAlone(later, answer))
      return { ...breachOf(NO_STATE, later), earlier: cellsOf(earlier) };
  }
  return breachOf(isLate ? IN_TIME : NO_STATE, failure);
}

function changesAlone({ game, answer: before }: Failure, answer: Answer): boolean {
  if (before.kind === "number" && answer.kind === "number") return before.value !== answer.value;
  return !isFailure({ game, answer }) || symptomOf(before) !== symptomOf(answer);
}

/**
 * What a solution carries from game to game comes out the same in each run, and chance does not.
 * A shrunk game leaves little to chance, so others are played after it.
 */
async function changesBetweenRuns(game: Game, { askAnew }: Patient): Promise<boolean> {
  if (!askAnew) return false;
  const games = [game, ...EARLIER_GAMES.map(wholeGame)];
  const first = await askAnew(games);
  const second = await askAnew(games);
  return first.some((answer, at) => {
    const again = second[at];
    return answer.kind === "number" && again?.kind === "number" && answer.value !== again.value;
  });
}

/** The height of the easiest on the ladder. */
function lowestOf(failures: readonly Failure[]): number {
  return Math.min(...failures.map(({ game }) => heightOf(cellsOf(game))));
}

function effortFor({ cheap }: Patient): typeof EFFORT.cheap {
  return cheap ? EFFORT.cheap : EFFORT.dear;
}

function spread(failures: readonly Failure[], count: number): Failure[] {
  const gap = Math.ceil(failures.length / count);
  return failures.filter((_, index) => index % gap === 0);
}

function simplestFirst<Item>(
  items: readonly Item[],
  cellsIn: (item: Item) => readonly Cell[],
): Item[] {
  return items
    .map((item) => ({ item, height: heightOf(cellsIn(item)), weight: weight(cellsIn(item)) }))
    .sort((a, b) => a.height - b.height || a.weight - b.weight)
    .map(({ item }) => item);
}
