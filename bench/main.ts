import { benchCommands } from "./commands.js";
import { countFalseAlarms } from "./false-alarms.js";
import { variedGames } from "./games.js";
import { benchHover } from "./hover.js";
import { benchScoring } from "./scoring.js";

if (process.argv[2] === "false-alarms") {
  countFalseAlarms(process.argv[3] ?? "node_modules/.pnpm");
} else {
  const games = variedGames(100_000);
  for (const bench of [benchScoring, benchHover, benchCommands]) {
    for (const { work, beside, ratio, target, unit = "x" } of bench(games)) {
      const figure = `${ratio.toFixed(ratio < 10 ? 2 : 0)}${unit}`;
      console.log(
        `${work.padEnd(32)} ${figure.padStart(6)}  ${beside.padEnd(24)} target: ${target}`,
      );
    }
  }
}
