// A list of games looks like a list of frames. So what gives the best or the sum of a series would be
// taken for an entry that cannot be called, or for one that knows no bonus. Trial tells it from both.

import { got, isFatal } from "../games/answer.js";
import type { Input, Spelling } from "../games/spellings.js";
import { type Candidate, type Entry, isFitted, namingOf, skillOf } from "./entry.js";
import type { Setting } from "./fitting.js";
import { NAMING } from "./names.js";
import { isOf } from "./rivals.js";
import { LEVEL_WITH_OPEN, OPEN, PERFECT, type Sample } from "./samples.js";
import { SKILL } from "./spelling.js";
import { uses } from "./uses.js";

/** The ways in that have been seen to take several games. */
export class SeriesTakers {
  readonly #found: Candidate[] = [];

  constructor(private readonly setting: Setting) {}

  has(entry: Entry): boolean {
    return this.#found.some((each) => isOf(each, entry));
  }

  /** What a flag names is judged as a scorer of one game, whatever it is. */
  async lookAmong(candidates: readonly Candidate[]): Promise<void> {
    const { project, wishes } = this.setting;
    if (wishes.function !== undefined) return;
    const scorers = candidates.filter(isFitted).filter((each) => skillOf(each) === SKILL.bonus);
    for (const user of candidates) {
      if (skillOf(user) === SKILL.bonus || this.has(user) || hasDied(user)) continue;
      const scorer = scorers.find((each) => each.way !== user.way && uses(user, each, project));
      if (!scorer || isNamedAsTheEntry(user, scorer)) continue;
      if (await this.#goesByTotals(user, scorer.fit.spelling)) this.#found.push(user);
    }
  }

  /** Given two games, its answer depends on the total of each, and not on how that was bowled. */
  async #goesByTotals({ code, call }: Candidate, spelling: Spelling): Promise<boolean> {
    const pairs: Sample[][] = [
      [LEVEL_WITH_OPEN, LEVEL_WITH_OPEN],
      [OPEN, OPEN],
      [OPEN, PERFECT],
      [PERFECT, OPEN],
      [PERFECT, PERFECT],
    ];
    const questions = pairs.map((games) => {
      return { spelling, input: games.map(({ cells }) => spelling.write(cells)) as Input };
    });
    const answers = await this.setting.trials.asking(code, call)(questions, { deaths: 1 });
    if (answers.some(({ kind }) => kind !== "number" && kind !== "other")) return false;
    const [level, low, rising, falling, high] = answers.map((answer) => got(answer));
    const heedsTheFirst = low !== falling || rising !== high;
    const heedsTheSecond = low !== rising || falling !== high;
    return level === low && heedsTheFirst && heedsTheSecond;
  }
}

/** To score each frame as if it were a game is a mistake that would pass the trial, so names have their say. */
function isNamedAsTheEntry(user: Candidate, scorer: Candidate): boolean {
  const isScore = (each: Candidate): boolean => namingOf(each).read === NAMING.kata;
  const takesFrames = [user.way, ...user.way.parameters].some(({ name }) => /frame/i.test(name));
  return takesFrames || (isScore(user) && !isScore(scorer));
}

/** A death is dear, so none is risked twice. */
function hasDied({ trials }: Candidate): boolean {
  return trials.some(({ answer }) => isFatal(answer));
}
