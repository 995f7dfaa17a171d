// What can be reached in some code before any game is given: its top level, its classes, and what
// their constructors and its factories make.
import type { Member } from "../../languages/protocol.js";
import type { Step } from "../../solutions/call.js";
import type { Code } from "../../solutions/code.js";
import { isEntryPoint } from "./names.js";
import type { Trials } from "./trials.js";
import { soleParameter, takes } from "./ways.js";

const DEEPEST_HOLDER = 2;

export interface Subject {
  readonly code: Code;
  readonly steps: readonly Step[];
  readonly members: readonly Member[];
  /** It was made, and did not just lie there. */
  readonly isMade: boolean;
}

export const use = (member: Member, given: Step["given"] = "nothing"): Step => ({
  verb: "use",
  member,
  given,
});

export function canMake({ kind, returns }: Member): boolean {
  return (
    kind === "new" ||
    (kind === "function" && !/^(?:none|int|text|char|boolean|\[.*)$/i.test(returns))
  );
}

export function ownedBy({ part }: Code, [first]: readonly Step[]): boolean {
  return !first || (part.owns?.(first.member.name) ?? true);
}

export async function subjectsOf(code: Code, trials: Trials): Promise<Subject[]> {
  async function inspect(steps: readonly Step[], isMade: boolean): Promise<Subject> {
    const [reply] = await trials.replies("members", { code, steps, spellings: [] });
    const members = reply?.members.filter((member) => !isEntryPoint(member)) ?? [];
    return { code, steps, members, isMade };
  }

  const holders = [await inspect([], false)];
  for (const { steps, members } of holders) {
    const inner =
      steps.length < DEEPEST_HOLDER ? members.filter(({ kind }) => kind === "holder") : [];
    for (const member of inner) holders.push(await inspect([...steps, use(member)], false));
  }

  const made: Subject[] = [];
  for (const { steps, members } of holders) {
    for (const member of members.filter(canMake)) {
      const given = withoutGame(member, holders);
      if (given) made.push(await inspect([...steps, use(member, given)], true));
    }
  }
  return [...holders, ...made].filter(({ members }) => members.length > 0);
}

/** What to give a constructor or a factory, if not the game: nothing, its helpers, or a name. */
function withoutGame(member: Member, holders: readonly Subject[]): Step["given"] | undefined {
  if (member.needs === 0) return "nothing";
  const helpers = member.parameters
    .slice(0, member.needs)
    .map(({ name, type }) => helperFor(type === "?" ? name : type, holders));
  if (helpers.every((steps) => steps !== undefined)) return helpers;
  return takes(soleParameter(member) ?? "", "text") ? "name" : undefined;
}

/** A new instance of the class that a parameter names: for `board` or `IBoard`, a Board or a WideBoard. */
function helperFor(wanted: string, holders: readonly Subject[]): Step[] | undefined {
  const gist = (name: string) => name.replace(/^I(?=[A-Z])|Impl$|_/g, "").toLowerCase();
  const nameOf = ({ steps }: Subject) => gist(steps.at(-1)?.member.name ?? "");
  // These ask for a name or for the game, and not for a class of the solution's.
  if (/^(?:.?|int|text|char|game|line|player)$/.test(wanted)) return undefined;
  return holders
    .filter((holder) => nameOf(holder).endsWith(gist(wanted)))
    .sort((a, b) => nameOf(a).length - nameOf(b).length)
    .flatMap(({ steps, members }) =>
      members
        .filter(({ kind, needs }) => kind === "new" && needs === 0)
        .map((member) => [...steps, use(member)]),
    )
    .at(0);
}
