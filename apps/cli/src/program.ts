import { Command } from "commander";
import { version } from "../package.json";
import { joinLine, LineCommand } from "./commands/line-command.js";
import { printable } from "./terminal/output.js";

export const program = new Command("tenpin")
  .description("Score ten-pin bowling, keep the games, and rank the bowlers.")
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError("Add --help for the usage and examples.")
  .configureOutput({ outputError: (text, write) => write(text.replace(/.+/g, printable)) });

const FILE = ["--file <path>", "where games are kept (default: bowler.txt)"] as const;
const firstExamples: string[] = [];
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const help = (examples: string[]): string =>
  `\nExamples:\n${examples.map((e) => `  ${e}`).join("\n")}`;

function add(command: Command, description: string, ...examples: [string, ...string[]]): Command {
  firstExamples.push(examples[0]);
  program.addCommand(command.copyInheritedSettings(program));
  return command.description(description).addHelpText("after", help(examples));
}

// Each action imports its command when it runs, which keeps start-up short.
add(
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

add(new LineCommand("card"), "print a game's score card", 'tenpin card "X 7/ 9-" --name Ann')
  .argument("<line...>", "a game, finished or not")
  .option("--name <name>", "the bowler's name")
  .action(async (words, options) => {
    await (await import("./commands/card.js")).card(joinLine(words), options);
  });

add(
  new Command("play"),
  "keep score for a lane, ball by ball, and save the games",
  "tenpin play Ann Bo Cy",
  'tenpin play Ann Bo --resume "X 7/" --resume "9- 8"',
)
  .argument("[names...]", "up to eight bowlers, in order; one is asked for if left out")
  .option("--resume <line>", "carry on from these balls; give one for each bowler", collect)
  .option("--plain", "type each ball on a line, with no menu")
  .option(...FILE)
  .action(async (names, options) => {
    await (await import("./commands/play.js")).play(names, options);
  });

add(
  new LineCommand("add"),
  "save a finished game",
  'tenpin add Ann "X 7/ 9- X -8 8/ -6 X X X81"',
  'tenpin add "Bo Ek" XXXXXXXXXXXX --date 2026-03-14',
)
  .argument("<name>", "the bowler's name")
  .argument("<line...>", "the game, in any notation")
  .option("--date <YYYY-MM-DD>", "when it was bowled (default: today)")
  .option(...FILE)
  .action(async (name, words, options) => {
    await (await import("./commands/add.js")).add(name, joinLine(words), options);
  });

add(new Command("history"), "list the saved games", "tenpin history Ann", "tenpin history --json")
  .argument("[name]", "only this bowler's games")
  .option("--json", "print JSON")
  .option(...FILE)
  .action(async (name, options) => {
    await (await import("./commands/history.js")).history(name, options);
  });

add(new Command("stats"), "rank the bowlers", "tenpin stats", "tenpin stats --file league.csv")
  .option("--json", "print JSON")
  .option(...FILE)
  .action(async (options) => {
    await (await import("./commands/stats.js")).stats(options);
  });

program.addHelpText("after", help(firstExamples));
