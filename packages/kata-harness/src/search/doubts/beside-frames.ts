// What takes a frame may want to be told something of it: its place, how many balls it has, or that it is a strike.
// We give every frame the same, or nothing.
import {
  type Argument,
  argumentsOf,
  type Call,
  isSpread,
  type Step,
  stepsIn,
  withStep,
} from "../../calls/call.js";
import type { Finding } from "../../diagnosis/finding.js";
import { type Answer, got, isFatal, understands } from "../../games/answer.js";
import { isByRack, isOfFrames, type Spelling } from "../../games/spellings.js";
import { type Fitted, stepOfWay } from "../entry.js";
import { OPEN, SPARE, STRIKE } from "../samples.js";
import { isRightOn } from "../spelling.js";
import type { Trials } from "../trials.js";

/** No and yes, a count of balls, and the place of the tenth. */
const VALUES = [0, 1, 2, 3, 9, 10];
/** The game of open frames, with one more in each. */
const WITH_A_PIN_MORE = OPEN.total + OPEN.cells.length;

/** A parameter that gets nothing of the game. */
interface Unfed {
  readonly step: Step;
  readonly place: number;
  argsWith(argument: Argument): Argument[];
}

/** The parameter whose value changes the total of a finding's game. No one value need mend it, if each frame wants its own. */
export async function parameterThatMatters(
  pick: Fitted,
  { cells, answer }: Finding,
  trials: Trials,
): Promise<string | undefined> {
  const { code, call, fit } = pick;
  if (!isOfFrames(fit.spelling) || isFatal(answer)) return undefined;
  const answerTo = (tried: Call, game = cells): Promise<Answer> =>
    trials.answerTo(code, tried, fit.spelling, game);
  // Code that scores both without a parameter does not need it to tell them.
  const mayNeedDefaults = !isRightOn(fit, STRIKE) || !isRightOn(fit, SPARE);
  const unfed = stepsForEachFrame(pick)
    .flatMap((step) => unfedIn(step, pick))
    .filter(({ step, place }) => mayNeedDefaults || place < step.member.needs);

  for (const { step, place, argsWith } of unfed) {
    const giving = (value: number): Call =>
      withStep(call, step, { ...step, args: argsWith({ kind: "constant", value }) });
    // What counts as pins is for a ball more than these frames have.
    if (isSpread(step) && understands(await answerTo(giving(1), OPEN.cells), WITH_A_PIN_MORE))
      continue;
    const own = got(await answerTo(call));
    for (const value of VALUES) {
      const given = await answerTo(giving(value));
      if (isFatal(given)) return undefined;
      if (given.kind === "number" && given.value !== own)
        return step.member.parameters[place]?.name;
    }
  }
  return undefined;
}

function stepsForEachFrame(pick: Fitted): Step[] {
  const way = stepOfWay(pick);
  if (way.each) return stepsIn({ ...pick.call, steps: [way] });
  return way.args
    .flatMap(argumentsOf)
    .flatMap((each) =>
      each.kind === "list" && each.of.kind === "made" ? stepsIn(each.of.call) : [],
    );
}

function unfedIn(step: Step, pick: Fitted): Unfed[] {
  const { member, args } = step;
  const [first] = args;
  if (member.kind === "holder" || member.arity === "many") return [];
  if (first?.kind === "spread") {
    const place = mostBallsIn(pick.fit.spelling);
    const argsWith = (argument: Argument): Argument[] => [{ ...first, least: place }, argument];
    return place < member.parameters.length ? [{ step, place, argsWith }] : [];
  }
  // Of those that are left out, only the first can be given without the others.
  return member.parameters.slice(0, args.length + 1).flatMap((_, place) => {
    const own = args[place];
    const isUnfed = !own || (own.kind === "constant" && !isBowler(own.value, step, pick));
    const argsWith = (argument: Argument): Argument[] => args.toSpliced(place, 1, argument);
    return isUnfed ? { step, place, argsWith } : [];
  });
}

function mostBallsIn(spelling: Spelling): number {
  return isByRack(spelling) ? 2 : 3;
}

/** The game is given with it, and the score is read with the same. */
function isBowler(value: unknown, step: Step, { call, way, read }: Fitted): boolean {
  const readWith = call.steps.findLast(({ member }) => member === read)?.args ?? [];
  return step.member === way && readWith.some((each) => "value" in each && each.value === value);
}
