// What a search has to try: each member that could take a game, and each way to give it one.

import type { Member } from "../calls/member.js";
import type { Reach } from "./attempts.js";
import type { Project } from "./code.js";
import type { Entry } from "./entry.js";
import { namingAsFeed, namingAsRead } from "./names.js";
import { choresOf, type Opening, openingsOf, withChoresFirst } from "./shapes.js";
import { type Shortlist, shortlistFor } from "./standing.js";
import { NO_STOCK } from "./stock.js";
import { isOwn, type Subject } from "./subjects.js";
import { testedOf } from "./tested.js";
import { fitsFeed, fitsRead, type Wishes } from "./wishes.js";

const MOST_GUESSES = 4;

/** A member that could be given the game. */
export interface Way extends Entry {
  readonly subject: Subject;
  readonly shortlist: Shortlist;
  /** It is public, and among the likeliest of its subject's. */
  readonly isLikely: boolean;
}

export interface Task {
  readonly way: Way;
  readonly opening: Opening;
  readonly reach: Reach;
}

/** Those that a flag, tests or names speak for come first. */
export function waysIn(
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

export function plainTasks(way: Way, inDepth: boolean): Task[] {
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
export function guessedTasks(way: Way, stock: Reach["stock"]): Task[] {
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

export function costOf({ opening, reach }: Task): number {
  return opening.guesses + Number(reach.withChores);
}
