// A list of games looks like a list of frames. So what gives the best or the sum of a series would be
// taken for an entry that cannot be called, or for one that knows no bonus. Trial tells it from both.

import { got, isFatal } from "../games/answer.js";
import type { Input, Spelling } from "../games/spellings.js";
import { type Candidate, isFitted, namingOf, skillOf } from "./entry.js";
import type { Setting } from "./fitting.js";
import { NAMING, speaksOfFrames } from "./names.js";
import { isOf } from "./rivals.js";
import { LEVEL_WITH_OPEN, OPEN, type Sample, SPARE } from "./samples.js";
import { SKILL } from "./spelling.js";
import { uses } from "./uses.js";

/** The entries that have been seen to take several games. */
export class SeriesTakers {
  readonly #found: Candidate[] = [];

  constructor(private readonly setting: Setting) {}

  has(candidate: Candidate): boolean {
    return this.#found.some((each) => isOf(each, candidate) && each.read.id === candidate.read.id);
  }

  /** What a flag names is judged as a scorer of one game, whatever it is. */
  async lookAmong(candidates: readonly Candidate[]): Promise<void> {
    const { project, wishes } = this.setting;
    if (wishes.function !== undefined) return;
    const scorers = candidates.filter(isFitted).sort((a, b) => skillOf(b) - skillOf(a));
    for (const user of candidates) {
      if (skillOf(user) === SKILL.bonus || this.has(user) || hasDied(user)) continue;
      // A frame adds up too, and to try each call of the classes above it would take many trials.
      const least = user.way === user.read ? SKILL.adds : SKILL.bonus;
      const scorer = scorers.find(
        (each) => skillOf(each) >= least && each.way !== user.way && uses(user, each, project),
      );
      if (!scorer || isNamedAsTheEntry(user, scorer)) continue;
      if (await this.#goesByTotals(user, scorer.fit.spelling)) this.#found.push(user);
    }
  }

  /**
   * Given two games, its answer depends on each. And if they are level, it is their total, as their best
   * or their mean is; or else it is the same however that total was bowled, as a sum of frames is not.
   */
  async #goesByTotals({ code, call }: Candidate, spelling: Spelling): Promise<boolean> {
    const pairs: Sample[][] = [
      [LEVEL_WITH_OPEN, LEVEL_WITH_OPEN],
      [OPEN, OPEN],
      [OPEN, SPARE],
      [SPARE, OPEN],
      [SPARE, SPARE],
    ];
    const questions = pairs.map((games) => {
      return { spelling, input: games.map(({ cells }) => spelling.write(cells)) as Input };
    });
    const answers = await this.setting.trials.asking(code, call)(questions, { deaths: 1 });
    if (answers.some(({ kind }) => kind !== "number" && kind !== "other")) return false;
    const [level, low, rising, falling, high] = answers.map((answer) => got(answer));
    const heedsTheFirst = low !== falling || rising !== high;
    const heedsTheSecond = low !== rising || falling !== high;
    return heedsTheFirst && heedsTheSecond && (low === OPEN.total || low === level);
  }
}

/** To score each frame as if it were a game is a mistake that would pass the trial, so names have their say. */
function isNamedAsTheEntry(user: Candidate, scorer: Candidate): boolean {
  const isScore = (each: Candidate): boolean => namingOf(each).read === NAMING.kata;
  const takesFrames = [user.way, ...user.way.parameters].some(({ name }) => speaksOfFrames(name));
  return takesFrames || (isScore(user) && !isScore(scorer));
}

/** A death is dear, so none is risked twice. */
function hasDied({ trials }: Candidate): boolean {
  return trials.some(({ answer }) => isFatal(answer));
}
