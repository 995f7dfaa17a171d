import type { Game } from "@tenpin/core";
import { involves, type Rule, ruleShownBy } from "./rules.js";
import { isMiss, type Miss, shrink } from "./shrink.js";
import { weight } from "./simpler.js";
import { type Answer, isFatal } from "./solutions/answer.js";

export const MOST_MISTAKES = 5;
const CARRIED_STATE = "State is carried between games: this one fails only after other games";

export interface Mistake extends Miss {
  readonly rule: string;
}

/** Boils many failing games down to a few mistakes, the simplest first. */
export async function diagnose(
  misses: readonly Miss[],
  ask: (games: Game[]) => Promise<Answer[]>,
  cheap: boolean,
): Promise<Mistake[]> {
  const found = new Map<Rule, Mistake>();
  let unexplained = misses;
  for (let wave = 0; wave < MOST_MISTAKES && unexplained.length > 0; wave++) {
    const { picks, stride } = plan(unexplained, cheap);
    const shrunk = (await shrink(picks, ask, stride)).sort(bySimplicity);
    for (const miss of shrunk) {
      const rule = ruleShownBy(miss.game);
      if (found.has(rule)) continue;
      const [answer = miss.answer] = await ask([miss.game]);
      // With state about, no other shrunk game can be trusted.
      if (changesAlone(miss, answer)) return [...found.values(), { ...miss, rule: CARRIED_STATE }];
      const tooHigh = answer.kind === "number" && answer.value > miss.game.total;
      found.set(rule, {
        game: miss.game,
        answer,
        rule: rule.name + (tooHigh ? rule.ifTooHigh : ""),
      });
    }
    const rules = [...found.keys()];
    const hangs = shrunk.some(({ answer }) => answer.kind === "hang");
    unexplained = unexplained.filter(
      (miss) =>
        !picks.includes(miss) &&
        !(hangs && miss.answer.kind === "hang") &&
        !rules.some((rule) => involves(miss.game, rule)),
    );
  }
  return [...found.values()].sort(bySimplicity);
}

/** Where a failure costs a process or a time-out, few games are shrunk, in small steps. */
function plan(misses: readonly Miss[], cheap: boolean) {
  if (cheap && !misses.some(({ answer }) => isFatal(answer)))
    return { picks: spread(misses, 24), stride: 40 };
  const hangs = misses.some(({ answer }) => answer.kind === "hang");
  return { picks: spread(misses, hangs ? 1 : 2), stride: 4 };
}

function spread(misses: readonly Miss[], count: number): Miss[] {
  const step = Math.ceil(misses.length / count);
  return misses.filter((_, index) => index % step === 0);
}

function changesAlone({ game, answer: before }: Miss, answer: Answer): boolean {
  if (before.kind === "number" && answer.kind === "number") return before.value !== answer.value;
  return !isMiss({ game, answer });
}

function bySimplicity(a: Miss, b: Miss): number {
  return weight(a.game) - weight(b.game);
}
