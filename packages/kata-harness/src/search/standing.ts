// Which members are worth trying first, or at all where a call is partly a guess.

import type { Member } from "../calls/member.js";
import type { Project } from "./code.js";
import { definitionsFor, type Entry, ownerName } from "./entry.js";
import { namingAsFeed, namingAsRead } from "./names.js";
import { testCodeOf } from "./tested.js";
import { mentions } from "./words.js";

const MOST_LIKELY = 4;

/** Keeps the few members that most is said for, in the order that tests name them, or else the source. */
export type Shortlist = (members: readonly Member[]) => Member[];

/** For the members beside an entry's. `named` is what the flags name. */
export function shortlistFor(entry: Entry, project: Project, named: readonly string[]): Shortlist {
  const { source } = entry.code;
  const tests = testCodeOf(entry, project);
  const siblings = source.definitions.filter(
    ({ isType, owner }) => !isType && owner === ownerName(entry),
  );
  const isUsed = (member: Member): boolean => {
    const own = definitionsFor(entry, member);
    return siblings.some((each) => !own.includes(each) && mentions(each.body, member.name));
  };
  /** Each outweighs all those after it. */
  const claims = (member: Member): boolean[] => [
    named.includes(member.name),
    mentions(tests, member.name),
    namingAsRead(member.name) + namingAsFeed(member.name) > 0,
    !isUsed(member),
  ];
  const merits = new Map<string, number>();
  const merit = (member: Member): number => {
    if (!merits.has(member.id))
      merits.set(
        member.id,
        claims(member).reduce((sum, holds) => 2 * sum + Number(holds), 0),
      );
    return merits.get(member.id) as number;
  };
  const place = ({ name }: Member): number =>
    (tests.includes(name) ? tests : source.code).indexOf(name);
  return (members) =>
    members
      .toSorted((a, b) => merit(b) - merit(a))
      .slice(0, MOST_LIKELY)
      .sort((a, b) => place(a) - place(b));
}
