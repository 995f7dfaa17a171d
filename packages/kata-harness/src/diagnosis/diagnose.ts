import type { Game } from "@tenpin/core";
import { type Answer, understands } from "../games/answer.js";
import { type Cell, cellsOf } from "../games/cells.js";
import { involves, type Rule, ruleShownBy } from "./rules.js";
import { type Failure, isFailure, shrink, symptomOf } from "./shrink.js";
import { weight } from "./simpler.js";

export const MOST_FINDINGS = 5;

/** One mistake: the rule that is broken, and the simplest game found that shows it. */
export interface Finding {
  readonly rule: string;
  readonly cells: readonly Cell[];
  /** Null for a line that should have been refused. */
  readonly expected: number | null;
  readonly answer: Answer;
  /** Present if it is the game's own frames that the solution gets wrong. */
  readonly game?: Game;
}

/** The solution, as far as a diagnosis needs it. */
export interface Patient {
  ask(games: readonly Game[]): Promise<Answer[]>;
  /** From a fresh start, and with all the time that it is allowed. */
  askAlone(game: Game): Promise<Answer>;
  /** Many games cost hardly more than one. */
  readonly cheap: boolean;
  /** It has got some game right in which a pin falls. */
  readonly scoresAny: boolean;
}

/** Boils many failing games down to a few findings. Each game shown has been run alone. */
export async function diagnose(failures: readonly Failure[], patient: Patient): Promise<Finding[]> {
  const having = (symptom: string) =>
    failures.filter(({ answer }) => symptomOf(answer) === symptom);
  const findings = [];
  // A throw or a hang says nothing of the bonuses, so each is told once, whatever the games.
  for (const alike of patient.scoresAny ? [having("throws"), having("hangs")] : [failures]) {
    if (alike.length > 0) findings.push(await tellOnce(alike, patient));
  }
  if (patient.scoresAny) findings.push(...(await brokenRules(having("wrong"), patient)));
  return [...new Map(findings.map((finding) => [finding.rule, finding])).values()];
}

async function tellOnce(failures: readonly Failure[], patient: Patient): Promise<Finding> {
  const [simplest] = bySimplicity(failures) as [Failure];
  const [shrunk = simplest] = await shrink([simplest], patient.ask, 4);
  const { game } = shrunk;
  const answer = await patient.askAlone(game);
  if (changesAlone(shrunk, answer)) return onlyAmongOthers(shrunk);

  const { where, ball } = answer.kind === "number" ? { where: "", ball: 0 } : answer;
  const place = `${ball ? ` at ball ${ball}` : ""}${where ? ` (${where})` : ""}`;
  if (understands(answer, game.total))
    return finding("A score must be a number, and not text", { game, answer });
  if (!patient.scoresAny) {
    const rule = `No game with a pin down gets its score, so no one rule is to blame${place && `: it throws${place}`}`;
    return finding(rule, { game, answer });
  }
  const does = { exception: "throws", hang: "never ends" }[answer.kind as string] ?? "crashes";
  return {
    ...finding(`A legal game must get a score, but this one ${does}${place}`, { game, answer }),
    game,
  };
}

async function brokenRules(failures: readonly Failure[], patient: Patient): Promise<Finding[]> {
  const found = new Map<Rule, Failure>();
  const findings = () =>
    bySimplicity([...found.values()]).map(({ game, answer }) => {
      const { name, ifTooHigh } = ruleShownBy(game);
      const tooHigh = answer.kind === "number" && answer.value > game.total;
      return { ...finding(name + (tooHigh ? ifTooHigh : ""), { game, answer }), game };
    });

  let unexplained = failures;
  for (let wave = 0; wave < MOST_FINDINGS && unexplained.length > 0; wave++) {
    // Where a game costs a process, few are shrunk, in small steps.
    const picks = spread(unexplained, patient.cheap ? 24 : 2);
    for (const failure of bySimplicity(await shrink(picks, patient.ask, patient.cheap ? 40 : 4))) {
      const rule = ruleShownBy(failure.game);
      if (found.has(rule) || symptomOf(failure.answer) !== "wrong") continue;
      const answer = await patient.askAlone(failure.game);
      // With state about, no other shrunk game can be trusted.
      if (changesAlone(failure, answer)) return [...findings(), onlyAmongOthers(failure)];
      found.set(rule, { game: failure.game, answer });
    }
    const rules = [...found.keys()];
    if (rules.length <= wave) break;
    unexplained = unexplained.filter(
      (failure) => !picks.includes(failure) && !rules.some((rule) => involves(failure.game, rule)),
    );
  }
  return findings();
}

function finding(rule: string, { game, answer }: Failure): Finding {
  return { rule, cells: cellsOf(game), expected: game.total, answer };
}

function onlyAmongOthers(failure: Failure): Finding {
  return failure.answer.kind === "hang"
    ? finding(
        "Time ran out among other games, but not for this one alone: try a longer --timeout",
        failure,
      )
    : finding(
        "State is carried between games: this one gets another answer after other games",
        failure,
      );
}

function spread(failures: readonly Failure[], count: number): Failure[] {
  const step = Math.ceil(failures.length / count);
  return failures.filter((_, index) => index % step === 0);
}

function changesAlone({ game, answer: before }: Failure, answer: Answer): boolean {
  if (before.kind === "number" && answer.kind === "number") return before.value !== answer.value;
  return !isFailure({ game, answer }) || symptomOf(before) !== symptomOf(answer);
}

function bySimplicity(failures: readonly Failure[]): Failure[] {
  return failures
    .map((failure) => ({ failure, weight: weight(cellsOf(failure.game)) }))
    .sort((a, b) => a.weight - b.weight)
    .map(({ failure }) => failure);
}
