import { format, type Game } from "@tenpin/core";
import { cellsOf, isBlank } from "../games/cells.js";

export interface Rule {
  readonly name: string;
  /** What it looks like in a line, spelled as on a score sheet. */
  readonly pattern: RegExp;
  /** More that can be said if the solution's total is too high. */
  readonly ifTooHigh: string;
}

const rule = (pattern: RegExp, name: string, ifTooHigh = ""): Rule => ({
  pattern,
  name,
  ifTooHigh,
});

/**
 * The first that fits is named. Shrinking has removed all that the failure does not need, and has
 * moved it out of the tenth frame if it could, so what is left is what the solution trips over.
 */
const RULES = [
  rule(/-\//, "Ten pins on a second ball is a spare", ", not a strike"),
  rule(/X\d\/$/, "The extra balls after a strike in the tenth can make a spare"),
  rule(/X \S+$/, "A strike in the ninth frame takes its bonus from the tenth"),
  rule(/\/ \S+$/, "A spare in the ninth frame takes its bonus from the tenth"),
  rule(/XX\S$/, "After two strikes in the tenth comes one more ball, and each counts once"),
  rule(/X\S\S$/, "A strike in the tenth earns two extra balls, and each counts once"),
  rule(/\/X$/, "The extra ball after a spare in the tenth can be a strike, worth 10"),
  rule(/\/\S$/, "A spare in the tenth earns one extra ball, which counts once"),
  rule(/X X X/, "Three strikes in a row score 30 for the first of them"),
  rule(/X X/, "After two strikes in a row, the first takes its bonus from the next two frames"),
  rule(/X \d\//, "A strike followed by a spare scores 20"),
  rule(/\/ X/, "A spare followed by a strike scores 20"),
  rule(/\/ \d\//, "A spare followed by a spare takes only the first ball as its bonus"),
  rule(
    /X.*\/|\/.*X|X.*X|\/.*\//,
    "Each strike or spare takes its bonus from the balls right after it",
  ),
  rule(/X/, "A strike scores 10 plus the next two balls"),
  rule(/\//, "A spare scores 10 plus the next ball"),
  rule(/\d\S?$/, "An open tenth frame scores its pins, and ends the game"),
  rule(/\d/, "An open frame scores its pins"),
  rule(/^[- ]+$/, "A game of all misses scores 0"),
];
/** For a game that fails only with many frames in it. */
const RULES_OF_RUNS = [
  rule(/(?:X ){5}/, "However many strikes come in a row, each scores 10 plus the next two balls"),
  rule(/(?:.\/ ){5}/, "However many spares come in a row, each scores 10 plus the next ball"),
];
const NO_ONE_RULE = rule(/^/, "This game is scored wrongly, and no one rule accounts for it");
const MOST_FRAMES = 4;

export function ruleShownBy(game: Game): Rule {
  const isLong = cellsOf(game).filter((cell) => !isBlank(cell)).length > MOST_FRAMES;
  return (isLong ? RULES_OF_RUNS : RULES).find((each) => involves(game, each)) ?? NO_ONE_RULE;
}

export function involves(game: Game, { pattern }: Rule): boolean {
  return pattern.test(format(game, "sheet"));
}
