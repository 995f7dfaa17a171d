// What names suggest. They order the trials and break ties, but only behaviour chooses a call.
import type { Member } from "../../languages/protocol.js";
import { type Call, givesGame, readStep, type Step } from "../../solutions/call.js";

const SCORER =
  /^(get|calc|calculate|compute)?(bowling|game|line|total|final)*(score|total|bowling|bowl)(bowling|game|line|for|of)*$/;
const ROLLER = /^(add|record)?(roll|bowl|throw)(ball|pins)?$/;
/** `Frame.score` has an obvious name, but scores no game. */
const PART_OF_A_GAME = /(frame|roll|ball|strike|spare|turn|throw|round)$/;
const PARSER = /pars|token|read|conver|transform|split|from|frames|rolls/i;
const A_WHOLE_GAME = /^(line|game|rolls|throws|balls|pins|marks|sequence|input)/;

const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();

export const isObviousScorer = ({ name }: Member): boolean => SCORER.test(plain(name));
export const isObviousRoller = ({ name }: Member): boolean => ROLLER.test(plain(name));

/** A program's or a test's way in is no scorer, and is not to be run. */
export function isEntryPoint({ kind, name }: Member): boolean {
  return kind === "function" && /^(?:[Mm]ain|[Tt]est)(?![a-z])/.test(name);
}

/** The class, object or factory that a call starts from. */
export function ownerOf({ steps }: Call): string | undefined {
  return steps.length > 1 ? steps[0]?.member.name.split(/\.|::/).at(-1) : undefined;
}

export function scoresAPart(call: Call): boolean {
  return (
    PART_OF_A_GAME.test(plain(ownerOf(call) ?? "")) ||
    /frame(score|total)?$/.test(plain(readStep(call).member.name))
  );
}

export function readsAScore(call: Call): boolean {
  return /scor|total|point|result/i.test(readStep(call).member.name);
}

function isMadeUp(step: Step): boolean {
  return step.given === "name" || typeof step.given !== "string";
}

/** Every step that has to be guessed at has a name that leaves no doubt. */
export function isObvious(call: Call): boolean {
  const read = readStep(call);
  const isPlain = (step: Step) => {
    if (step.verb === "each") return isObviousRoller(step.member);
    if (step.verb === "feed" || isMadeUp(step)) return false;
    const { kind, parameters } = step.member;
    return (
      !givesGame(step) || (kind === "new" && A_WHOLE_GAME.test(plain(parameters[0]?.name ?? "")))
    );
  };
  return (
    isObviousScorer(read.member) &&
    !isMadeUp(read) &&
    !scoresAPart(call) &&
    call.steps.slice(0, -1).every(isPlain)
  );
}

/** Each is a reason to try a call sooner, and outweighs all those below it. */
const PREFERENCES: readonly ((call: Call) => boolean)[] = [
  (call) => !scoresAPart(call),
  isObvious,
  (call) => isObviousScorer(readStep(call).member),
  ({ steps }) => steps.some(({ verb, member }) => verb === "each" && isObviousRoller(member)),
  readsAScore,
  ({ steps }) => !steps.some(isMadeUp),
  (call) => /game|bowling$/i.test(ownerOf(call) ?? "game"),
  (call) => readStep(call).member.kind === "function",
  (call) => ownerOf(call) === undefined,
  (call) => plain(readStep(call).member.name) === "score",
];

export function bestNamedFirst(calls: readonly Call[]): Call[] {
  const merit = (call: Call) =>
    PREFERENCES.reduce((sum, holds) => sum * 2 + Number(holds(call)), 0);
  const merits = new Map(calls.map((call) => [call, merit(call)]));
  return calls.toSorted((a, b) => (merits.get(b) ?? 0) - (merits.get(a) ?? 0));
}

export function likeliestParsers(calls: readonly Call[]): Call[] {
  const merit = (call: Call) => Number(PARSER.test(readStep(call).member.name));
  return calls.toSorted((a, b) => merit(b) - merit(a));
}
