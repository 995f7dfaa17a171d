import type { Game } from "@tenpin/core";
import { type Answer, understands } from "../games/answer.js";
import { type Cell, cellsOf } from "../games/cells.js";
import { NOT_TEXT, type Rule, ruleShownBy } from "./rules.js";
import type { Failure } from "./shrink.js";

/** One mistake: the rule that is broken, and the simplest game found that shows it. */
export interface Finding {
  readonly rule: Rule;
  readonly cells: readonly Cell[];
  /** Null for a line that should have been refused. */
  readonly expected: number | null;
  readonly answer: Answer;
  /** Present if it is the game's own frames that the solution gets wrong. */
  readonly game?: Game;
  /** A game after which this one goes wrong, where it is right alone. */
  readonly earlier?: readonly Cell[];
  /** For source code: a test that fails because of it. */
  readonly test?: string;
}

/** Names the rule of a failure that has been shrunk. */
export function findingOf(failure: Failure): Finding {
  const { game, answer } = failure;
  if (understands(answer, game.total)) return breachOf(NOT_TEXT, failure);
  const { name, title, ifTooHigh } = ruleShownBy(game);
  const isTooHigh = answer.kind === "number" && answer.value > game.total;
  return { ...breachOf({ name: name + (isTooHigh ? ifTooHigh : ""), title }, failure), game };
}

/** A wrong total, a throw and a hang may all break one rule. */
export function firstOfEachRule(findings: readonly Finding[]): Finding[] {
  return findings.filter(
    ({ rule }, at) => findings.findIndex((other) => other.rule.title === rule.title) === at,
  );
}

export function breachOf(rule: Rule, { game, answer }: Failure): Finding {
  return { rule, cells: cellsOf(game), expected: game.total, answer };
}
