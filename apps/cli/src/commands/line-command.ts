import { parse } from "@tenpin/core";
import { Command, Option, type ParseOptionsResult } from "commander";

/** No argument can hold this character, so it is safe as a disguise. */
const SHIELD = "\0";
/** A dash and then a word, with some letter in it that is not a mark. */
const FLAG = /^--?(?=[a-z])[a-z-]*[a-eh-wyz][a-z-]*(?:=|$)/i;

/** A command that takes a line of bowling, in which `--`, `-/` and `-8` are frames and not flags. */
export class LineCommand extends Command {
  constructor(name: string) {
    super(name);
    this.addOption(
      new Option("--notation <kind>", "settle whether 10 is a strike or a one and a miss").choices([
        "marks",
        "pins",
      ]),
    );
  }

  override parseOptions(args: string[]): ParseOptionsResult {
    const shielded = args.map((arg, index) => {
      const isValue = this.options.some(
        ({ long, required }) => required && long === args[index - 1],
      );
      return arg.startsWith("-") && !isValue && !FLAG.test(arg) ? SHIELD + arg : arg;
    });
    const { operands, unknown } = super.parseOptions(shielded);
    return { operands: operands.map((operand) => operand.replace(SHIELD, "")), unknown };
  }
}

/** Joins words into a line. Before a whole line in one word, `--` has its usual meaning. */
export function joinLine(words: readonly string[]): string {
  const [first, rest = ""] = words;
  const endsFlags = first === "--" && words.length === 2 && parse(rest).game.frames.length > 1;
  return endsFlags ? rest : words.join(" ");
}
