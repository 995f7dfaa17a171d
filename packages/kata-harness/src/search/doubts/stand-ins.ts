// A call makes every frame, or every ball, of one class. Its author may have a class for each kind.
import { argumentsOf, type Call, membersIn, stepsIn } from "../../calls/call.js";
import { itemOf, type Member, shortName } from "../../calls/member.js";
import type { Project } from "../code.js";
import type { Candidate } from "../entry.js";
import type { Trials } from "../trials.js";

/** A class that the call never makes, though it would do for a frame or a ball as well as the one that it does. */
export async function unusedStandIn(
  { call }: Candidate,
  { codes }: Project,
  trials: Trials,
): Promise<string | undefined> {
  const members = membersIn(call);
  const made = members.filter(({ kind }) => kind === "holder").map(shortName);
  const wanted = members.flatMap(({ parameters, kind }) =>
    kind === "holder" ? [] : parameters.map(({ type }) => itemOf(type) ?? type),
  );
  const open = classesOfItems(call)
    .flatMap(typesOf)
    .filter((type) => wanted.includes(type) && !made.includes(type));
  if (open.length === 0) return undefined;

  for (const code of codes) {
    const reply = await trials.inspect(code, { target: code.part.target, steps: [] });
    const other = reply.members.find(
      (member) =>
        member.kind === "holder" &&
        ![...made, ...open].includes(shortName(member)) &&
        typesOf(member).some((type) => open.includes(type)),
    );
    if (other) return shortName(other);
  }
  return undefined;
}

/** The classes that are made once for each frame or ball. */
function classesOfItems(call: Call): Member[] {
  return stepsIn(call)
    .flatMap(({ args, each }) => args.filter((argument) => each || "of" in argument))
    .flatMap(argumentsOf)
    .flatMap((argument) => (argument.kind === "made" ? argument.call.steps : []))
    .map(({ member }) => member)
    .filter(({ kind }) => kind === "holder");
}

function typesOf(holder: Member): string[] {
  return holder.parameters.map(({ type }) => type);
}
