// What a path can be taken to mean: one solution, most often; or several, or none.

import { join, relative, resolve } from "node:path";
import type { Answer } from "../../games/answer.js";
import { cannotSpell } from "../../games/spellings.js";
import type { Clock } from "../../process/clock.js";
import type { Choice } from "../../search/choice.js";
import type { Project } from "../../search/code.js";
import type { Candidate } from "../../search/entry.js";
import { speaksOfBonuses } from "../../search/scorers.js";
import { search } from "../../search/search.js";
import { byMerit } from "../../search/spelling.js";
import type { Wishes } from "../../search/wishes.js";
import { commandLine } from "../program.js";
import type { Solution } from "../solution.js";
import { called, commandFor, explain, whyNotItsVersion } from "./explain.js";
import type { Opened } from "./open.js";
import { sourceSolution } from "./solution.js";

const MOST_PICKS = 4;

export interface Reading {
  /** The command that means this one alone. */
  readonly command: string;
  /** It counts only if the others fail. */
  readonly isReserve?: boolean;
  /** There is none for a project, among others, that cannot be judged. */
  readonly solution: Solution | undefined;
}

/** Throws if no reading can be judged. */
export async function readingsOf(opened: Opened, wishes: Wishes, clock: Clock): Promise<Reading[]> {
  const { projects, path, nameOf } = opened;
  const choices: Choice[] = [];
  for (const project of projects) choices.push(await search(project, wishes, clock));
  if (choices.every(({ picks }) => picks.length === 0))
    return giveUp(opened, choices, wishes, clock);

  const scorers = choices.flatMap(({ picks, others }) => [...picks.slice(0, 1), ...others]);
  const unloaded = [...opened.unloaded].map(([source, cause]) => `${nameOf(source)}: ${cause}`);
  return projects.flatMap((project, at): Reading[] => {
    const choice = choices[at] as Choice;
    const folder = commandLine([
      "tenpin-kata",
      join(path, relative(resolve(path), project.folder)),
    ]);
    if (choice.picks.length === 0)
      return isAnAttempt(project) && !wishes.function
        ? [{ command: folder, solution: undefined }]
        : [];

    const all = [...choice.picks, ...choice.reserves];
    // Where verdicts agree the first is reported, and the one that fits best is likeliest to be called rightly.
    const picks = choice.picks.slice(0, MOST_PICKS).sort((a, b) => byMerit(a.fit, b.fit));
    return [...picks, ...choice.reserves].slice(0, MOST_PICKS).map((pick) => {
      const { source } = pick.code;
      const others = scorers
        .filter((other) => other !== pick)
        .map(
          (other: Candidate) =>
            (other.code === pick.code ? "" : `${nameOf(other.code.source)}: `) + called(other),
        );
      const identity = {
        ...{ called: called(pick), file: nameOf(source), language: source.language.name },
        ...(others.length > 0 && { others }),
        ...(unloaded.length > 0 && { unloaded }),
      };
      const notJudged = (doubt: string, answer: Answer): string =>
        whyNotItsVersion(pick, [answer], opened) ??
        explain(opened, { ...choice, others: [], tried: [pick], doubt }, wishes);
      const command = all.length > 1 ? commandFor(pick, opened, all) : folder;
      const isReserve = choice.reserves.includes(pick);
      return {
        command,
        isReserve,
        solution: sourceSolution(pick, identity, project, wishes, notJudged),
      };
    });
  });
}

/** As against a view or another kata. A test's title is a string, so all its text counts. */
function isAnAttempt({ sources, tests }: Project): boolean {
  return tests.some(({ text }) => speaksOfBonuses({ code: text }) || sources.some(speaksOfBonuses));
}

async function giveUp(
  opened: Opened,
  choices: readonly Choice[],
  wishes: Wishes,
  clock: Clock,
): Promise<never> {
  const choice =
    choices.find(({ doubt }) => doubt) ?? choices.find(({ tried }) => tried.length > 0);
  const [project] = opened.projects;
  const asFound = new Error(explain(opened, choice ?? (choices[0] as Choice), wishes));
  if (!project || (wishes.spelling ?? wishes.roll) === undefined) throw asFound;

  // The flags may have ruled out all that works, and then that is what to show.
  const free = await search(project, { function: wishes.function }, clock);
  const able = free.picks.length > 0 || choice ? free.picks : free.tried;
  const spellings = able.flatMap((each) => each.spellings);
  const isWished = spellings.some(({ name }) => name === wishes.spelling);
  if (wishes.roll === undefined && spellings.length > 0 && !isWished)
    throw cannotSpell(wishes.spelling, spellings);
  throw choice ? asFound : new Error(explain(opened, free, wishes));
}
