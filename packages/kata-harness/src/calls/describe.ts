import { isOfBalls } from "../games/spellings.js";
import type { Argument, Call, Step } from "./call.js";
import { itemOf, type Parameter } from "./member.js";
import type { Printer } from "./printer.js";

/** Such as "new Game(), roll(pins) for each ball, getScore()". `held` is the type of the game. */
export function describe(call: Call, held: string, printer: Printer): string {
  const forEachIn = (type: string): string => `for each ${isOfBalls({ type }) ? "ball" : "frame"}`;

  function stepsOf({ steps }: Call, type: string): string[] {
    const holders = (step: Step | undefined): string[] =>
      step?.member.kind === "holder" ? step.member.name.split(".").slice(-1) : [];
    return steps.flatMap((step, at) => {
      const { kind, name } = step.member;
      if (kind === "holder") return at === steps.length - 1 ? holders(step) : [];
      const holder = holders(steps[at - 1]);
      const args = argumentsOf(step, step.each ? (itemOf(type) as string) : type);
      if (kind === "new") return printer.construct(holder[0] ?? name, args);
      const own = kind === "value" ? name : printer.invoke(step.member, args);
      const text = [...holder, own].join(".");
      if (step.portion) return `${text} for ${step.portion}`;
      return step.each ? `${text} ${forEachIn(type)}` : text;
    });
  }

  function argumentsOf({ member: { parameters, arity }, args }: Step, type: string): string {
    const words = args.map((argument, at) => {
      if (argument.kind !== "spread") return wordFor(argument, parameters[at], type);
      const each = parameters.slice(at).map((one) => wordFor(argument.of, one, itemOf(type) ?? ""));
      return arity === "many" ? `...${each[0] ?? "game"}` : each.slice(0, 3).join(", ");
    });
    return words.join(", ");
  }

  function wordFor(argument: Argument, parameter: Parameter | undefined, type: string): string {
    if (argument.kind === "held") return parameter?.name || (type === "int" ? "pins" : "game");
    if (argument.kind === "constant") return JSON.stringify(argument.value);
    if (argument.kind === "made") return stepsOf(argument.call, type).join(".");
    return `[${wordFor(argument.of, parameter, itemOf(type) ?? "")} ${forEachIn(type)}]`;
  }

  return stepsOf(call, held).join(", ");
}
