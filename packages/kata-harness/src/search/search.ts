// The one search. Each member that could take a game is tried, the plainest calls first.

import { argumentsIn } from "../calls/call.js";
import { type Member, takesSeveral } from "../calls/member.js";
import type { Clock } from "../process/clock.js";
import { Attempts, type Reach } from "./attempts.js";
import { type Choice, choose } from "./choice.js";
import type { Project } from "./code.js";
import {
  type Candidate,
  type Entry,
  type Fitted,
  isAmongTests,
  ownerName,
  skillOf,
  territoryOf,
} from "./entry.js";
import type { Setting } from "./fitting.js";
import { NAMING, namingAsFeed, namingAsRead } from "./names.js";
import { withItsReset } from "./resets.js";
import { choresOf, givesAsItIs, type Opening, openingsOf, withChoresFirst } from "./shapes.js";
import { diesAtBasics, isFluent, knowsBasics, SKILL } from "./spelling.js";
import { type Shortlist, shortlistFor } from "./standing.js";
import { NO_STOCK, parsersIn, stockFor } from "./stock.js";
import { isOwn, type Subject, subjectsOf } from "./subjects.js";
import { TESTED, testCodeOf, testedOf } from "./tested.js";
import { Trials } from "./trials.js";
import { isUsedIn } from "./uses.js";
import { fitsFeed, fitsRead, type Wishes } from "./wishes.js";
import { codeOf, mentions } from "./words.js";

const MOST_GUESSES = 4;

/** A member that could be given the game. */
interface Way extends Entry {
  readonly subject: Subject;
  readonly shortlist: Shortlist;
  /** It is public, and among the likeliest of its subject's. */
  readonly isLikely: boolean;
}

interface Task {
  readonly way: Way;
  readonly opening: Opening;
  readonly reach: Reach;
}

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

  let latest: Choice | undefined;
  let latestCost = 0;
  const choice = (): Choice => {
    latest ??= choose({
      project,
      wishes,
      subjects,
      unmade,
      candidates: attempts.candidates,
      cutShortAt: trials.areOver ? latestCost : undefined,
    });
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
  return choice();
}

/** Those that a flag, tests or names speak for come first. */
function waysIn(
  subjects: readonly Subject[],
  project: Project,
  wishes: Wishes,
  named: readonly string[],
): Way[] {
  const ways = subjects.flatMap((subject) => {
    const takers = subject.members.filter(
      (member) =>
        member.kind !== "holder" && member.parameters.length > 0 && isOwn(subject, member, project),
    );
    const isPublic = ({ access, name }: Member): boolean =>
      access !== "private" || named.includes(name);
    return takers.map((way): Way => {
      const entry = { code: subject.code, owner: subject.owner, way, read: way };
      const shortlist = shortlistFor(entry, project, named);
      const isLikely =
        isPublic(way) && (way.kind === "new" || shortlist(takers.filter(isPublic)).includes(way));
      return { ...entry, subject, shortlist, isLikely };
    });
  });
  const merit = (way: Way): number =>
    Number(wishes.function !== undefined && fitsRead(wishes, way)) * 100 +
    testedOf(way, project) * 10 +
    Math.max(namingAsFeed(way.way.name), namingAsRead(way.way.name));
  return ways
    .filter((way) => fitsFeed(wishes, way))
    .map((way) => ({ way, merit: merit(way) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ way }) => way);
}

function plainTasks(way: Way, inDepth: boolean): Task[] {
  const reach = {
    stock: NO_STOCK,
    shortlist: way.shortlist,
    guessing: false,
    withChores: false,
    inDepth,
  };
  return openingsOf(way.subject, way.way, NO_STOCK, false).map((opening) => ({
    way,
    opening,
    reach,
  }));
}

/** Calls with made arguments, or with steps before or after the game is given. */
function guessedTasks(way: Way, stock: Reach["stock"]): Task[] {
  const { subject, shortlist } = way;
  const mayStart = subject.members.filter(
    (member) =>
      member.kind === "function" &&
      member.needs <= 1 &&
      member !== way.way &&
      member.access !== "private",
  );
  const starts = choresOf(shortlist(mayStart), stock);
  return openingsOf(subject, way.way, stock, true)
    .flatMap((opening) => [opening, ...starts.map((chores) => withChoresFirst(opening, chores))])
    .flatMap((opening) =>
      [false, true].map((withChores) => ({
        way,
        opening,
        reach: { stock, shortlist, guessing: true, withChores, inDepth: false },
      })),
    )
    .filter((task) => costOf(task) <= MOST_GUESSES);
}

function costOf({ opening, reach }: Task): number {
  return opening.guesses + Number(reach.withChores);
}

function asWished(opening: Opening, { roll, spelling }: Wishes): Opening | undefined {
  const spellings = opening.spellings.filter(
    ({ name }) => spelling === undefined || name === spelling,
  );
  const isWished = spellings.length > 0 && (roll === undefined || opening.call.steps.at(-1)?.each);
  return isWished ? { ...opening, spellings } : undefined;
}

function isOf(candidate: Candidate, way: Way): boolean {
  return (
    candidate.code === way.code &&
    ownerName(candidate) === ownerName(way) &&
    candidate.way.id === way.way.id
  );
}

/** Whether a better call of this way could be chosen in place of a pick. */
function mayOutrank(way: Way, pick: Fitted, project: Project): boolean {
  // No guess would mend a plain call that dies so early, and each would cost more deaths.
  if (isOf(pick, way))
    return !isFluent(pick.fit) && !(pick.guesses === 0 && diesAtBasics(pick.fit));
  const [ours, theirs] = [testedOf(way, project), testedOf(pick, project)];
  if (ours > theirs || (ours === TESTED.never && theirs > ours)) return ours > theirs;
  if (isAmongTests(way) && !isAmongTests(pick)) return false;
  if (skillOf(pick) < SKILL.bonus) return true;
  const isBeside = way.code === pick.code && ownerName(way) === ownerName(pick);
  const isUser = !isBeside && isUsedIn(codeOf(territoryOf(way)), way.code.source, pick, project);
  return (
    isUser ||
    (namingAsFeed(way.way.name) === NAMING.kata && namingAsFeed(pick.way.name) < NAMING.kata)
  );
}

/**
 * A plain call that adds up is given its game rightly, so all that it may lack comes before or after.
 * But where there is room for more arguments, each ball may have been added up as a frame.
 */
function mayDisplace({ way, opening }: Task, pick: Fitted, project: Project): boolean {
  const mayWantMore = takesSeveral(pick.way) && skillOf(pick) < SKILL.bonus;
  const isGivenRightly =
    isOf(pick, way) && pick.guesses === 0 && knowsBasics(pick.fit) && !mayWantMore;
  const isGivenAlike = givesAsItIs(opening) && opening.spellings.includes(pick.fit.spelling);
  const mayBeMeant = !isGivenRightly || (isGivenAlike && mayBeItsStart(opening, pick, project));
  return mayBeMeant && mayOutrank(way, pick, project);
}

/** A start could hide a mistake: one that tests do without, or an argument in place of the author's default. */
function mayBeItsStart({ subject, call }: Opening, pick: Fitted, project: Project): boolean {
  const tests = testCodeOf(pick, project);
  const starts = call.steps.slice(subject.call.steps.length, -1);
  const isMadeUp = argumentsIn(pick.call).some(({ kind }) => kind !== "held");
  return (
    (subject.guesses === 0 || isMadeUp) &&
    starts.every(({ member }) => tests === "" || mentions(tests, member.name))
  );
}
