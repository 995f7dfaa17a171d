#!/usr/bin/env node
import { constants } from "node:os";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { DEFAULT_TIMEOUT_MS } from "../check/outcome.js";
import { SPELLINGS } from "../games/spellings.js";
import { killChildren } from "../process/child.js";
import { printable } from "../reporters/wording.js";
import { checkAndReport, clearProgress, type Flags, list, REPORTERS } from "./actions.js";

const DAY = 86_400;
const EXAMPLES = `
Examples:
  tenpin-kata bowling.py
  tenpin-kata src/game.ts --function Game.total
  tenpin-kata -- ./scorer                # games on stdin, a line out for each
  tenpin-kata -- java Bowling.java {}    # once for each game

The solution's code is run, with your rights. Check only code that you trust.`;

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= DAY) return Number(text);
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and up to ${DAY}.`);
}

const program = new Command("tenpin-kata")
  .description("Check a Bowling Game Kata solution, and name the rules that it gets wrong.")
  .usage("[options] [file | -- program...]")
  .version(manifest.version)
  .argument("[file]", "a Python, JavaScript or TypeScript file")
  .option("--function <name>", "the function or Class.method that scores a game")
  .option("--suite <names>", "any of kata, rules and validation (default: kata,rules)", (names) =>
    names.split(",").map((name) => name.trim()),
  )
  .addOption(
    new Option("--spelling <name>", "how games are written; found by trial if left out").choices(
      SPELLINGS.map(({ name }) => name),
    ),
  )
  .addOption(
    new Option("--reporter <name>", "how to report")
      .choices(Object.keys(REPORTERS))
      .default("pretty"),
  )
  .option("--timeout <seconds>", "how long one game may take", seconds, DEFAULT_TIMEOUT_MS / 1000)
  .option("--list", "print the games and their totals as JSON Lines, and check nothing")
  .addHelpText("after", EXAMPLES)
  .showHelpAfterError("Add --help for the usage and examples.")
  .configureOutput({ outputError: (text, write) => write(text.replace(/.+/g, printable)) })
  .exitOverride();

process.on("exit", killChildren);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => {
    clearProgress();
    process.exit(128 + constants.signals[signal]);
  });
}

try {
  const words = process.argv.slice(2);
  const cut = words.includes("--") ? words.indexOf("--") : words.length;
  const argv = cut < words.length ? words.slice(cut + 1) : undefined;
  const flags = program.parse(words.slice(0, cut), { from: "user" }).opts<Flags>();
  if (flags.list) list(flags);
  else process.exitCode = (await checkAndReport(program.args[0], argv, flags)) ? 0 : 1;
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(printable((error as Error).message));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
