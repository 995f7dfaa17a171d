// Where a type is not declared, any class could be meant. This picks the few that are worth trying.
import { followedBy, HELD } from "../calls/call.js";
import { itemOf, type Member, mayBeObject } from "../calls/member.js";
import { WHOLE_GAME_SPELLINGS } from "../games/spellings.js";
import type { Stock } from "./arguments.js";
import type { Project } from "./code.js";
import { definitionsFor, ownerName } from "./entry.js";
import { constructorsIn, type Maker, membersOf, namedFor } from "./makers.js";
import { shortlistFor } from "./standing.js";
import { reachableFrom, type Subject } from "./subjects.js";
import type { Trials } from "./trials.js";
import { mentions } from "./words.js";

const MOST_MAKERS = 3;
const MOST_STEPS = 2;

/** For a call that makes no arguments. */
export const NO_STOCK: Stock = { subjects: [], makersFor: () => [], stepsOf: () => [] };

/** What there is for a member of this subject to be given. */
export function stockFor(
  user: Subject,
  all: readonly Subject[],
  parsers: readonly Maker[],
  project: Project,
  named: readonly string[],
): Stock {
  const subjects = reachableFrom(user.code, all);
  const constructors = constructorsIn(subjects).filter(
    ({ subject }) => ownerName(subject) !== ownerName(user),
  );
  const company = [
    user.code.source,
    ...project.tests.filter(({ code }) => mentions(code, ownerName(user) ?? "")),
  ];

  function likeliest(makers: readonly Maker[], parameter: string): Maker[] {
    const merit = ({ subject, member }: Maker): number => {
      const name = member.kind === "new" ? (ownerName(subject) ?? "") : member.name;
      return (
        2 * namedFor(parameter, subject) + Number(company.some(({ code }) => mentions(code, name)))
      );
    };
    return makers.toSorted((a, b) => merit(b) - merit(a)).slice(0, MOST_MAKERS);
  }

  return {
    subjects,
    makersFor: ({ name }, { holds }) => [
      ...likeliest(constructors, name),
      ...likeliest(
        parsers.filter(
          ({ subject, field }) =>
            holds === "game" && subjects.includes(subject) && (!field || field.name === name),
        ),
        name,
      ),
    ],
    stepsOf({ code, owner, members }, withArguments) {
      const maker = { code, owner, way: owner as Member, read: owner as Member };
      const mayFeed = ({ parameters, returns }: Member): boolean =>
        parameters.length > 0 && returns !== "boolean";
      // What is declared to give a number, a text or a list only answers a question.
      const mayFinish = (member: Member): boolean =>
        member.parameters.length === 0 &&
        (member.returns === "none" || mayBeObject(member.returns)) &&
        definitionsFor(maker, member).length > 0;
      const steps = members
        .filter(({ kind, access }) => kind === "function" && access !== "private")
        .filter(withArguments ? mayFeed : mayFinish);
      return shortlistFor(maker, project, named)(steps).slice(0, MOST_STEPS);
    },
  };
}

/** The functions that make a list or an object of a game, and the fields of such an object. */
export async function parsersIn(subjects: readonly Subject[], trials: Trials): Promise<Maker[]> {
  const parsers: Maker[] = [];
  for (const { subject, member } of membersOf(subjects.filter(({ guesses }) => guesses === 0))) {
    if (member.kind !== "function" || member.needs > 1 || member.parameters[0]?.type !== "?")
      continue;
    const isSpread = member.arity === "many" && member.needs === 0;
    const replies = await trials.inEach(
      subject.code,
      followedBy(subject.call, {
        member,
        args: [isSpread ? { kind: "spread", of: HELD, least: 0 } : HELD],
      }),
      WHOLE_GAME_SPELLINGS.filter(({ type }) => !isSpread || type !== "text"),
    );
    const results = replies.filter(({ type }) => type && (itemOf(type) || mayBeObject(type)));
    const fields = results.flatMap(({ members }) => members.filter(({ kind }) => kind === "value"));
    if (results.length > 0) parsers.push({ subject, member });
    for (const field of new Map(fields.map((each) => [each.id, each])).values())
      parsers.push({ subject, member, field });
  }
  return parsers;
}
