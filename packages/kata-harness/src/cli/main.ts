#!/usr/bin/env node
import { constants } from "node:os";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { printable } from "tenpin-text/printable";
import manifest from "../../package.json" with { type: "json" };
import { DEFAULT_TIMEOUT_MS } from "../check/outcome.js";
import { listSpellings, SPELLINGS, spellingNamed } from "../games/spellings.js";
import { LANGUAGE_NAMES } from "../languages/languages.js";
import { killChildren } from "../process/child.js";
import { removeScratch } from "../process/scratch.js";
import { check, EXIT, type Flags, list, REPORTERS } from "./actions.js";
import { clearProgress, withProgress } from "./progress.js";

const DAY = 86_400;
const EXAMPLES = `
Examples:
  tenpin-kata .                          # find the solution in this project
  tenpin-kata src/game.ts --function Game.total
  tenpin-kata learners/*                 # a row for each
  tenpin-kata -- ./scorer                # games on stdin, a line out for each
  tenpin-kata -- ./scorer {}             # once for each game
  tenpin-kata learners/* -- go run .     # that program, in each folder

The solution's code is run, with your rights. Check only code that you trust.`;

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= DAY) return Number(text);
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and up to ${DAY}.`);
}

function fail(message: string): void {
  console.error(message.replace(/[^\n]+/g, printable));
  process.exitCode = EXIT.notRun;
}

const program = new Command("tenpin-kata")
  .description("Check a Bowling Game Kata solution, and name the rules that it gets wrong.")
  .usage("[options] [path...] [-- program...]")
  .version(manifest.version)
  .argument("[path...]", `a file or a project's folder, in ${LANGUAGE_NAMES}`)
  .option("--all", "show every mistake that was found, and not only the next to mend")
  .option("--function <name>", "the function, Class.method or property that gives the score")
  .option("--roll <name>", "the method that is given each ball")
  .option("--suite <names>", "any of kata, rules and validation (default: kata,rules)", (names) =>
    names.split(",").map((name) => name.trim()),
  )
  .option(
    "--spelling <name>",
    `how games are written, found by trial if left out: ${listSpellings(SPELLINGS)}`,
    (name) => spellingNamed(name).name,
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
  .configureOutput({ outputError: (text, write) => write(text.replace(/[^\n]+/g, printable)) })
  .exitOverride();

process.on("exit", () => {
  killChildren();
  removeScratch();
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => {
    clearProgress();
    process.exit(128 + constants.signals[signal]);
  });
}
process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // A closed pipe only means that the reader has seen enough.
  if (code !== "EPIPE") fail(`Cannot write the report: ${message}`);
});

async function main(words: string[]): Promise<void> {
  const cut = words.includes("--") ? words.indexOf("--") : words.length;
  const argv = cut < words.length ? words.slice(cut + 1) : undefined;
  const flags = program.parse(words.slice(0, cut), { from: "user" }).opts<Flags>();
  const { report, exitCode } = flags.list
    ? list(flags)
    : await withProgress(check(program.args, argv, flags));
  process.exitCode = exitCode;
  process.stdout.write(`${report}\n`);
}

main(process.argv.slice(2)).catch((error: Error) => {
  if (!(error instanceof CommanderError)) fail(error.message);
  else if (error.exitCode !== 0) process.exitCode = EXIT.notRun;
});
