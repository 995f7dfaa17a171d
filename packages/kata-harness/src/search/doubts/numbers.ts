// A number beside the game is our guess. It may be meant to say something of that game, such as where its tenth starts;
// or of each frame, such as its place or how many balls it has.
import { type Argument, argumentsOf, type Call, type Step, stepsIn } from "../../calls/call.js";
import type { Finding } from "../../diagnosis/finding.js";
import { type Answer, got, isFatal, understands } from "../../games/answer.js";
import { type Cell, gameOf } from "../../games/cells.js";
import { isByRack, type Spelling } from "../../games/spellings.js";
import { type Fitted, stepOfWay } from "../entry.js";
import { OPEN } from "../samples.js";
import type { Trials } from "../trials.js";

/** No game has more balls than 21. */
const NUMBERS = Array.from({ length: 22 }, (_, number) => number);
const BALLS_AT_A_RACK = 2;

interface Guess {
  readonly parameter: string;
  readonly value: number;
  /** The call, with another number in its place. */
  callWith(value: number): Call;
}

/** How a finding turns on a number that we made up, in a sentence. */
export async function doubtOfANumber(
  pick: Fitted,
  { cells, answer }: Finding,
  trials: Trials,
): Promise<string | undefined> {
  if (isFatal(answer)) return undefined;
  const { code, call, fit } = pick;
  const answerTo = (tried: Call, game: readonly Cell[]): Promise<Answer> =>
    trials.answerTo(code, tried, fit.spelling, game);

  async function anotherGives(
    guess: Guess,
    game: readonly Cell[],
    holds: (answer: Answer) => boolean,
  ): Promise<boolean> {
    for (const value of NUMBERS.filter((each) => each !== guess.value)) {
      const given = await answerTo(guess.callWith(value), game);
      if (holds(given)) return true;
      if (isFatal(given)) break;
    }
    return false;
  }

  const mends = (guess: Guess): Promise<boolean> =>
    anotherGives(guess, cells, (given) => understands(given, gameOf(cells).total));

  /** No one number need mend it, if each frame wants its own. But one that alone adds up is proved. */
  async function matters(guess: Guess): Promise<boolean> {
    const own = got(await answerTo(call, cells));
    return (
      (await anotherGives(guess, OPEN.cells, (given) => understands(given, OPEN.total))) &&
      anotherGives(guess, cells, (given) => given.kind === "number" && given.value !== own)
    );
  }

  const [isInDoubt, effect] = isItemByItem(stepOfWay(pick))
    ? [matters, "changes the total of a game that fails"]
    : [mends, "gets a game right that this one does not"];
  for (const guess of guessesOf(pick))
    if (await isInDoubt(guess))
      return `The number for ${guess.parameter} is a guess, and another ${effect}.`;
  return undefined;
}

function isItemByItem({ each, args }: Step): boolean {
  return each ?? args.flatMap(argumentsOf).some(({ kind }) => kind === "list");
}

/** The numbers that go in with the game, however deep. */
function guessesOf(pick: Fitted): Guess[] {
  const { call, fit } = pick;
  return stepsIn({ ...call, steps: [stepOfWay(pick)] }).flatMap((step) =>
    step.args.flatMap((argument, at): Guess | [] => {
      const giving = (args: readonly Argument[]): Call => withStep(call, step, { ...step, args });
      const nameAt = (place: number): string => step.member.parameters[place]?.name ?? "";
      if (argument.kind === "constant" && typeof argument.value === "number")
        return {
          parameter: nameAt(at),
          value: argument.value,
          callWith: (value) => giving(step.args.with(at, { ...argument, value })),
        };
      if (argument.kind !== "spread" || !endsInZero(argument.least, fit.spelling)) return [];
      const balls = { ...argument, least: BALLS_AT_A_RACK };
      return {
        parameter: nameAt(BALLS_AT_A_RACK),
        value: 0,
        callWith: (value) => giving([balls, { kind: "constant", value }]),
      };
    }),
  );
}

/** A spread of so many arguments has one that never gets a ball. */
function endsInZero(least: number, spelling: Spelling): boolean {
  return least > BALLS_AT_A_RACK && isByRack(spelling);
}

/** A call with one step in place of another, however deep that is. */
function withStep(call: Call, old: Step, step: Step): Call {
  const changed = (argument: Argument): Argument => {
    if (argument.kind === "made") return { ...argument, call: withStep(argument.call, old, step) };
    return "of" in argument ? { ...argument, of: changed(argument.of) } : argument;
  };
  const steps = call.steps.map((each) =>
    each === old ? step : { ...each, args: each.args.map(changed) },
  );
  return { ...call, steps };
}
