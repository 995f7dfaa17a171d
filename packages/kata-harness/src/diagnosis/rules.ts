import { format, type Game } from "@tenpin/core";
import { cellsOf, isBlank } from "../games/cells.js";

export interface Rule {
  readonly name: string;
  /** What a test of it is called. */
  readonly title: string;
}

interface RuleOfFrames extends Rule {
  /** What it looks like in a line, spelled as on a score sheet. */
  readonly pattern: RegExp;
  /** More that can be said if the solution's total is too high. */
  readonly ifTooHigh: string;
}

const rule = (pattern: RegExp, title: string, name: string, ifTooHigh = ""): RuleOfFrames => ({
  pattern,
  title,
  name,
  ifTooHigh,
});

/**
 * The first that fits is named. Shrinking has removed all that the failure does not need, and has
 * moved it out of the tenth frame if it could, so what is left is what the solution trips over.
 */
// biome-ignore format: a rule to a line reads best
const RULES = [
  rule(/-\//, "a miss and then ten pins is a spare", "Ten pins on a second ball is a spare", ", not a strike"),
  rule(/X\d\/$/, "the extra balls can make a spare", "The extra balls after a strike in the tenth can make a spare"),
  rule(/X \S+$/, "a strike in the ninth adds from the tenth", "A strike in the ninth frame takes its bonus from the tenth"),
  rule(/\/ \S+$/, "a spare in the ninth adds from the tenth", "A spare in the ninth frame takes its bonus from the tenth"),
  rule(/XX\S$/, "two strikes in the tenth earn one more ball", "After two strikes in the tenth comes one more ball, and each counts once"),
  rule(/X\S\S$/, "a strike in the tenth earns two balls", "A strike in the tenth earns two extra balls, and each counts once"),
  rule(/\/X$/, "the extra ball can be a strike", "The extra ball after a spare in the tenth can be a strike, worth 10"),
  rule(/\/\S$/, "a spare in the tenth earns one ball", "A spare in the tenth earns one extra ball, which counts once"),
  rule(/X X X/, "three strikes in a row", "Three strikes in a row score 30 for the first of them"),
  rule(/X X/, "two strikes in a row", "After two strikes in a row, the first takes its bonus from the next two frames"),
  rule(/X \d\//, "a strike and then a spare", "A strike followed by a spare scores 20"),
  rule(/\/ X/, "a spare and then a strike", "A spare followed by a strike scores 20"),
  rule(/\/ \d\//, "two spares in a row", "A spare followed by a spare takes only the first ball as its bonus"),
  rule(/X.*\/|\/.*X|X.*X|\/.*\//, "each bonus comes from the next balls", "Each strike or spare takes its bonus from the balls right after it"),
  rule(/X/, "a strike adds the next two balls", "A strike scores 10 plus the next two balls"),
  rule(/\//, "a spare adds the next ball", "A spare scores 10 plus the next ball"),
  rule(/\d\S?$/, "an open tenth scores its pins", "An open tenth frame scores its pins, and ends the game"),
  rule(/\d/, "an open frame scores its pins", "An open frame scores its pins"),
  rule(/^[- ]+$/, "a gutter game scores nothing", "A game of all misses scores 0"),
];
/** For a game that fails only with many frames in it. */
// biome-ignore format: a rule to a line reads best
const RULES_OF_RUNS = [
  rule(/(?:X ){5}/, "many strikes in a row", "However many strikes come in a row, each scores 10 plus the next two balls"),
  rule(/(?:.\/ ){5}/, "many spares in a row", "However many spares come in a row, each scores 10 plus the next ball"),
];
const NO_ONE_RULE = rule(
  /^/,
  "a whole game",
  "This game is scored wrongly, and no one rule accounts for it",
);
const MOST_FRAMES = 4;

export const NOT_TEXT: Rule = {
  name: "A score must be a number, and not text",
  title: "a score is a number",
};
export const NO_STATE: Rule = {
  name: "State is carried between games: this one gets another answer after other games",
  title: "a new game starts from nothing",
};
export const STEADY: Rule = {
  name: "Scores change from run to run: look for a value that is never set, chance, or saved state",
  title: "a game always gets the same score",
};
export const IN_TIME: Rule = {
  name: "Time ran out among other games, but not for this one alone: try a longer --timeout",
  title: "a game is scored in time",
};

export function ruleShownBy(game: Game): RuleOfFrames {
  const isLong = cellsOf(game).filter((cell) => !isBlank(cell)).length > MOST_FRAMES;
  return (isLong ? RULES_OF_RUNS : RULES).find((each) => involves(game, each)) ?? NO_ONE_RULE;
}

export function involves(game: Game, { pattern }: RuleOfFrames): boolean {
  return pattern.test(format(game, "sheet"));
}
