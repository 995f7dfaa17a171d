// The one search. Each member that could take a game is tried, the plainest calls first.

import type { Clock } from "../process/clock.js";
import { Attempts } from "./attempts.js";
import { type Choice, choose } from "./choice.js";
import type { Project } from "./code.js";
import type { Fitted } from "./entry.js";
import type { Setting } from "./fitting.js";
import { withItsHome } from "./home.js";
import { withItsReset } from "./resets.js";
import { isOf, mayDisplace, mayOutrank } from "./rivals.js";
import type { Evidence } from "./scorers.js";
import { SeriesTakers } from "./series.js";
import type { Opening } from "./shapes.js";
import { isFluent } from "./spelling.js";
import { parsersIn, stockFor } from "./stock.js";
import { subjectsOf } from "./subjects.js";
import { costOf, guessedTasks, plainTasks, type Task, waysIn } from "./tasks.js";
import { Trials } from "./trials.js";
import type { Wishes } from "./wishes.js";

export async function search(project: Project, wishes: Wishes, clock: Clock): Promise<Choice> {
  const named = [wishes.function, wishes.roll].flatMap((name) => name?.split(".") ?? []);
  const setting = { project, wishes, trials: new Trials(clock), named };
  const choice = await choiceByTrial(setting);
  const picks: Fitted[] = [];
  for (const pick of choice.picks) picks.push(await withItsReset(pick, setting));
  return { ...choice, picks };
}

async function choiceByTrial(setting: Setting): Promise<Choice> {
  const { project, wishes, trials, named } = setting;
  const { subjects, unmade } = await subjectsOf(project, trials, named);
  const ways = waysIn(subjects, project, wishes, named);
  const attempts = new Attempts(setting);
  const series = new SeriesTakers(setting);

  let latest: Choice | undefined;
  let latestCost = 0;
  const evidence = (): Evidence => ({
    project,
    wishes,
    subjects,
    unmade,
    candidates: attempts.candidates.filter((each) => !series.has(each)),
    ofSeries: attempts.candidates.filter((each) => series.has(each)),
    cutShortAt: trials.areOver ? latestCost : undefined,
  });
  const choice = (): Choice => {
    latest ??= choose(evidence());
    return latest;
  };
  async function carryOut(
    tasks: readonly Task[],
    isWanted: (task: Task) => boolean,
  ): Promise<void> {
    for (const task of tasks) {
      const opening = asWished(task.opening, wishes);
      if (trials.areOver || !opening || !isWanted(task)) continue;
      latestCost = costOf(task);
      if ((await attempts.finish(opening, task.reach)) || trials.areOver) latest = undefined;
    }
    await series.lookAmong(attempts.candidates);
    latest = undefined;
  }
  const isUnsolved = ({ way }: Task): boolean =>
    !attempts.candidates.some((each) => isOf(each, way) && each.fit && isFluent(each.fit));
  const mayMatter = (task: Task): boolean =>
    choice().picks.every((pick) => mayDisplace(task, pick, project));

  // Any function may be a scorer of whole games, but only a likely one is fed and then read.
  const isPlain = ({ way, opening }: Task): boolean =>
    way.isLikely || (way.way.access !== "private" && !opening.call.steps.at(-1)?.stays);
  await carryOut(ways.flatMap((way) => plainTasks(way, false)).filter(isPlain), isUnsolved);

  const open = ways.filter(
    (way) => way.isLikely && choice().picks.every((pick) => mayOutrank(way, pick, project)),
  );
  if (open.length === 0 && choice().picks.length > 0) return choice();
  const parsers = await parsersIn(subjects, trials);
  const guesses = open
    .flatMap((way) => guessedTasks(way, stockFor(way.subject, subjects, parsers, project, named)))
    .sort((a, b) => costOf(a) - costOf(b));
  await carryOut(
    guesses.filter((task) => costOf(task) <= 1),
    mayMatter,
  );
  // What is private, or what others use, is far more often a helper than the way in.
  if (choice().picks.length === 0)
    await carryOut(
      ways.flatMap((way) => plainTasks(way, true)),
      isUnsolved,
    );
  await carryOut(
    guesses.filter((task) => costOf(task) > 1),
    mayMatter,
  );
  return withItsHome(choice(), evidence());
}

function asWished(opening: Opening, { roll, spelling }: Wishes): Opening | undefined {
  const spellings = opening.spellings.filter(
    ({ name }) => spelling === undefined || name === spelling,
  );
  const isWished = spellings.length > 0 && (roll === undefined || opening.call.steps.at(-1)?.each);
  return isWished ? { ...opening, spellings } : undefined;
}
