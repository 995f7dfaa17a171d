// A call: how one game gets its score from someone's code.
import type { Answer } from "../games/answer.js";
import type { Input, Spelling } from "../games/spellings.js";
import type { Member, Move } from "../languages/protocol.js";
import { askCode, type Code } from "./code.js";
import type { Limits, Question } from "./solution.js";

const BOWLER = "Ann";

export interface Step {
  readonly verb: Move[0];
  readonly member: Member;
  /** The game may be one argument, or spread over many. A list of steps makes an argument. */
  readonly given: "nothing" | "name" | "game" | "spread" | readonly (readonly Step[])[];
}

export interface Call {
  readonly code: Code;
  /** The last one reads the score. */
  readonly steps: readonly Step[];
  readonly spellings: readonly Spelling[];
}

export function readStep({ steps }: Call): Step {
  return steps.at(-1) as Step;
}

export function givesGame({ given }: Step): boolean {
  return typeof given === "string"
    ? given === "game" || given === "spread"
    : given.flat().some(givesGame);
}

export function movesFor(steps: readonly Step[], input: Input): Move[] {
  return steps.map(({ verb, member: { id }, given }): Move => {
    if (typeof given !== "string")
      return [verb, id, [], given.map((each) => movesFor(each, input))];
    if (given === "nothing" || given === "name")
      return [verb, id, given === "name" ? [BOWLER] : [], []];
    return [verb, id, given === "spread" || verb === "each" ? [...input] : [input], []];
  });
}

export async function askCall(
  call: Call,
  questions: readonly Question[],
  limits: Limits,
): Promise<Answer[]> {
  // Where nothing is made, only a new load can start a new game.
  const isMade = call.steps.some(
    ({ verb, member }, at) =>
      verb === "use" && member.kind !== "holder" && at < call.steps.length - 1,
  );
  const keepsState = !isMade && call.steps.some(({ verb }) => verb !== "use");
  const errands = questions.map(({ input }, index) => ({
    want: "score" as const,
    moves: movesFor(call.steps, input),
    afresh: index === 0 || keepsState || limits.alone === true,
  }));
  const givesText = readStep(call).member.returns === "text";
  return (await askCode(call.code, errands, limits)).map(({ answer }) => {
    if (answer.kind === "exception" && !isByBall(call)) return { ...answer, ball: 0 };
    // One that is declared to give its score as text means to.
    const digits = givesText && answer.kind === "other" && /^"(\d+)"$/.exec(answer.text)?.[1];
    return digits ? { kind: "number", value: Number(digits) } : answer;
  });
}

/** Such as "new Game(), roll(pins) for each ball, getScore()". */
export function describe(call: Call, steps = call.steps): string {
  const each = isByBall(call) ? "ball" : "frame";
  let holder: string | undefined;
  return steps
    .flatMap((step) => {
      const { kind, name } = step.member;
      if (kind === "holder") {
        holder = name.split(".").at(-1);
        return [];
      }
      const args = argumentsOf(call, step);
      const text = `${holder ? `${holder}.` : ""}${name}${kind === "value" ? "" : `(${args})`}`;
      const shown = kind === "new" ? call.code.language.construct(holder ?? name, args) : text;
      holder = undefined;
      return step.verb === "each" ? `${shown} for each ${each}` : shown;
    })
    .join(", ");
}

function isByBall({ spellings }: Call): boolean {
  return spellings.every(({ type }) => type === "[int]" || type === "[char]");
}

function argumentsOf(call: Call, { member, given }: Step): string {
  if (typeof given !== "string")
    return given.map((steps) => describe(call, steps).replace("), ", ").")).join(", ");
  const name = member.parameters[0]?.name || "game";
  return { nothing: "", name: JSON.stringify(BOWLER), game: name, spread: `...${name}` }[given];
}
