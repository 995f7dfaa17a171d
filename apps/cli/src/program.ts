import { Command, CommanderError, Option } from "commander";
import { printable } from "tenpin-text/printable";
import { version } from "../package.json";
import * as values from "./commands/flag-values.js";
import { joinLine, LineCommand } from "./commands/line-command.js";
import { CANNOT_RUN, Failure } from "./terminal/failure.js";
import { warn } from "./terminal/output.js";

const program = new Command("tenpin")
  .description("Score ten-pin bowling, keep the games, and rank the bowlers.")
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError("Add --help for the usage and examples.")
  .configureOutput({ outputError: (text, write) => write(text.replace(/.+/g, printable)) });

const FILE = ["--file <path>", "where games are kept (default: bowler.txt)"] as const;
const firstExamples: string[] = [];
const help = (examples: string[]): string =>
  `\nExamples:\n${examples.map((e) => `  ${e}`).join("\n")}`;

function define(
  command: Command,
  description: string,
  ...examples: [string, ...string[]]
): Command {
  firstExamples.push(examples[0]);
  program.addCommand(command.copyInheritedSettings(program));
  return command.description(description).addHelpText("after", help(examples));
}

/** Gives a command the ways to choose among saved games. */
function choosingGames(command: Command): Command {
  return command
    .argument("[name]", "only this bowler's games")
    .option("--since <YYYY-MM-DD>", "only games on or after this day", values.day)
    .option("--until <YYYY-MM-DD>", "only games on or before this day", values.day)
    .option("--last <n>", "only each bowler's latest games", values.countFrom(1));
}

// Each action imports its command when it runs, which keeps start-up short.
define(
  new LineCommand("score"),
  "print the score of a line, or of each line on stdin",
  'tenpin score "X 7/ 9- X -8 8/ -6 X X X81"',
  "tenpin score --json < games.txt",
)
  .argument("[line...]", "a game, in quotes or as separate words")
  .option("--json", "print an object for each game")
  .action(async (words, options) => {
    const { scoreLine, scoreStdin } = await import("./commands/score.js");
    await (words.length > 0 ? scoreLine(joinLine(words), options) : scoreStdin(options));
  });

define(new LineCommand("card"), "print a game's score card", 'tenpin card "X 7/ 9-" --name Ann')
  .argument("<line...>", "a game, finished or not")
  .option("--name <name>", "the bowler's name")
  .action(async (words, options) => {
    await (await import("./commands/card.js")).card(joinLine(words), options);
  });

define(
  new Command("play"),
  "keep score for a lane, ball by ball, and save the games",
  "tenpin play Ann Bo Cy",
  "tenpin play Ann Bo --games 3",
  "tenpin play --continue",
  'tenpin play Ann Bo --resume "X 7/" --resume "9- 8"',
)
  .argument("[names...]", "up to eight bowlers, in order; one is asked for if left out")
  .option("--games <n>", "play a series; each game is saved as it ends", values.countFrom(1))
  .addOption(new Option("--continue", "carry on the newest unsaved lane").conflicts("resume"))
  .option("--resume <line>", "carry on from these balls; give one for each bowler", values.each)
  .option("--plain", "type each ball on a line, with no menu")
  .option(...FILE)
  .addHelpText(
    "after",
    '\nIn a game, type a ball, "u" to undo, "edit Bo 2 7/", "join Di" or "leave Cy".',
  )
  .action(async (names, options) => {
    await (await import("./commands/play.js")).play(names, options);
  });

define(
  new LineCommand("add"),
  "save a finished game",
  'tenpin add Ann "X 7/ 9- X -8 8/ -6 X X X81"',
  'tenpin add "Bo Ek" XXXXXXXXXXXX --date 2026-03-14',
  "tenpin add Cy --total 187,201,164",
)
  .argument("<name>", "the bowler's name")
  .argument("[line...]", "the game, in any notation")
  .option("--total <scores>", "games known only by their scores", values.totals)
  .option("--date <YYYY-MM-DD>", "when it was bowled (default: today)", values.day)
  .option(...FILE)
  .action(async (name, words, options) => {
    const line = words.length > 0 ? joinLine(words) : undefined;
    await (await import("./commands/add.js")).add(name, line, options);
  });

define(
  choosingGames(new Command("history")),
  "list the saved games",
  "tenpin history Ann --last 9",
  "tenpin history --json",
)
  .option("--json", "print JSON")
  .option(...FILE)
  .action(async (name, options) => {
    await (await import("./commands/history.js")).history({ ...options, name });
  });

define(
  choosingGames(new Command("stats")),
  "rank the bowlers, or show one bowler's figures",
  "tenpin stats",
  "tenpin stats Ann --last 9",
  "tenpin stats --since 2026-09-01 --min-games 12 --handicap 90/220",
)
  .option("--min-games <n>", "the games needed to have the best average", values.countFrom(0))
  .option("--handicap <percent/base>", "add handicaps, such as 90/220", values.handicap)
  .option("--json", "print JSON")
  .option(...FILE)
  .action(async (name, options) => {
    await (await import("./commands/stats.js")).stats({ ...options, name });
  });

program.addHelpText("after", help(firstExamples));

/** Runs one command, and sets the exit code. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : CANNOT_RUN;
    } else {
      warn((error as Error).message);
      process.exitCode = error instanceof Failure ? error.exitCode : CANNOT_RUN;
    }
  }
}
