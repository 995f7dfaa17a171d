// `npm run bench -- [NAME...]` runs some of the benchmarks, or all.
import { benchCommands } from "./commands.js";
import { countFalseAlarms } from "./false-alarms.js";
import { variedGames } from "./games.js";
import { benchHover } from "./hover.js";
import { benchKata } from "./kata.js";
import type { Comparison } from "./measure.js";
import { benchScoring } from "./scoring.js";

const GAMES = 100_000;
const BENCHMARKS: Record<string, () => Comparison[] | Promise<Comparison[]>> = {
  core: () => benchScoring(variedGames(GAMES)),
  hover: benchHover,
  cli: () => benchCommands(variedGames(GAMES)),
  kata: benchKata,
};

const names = process.argv.slice(2);
if (names[0] === "false-alarms") {
  countFalseAlarms(names[1] ?? "node_modules/.pnpm");
} else {
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
    const bench = BENCHMARKS[name];
    if (!bench) throw new Error(`The benchmarks are ${Object.keys(BENCHMARKS).join(", ")}.`);
    for (const { work, beside, ratio, target, unit = "x" } of await bench()) {
      const figure = `${ratio.toFixed(ratio < 20 ? 2 : 0)}${unit}`;
      console.log(
        `${work.padEnd(52)} ${figure.padStart(6)}  ${beside.padEnd(24)} target: ${target}`,
      );
    }
  }
}
