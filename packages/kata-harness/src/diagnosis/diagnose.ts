import type { Game } from "@tenpin/core";
import { type Answer, isFatal } from "../games/answer.js";
import { involves, type Rule, ruleShownBy } from "./rules.js";
import { type Failure, isFailure, shrink } from "./shrink.js";
import { weight } from "./simpler.js";

export const MOST_MISTAKES = 5;
const CARRIED_STATE = "State is carried between games: this one fails only after other games";

export interface Mistake extends Failure {
  readonly rule: string;
}

/** Boils many failing games down to a few mistakes, the simplest first. */
export async function diagnose(
  failures: readonly Failure[],
  ask: (games: Game[]) => Promise<Answer[]>,
  cheap: boolean,
): Promise<Mistake[]> {
  const found = new Map<Rule, Mistake>();
  let unexplained = failures;
  for (let wave = 0; wave < MOST_MISTAKES && unexplained.length > 0; wave++) {
    const { picks, stride } = plan(unexplained, cheap);
    const shrunk = (await shrink(picks, ask, stride)).sort(bySimplicity);
    for (const failure of shrunk) {
      const rule = ruleShownBy(failure.game);
      if (found.has(rule)) continue;
      const [answer = failure.answer] = await ask([failure.game]);
      // With state about, no other shrunk game can be trusted.
      if (changesAlone(failure, answer))
        return [...found.values(), { ...failure, rule: CARRIED_STATE }];
      const tooHigh = answer.kind === "number" && answer.value > failure.game.total;
      found.set(rule, {
        game: failure.game,
        answer,
        rule: rule.name + (tooHigh ? rule.ifTooHigh : ""),
      });
    }
    const rules = [...found.keys()];
    const hangs = shrunk.some(({ answer }) => answer.kind === "hang");
    unexplained = unexplained.filter(
      (failure) =>
        !picks.includes(failure) &&
        !(hangs && failure.answer.kind === "hang") &&
        !rules.some((rule) => involves(failure.game, rule)),
    );
  }
  return [...found.values()].sort(bySimplicity);
}

/** Where a failure costs a process or a time-out, few games are shrunk, in small steps. */
function plan(failures: readonly Failure[], cheap: boolean) {
  if (cheap && !failures.some(({ answer }) => isFatal(answer)))
    return { picks: spread(failures, 24), stride: 40 };
  const hangs = failures.some(({ answer }) => answer.kind === "hang");
  return { picks: spread(failures, hangs ? 1 : 2), stride: 4 };
}

function spread(failures: readonly Failure[], count: number): Failure[] {
  const step = Math.ceil(failures.length / count);
  return failures.filter((_, index) => index % step === 0);
}

function changesAlone({ game, answer: before }: Failure, answer: Answer): boolean {
  if (before.kind === "number" && answer.kind === "number") return before.value !== answer.value;
  return !isFailure({ game, answer });
}

function bySimplicity(a: Failure, b: Failure): number {
  return weight(a.game) - weight(b.game);
}
