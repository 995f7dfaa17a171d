// The constructors and functions with which an argument could be made.
import { itemOf, type Member, mayBeObject, shortName } from "../calls/member.js";
import type { Subject } from "./subjects.js";

export interface Maker {
  readonly subject: Subject;
  readonly member: Member;
  /** The part of its result that is the argument, if that is not the whole. */
  readonly field?: Member;
}

/** How much a parameter, such as `board` or `frameClass`, has the name of a class: 2 for wholly, 1 for in part. */
export function namedFor(parameter: string, { owner }: Subject): number {
  const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();
  const [wanted, name] = [plain(parameter), owner ? plain(shortName(owner)) : ""];
  if (wanted.length < 2 || name === "") return 0;
  return Number(name === wanted) + Number(name.endsWith(wanted) || wanted.startsWith(name));
}

export function constructorsIn(subjects: readonly Subject[]): Maker[] {
  return membersOf(subjects).filter(({ member }) => member.kind === "new");
}

export function membersOf(subjects: readonly Subject[]): Maker[] {
  return subjects.flatMap((subject) =>
    subject.members
      .filter(({ access }) => access !== "private")
      .map((member) => ({ subject, member })),
  );
}

export function constructorsOf(type: string, subjects: readonly Subject[]): Maker[] {
  return exactFirst(constructorsIn(subjects.filter((each) => standsFor(each, type))), type);
}

export function makersOf(type: string, subjects: readonly Subject[]): Maker[] {
  if (!mayBeObject(type) && !itemOf(type)) return [];
  const direct = membersOf(subjects).filter(({ subject, member }) =>
    member.kind === "new"
      ? standsFor(subject, type)
      : member.kind === "function" && member.returns === type && member.parameters.length > 0,
  );
  return [
    ...exactFirst(direct, type),
    ...constructorsIn(subjects).flatMap((maker) => withFieldsOf(type, maker, subjects)),
  ];
}

function standsFor({ owner }: Subject, type: string): boolean {
  return owner?.parameters.some((each) => each.type === type) ?? false;
}

/** The class itself comes before those that can stand for it. */
function exactFirst(makers: readonly Maker[], type: string): Maker[] {
  const isExact = ({ subject }: Maker): boolean =>
    subject.owner !== undefined && shortName(subject.owner) === type;
  return makers.toSorted((a, b) => Number(isExact(b)) - Number(isExact(a)));
}

/** An object that is made of something may give it back in another form, as a parser does. */
function withFieldsOf(type: string, maker: Maker, subjects: readonly Subject[]): Maker[] {
  const made = subjects.find(({ isMade, owner }) => isMade && owner === maker.subject.owner);
  return membersOf(made && maker.member.needs > 0 ? [made] : [])
    .filter(({ member }) => member.needs === 0 && member.returns === type)
    .map(({ member }) => ({ ...maker, field: member }));
}
