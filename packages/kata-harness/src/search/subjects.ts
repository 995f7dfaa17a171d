// What can be reached in a project before any game is given: its files, its classes, and what their
// constructors and its factories make.
import { type Call, followedBy } from "../calls/call.js";
import { type Member, mayBeObject, shortName } from "../calls/member.js";
import { type Answer, isFatal } from "../games/answer.js";
import type { Code, Project } from "./code.js";
import { fillings } from "./fillers.js";
import { isMain, isTest } from "./names.js";
import type { Trials } from "./trials.js";
import { codeOf, defines, definitionsOf } from "./words.js";

const DEEPEST_HOLDER = 2;
/** Of the ways to make one thing without the game, so many are tried and so many are kept. */
const MOST_FILLINGS = { tried: 10, kept: 3 };

export interface Subject {
  readonly code: Code;
  readonly call: Call;
  /** The last holder on the way to it, or else the factory that made it. */
  readonly owner: Member | undefined;
  readonly members: readonly Member[];
  /** It was made, and did not just lie there. */
  readonly isMade: boolean;
  /** How many other ways of making it are likelier. */
  readonly guesses: number;
}

/** A constructor that asks for nothing, and fails: so all that its class offers is out of reach. */
export interface Unmade {
  readonly code: Code;
  readonly call: Call;
  readonly answer: Answer;
}

/** `named` is what the flags name, which is run whatever it looks like. */
export async function subjectsOf(
  project: Project,
  trials: Trials,
  named: readonly string[],
): Promise<{ subjects: Subject[]; unmade: Unmade[] }> {
  const unmade: Unmade[] = [];
  async function inspect(subject: Omit<Subject, "members">): Promise<Subject> {
    const { code, call } = subject;
    const { members, answer, isOurFault } = await trials.inspect(code, call);
    const hasFailed = !isOurFault && (answer.kind === "exception" || isFatal(answer));
    if (hasFailed && constructsFromNothing(call)) unmade.push({ code, call, answer });
    return { ...subject, members: members.filter((member) => mayBeRun(member, subject, named)) };
  }

  const holders: Subject[] = [];
  for (const code of project.codes) {
    const call = { target: code.part.target, steps: [] };
    holders.push(await inspect({ code, call, owner: undefined, isMade: false, guesses: 0 }));
  }
  for (const { call, members, ...outer } of holders) {
    for (const member of call.steps.length < DEEPEST_HOLDER ? members : []) {
      if (member.kind === "holder")
        holders.push(
          await inspect({ ...outer, call: followedBy(call, { member, args: [] }), owner: member }),
        );
    }
  }

  const made: Subject[] = [];
  for (const holder of holders) {
    for (const member of holder.members.filter(canMake)) {
      if (!isOwn(holder, member, project)) continue;
      const kept: Subject[] = [];
      for (const args of fillings(member, reachableFrom(holder.code, holders)).slice(
        0,
        MOST_FILLINGS.tried,
      )) {
        const call = followedBy(holder.call, { member, args });
        const owner = holder.owner ?? member;
        const subject = await inspect({
          code: holder.code,
          call,
          owner,
          isMade: true,
          guesses: Math.min(kept.length, 1),
        });
        if (subject.members.some(({ kind }) => kind === "function")) kept.push(subject);
        // A function that makes nothing of the likeliest arguments is no factory.
        if (kept.length === MOST_FILLINGS.kept || member.kind === "function") break;
      }
      made.push(...kept);
    }
  }
  return { subjects: [...holders, ...made], unmade };
}

function constructsFromNothing({ steps }: Call): boolean {
  const member = steps.at(-1)?.member;
  return member?.kind === "new" && member.parameters.length === 0;
}

function canMake({ kind, returns }: Member): boolean {
  return kind === "new" || (kind === "function" && mayBeObject(returns));
}

/** What asks for its input would only wait for it. */
export function mayBeRun(
  member: Member,
  { code, owner }: Pick<Subject, "code" | "owner">,
  named: readonly string[],
): boolean {
  if (named.includes(shortName(member))) return true;
  // A program's or a test's way in is no scorer, and is run only if a flag names it.
  if (member.kind === "function" && (isMain(member.name) || isTest(member.name))) return false;
  const body = codeOf(definitionsOf(code.source, owner && shortName(owner), member.name));
  return member.parameters.length > 0 || !code.source.language.grammar.prompts.test(body);
}

/** A file offers what it imports, too; but that is another's, if another of the project's files defines it. */
export function isOwn({ code, call }: Subject, member: Member, { codes }: Project): boolean {
  const first = call.steps[0]?.member ?? member;
  if (code.part.owns) return code.part.owns(first);
  const name = shortName(first);
  return defines(code.source, name) || !codes.some(({ source }) => defines(source, name));
}

/** The subjects that can take part in one call with some code, and each class only once. */
export function reachableFrom(code: Code, subjects: readonly Subject[]): Subject[] {
  const isOfBuild = ({ part, runner }: Code): boolean =>
    runner === code.runner && (!part.owns || part.target === code.part.target);
  const pathOf = ({ call }: Subject): string =>
    JSON.stringify(call.steps.map(({ member, args }) => [member.id, args.length]));
  const near = subjects
    .filter((each) => isOfBuild(each.code))
    .toSorted((a, b) => Number(b.code === code) - Number(a.code === code));
  const paths = near.map((each) => (each.call.steps.length > 0 ? pathOf(each) : each.call.target));
  return near.filter((_, at) => paths.indexOf(paths[at] as string) === at);
}
