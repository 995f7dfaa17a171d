// Lists the calls that could score a game.
import type { Answer } from "../../games/answer.js";
import { isInMarks } from "../../games/spellings.js";
import type { Member } from "../../languages/protocol.js";
import { type Call, givesGame, type Step } from "../../solutions/call.js";
import { isEntryPoint, isObviousRoller } from "./names.js";
import { canMake, type Subject, use } from "./subjects.js";
import type { Trials } from "./trials.js";
import { AS_LIST, AS_TEXT, type Way } from "./ways.js";

const NO_THING = /^(?:none|undefined|nil|null|nan|true|false|["'].*)$/i;

function canRead({ kind, needs, returns }: Member): boolean {
  const isEmpty = /^(?:none|boolean|object)$/i.test(returns);
  return (kind === "function" || kind === "value") && needs === 0 && !isEmpty;
}

/** Every call on a subject that is given its game in one way: by its read, its make or its feed. */
export async function callsOn(subject: Subject, way: Way, trials: Trials): Promise<Call[]> {
  const { code, steps, members, isMade } = subject;
  const calls: Call[] = [];
  for (const member of members) {
    const spellings = way.spellingsFor(member);
    if (spellings.length === 0) continue;
    const giving = (verb: Step["verb"]): Call => ({
      code,
      steps: [...steps, { verb, member, given: way.given }],
      spellings,
    });
    const thenRead = (call: Call, reads: readonly Member[]) => {
      for (const read of reads) {
        if (canRead(read) && read.id !== member.id)
          calls.push({ ...call, steps: [...call.steps, use(read)] });
      }
    };

    if (!way.each && member.kind === "function" && member.returns !== "none")
      calls.push(giving("use"));
    if (!way.each && !isMade && canMake(member))
      thenRead(giving("use"), await membersAfter(giving("use"), trials));
    if (member.kind === "function" && (isMade || members.some(canRead))) {
      const fed = giving(way.each ? "each" : "feed");
      const after = await membersAfter(fed, trials);
      // What throws at every game is no way in, unless its name says that it is.
      thenRead(fed, after.length === 0 && isObviousRoller(member) ? members : after);
    }
  }
  return calls;
}

/** The calls that turn marks into a list or an object, which a scorer may want in place of the game. */
export async function parsersOn(
  { code, steps, members }: Subject,
  trials: Trials,
): Promise<Call[]> {
  const parsers: Call[] = [];
  for (const member of members.filter(({ returns }) => !/^(?:none|int|text)$/.test(returns))) {
    const spellings = [AS_TEXT, AS_LIST]
      .flatMap((way) => way.spellingsFor(member))
      .filter(isInMarks);
    const parser = { code, steps: [...steps, use(member, "game")], spellings };
    const isParsed = (answer: Answer) => answer.kind === "other" && !NO_THING.test(answer.text);
    if (spellings.length > 0 && (await trials.answers(parser)).some(isParsed)) parsers.push(parser);
  }
  return parsers;
}

/** The call with one step more: one that starts the game, or ends it, or unwraps the score. */
export async function longerCalls(call: Call, trials: Trials): Promise<Call[]> {
  const { steps } = call;
  const unwrapping = (await membersAfter(call, trials))
    .filter(canRead)
    .map((read) => [...steps, use(read)]);
  const making = steps.slice(0, -1).filter(({ verb }) => verb === "use");
  const chores = (await membersAfter({ ...call, steps: making }, trials))
    .filter(
      ({ kind, needs, id }) =>
        kind === "function" && needs === 0 && !steps.some(({ member }) => member.id === id),
    )
    .map((member): Step => ({ verb: "feed", member, given: "nothing" }));
  const places = new Set([
    steps.findIndex((step) => step.verb !== "use" && givesGame(step)),
    steps.length - 1,
  ]);
  const withChores = [...places]
    .filter((at) => at >= 0)
    .flatMap((at) => chores.map((chore) => steps.toSpliced(at, 0, chore)));
  return [...unwrapping, ...withChores].map((longer) => ({ ...call, steps: longer }));
}

/** The members of what some steps give, in any spelling. */
async function membersAfter(call: Call, trials: Trials): Promise<Member[]> {
  const members = (await trials.replies("members", call)).flatMap((reply) => reply.members);
  return [...new Map(members.map((member) => [member.id, member])).values()].filter(
    (member) => !isEntryPoint(member),
  );
}
