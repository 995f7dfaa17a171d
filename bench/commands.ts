import { strictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { writeColumns } from "../apps/cli/src/records/columns.js";
import type { Game } from "../packages/core/dist/esm/index.js";
import { type Comparison, race } from "./measure.js";
import { inTemporaryFolder, node, output } from "./processes.js";

const TENPIN = "apps/cli/dist/tenpin.cjs";

export function benchCommands(games: Game[]): Comparison[] {
  return [benchStartUp(), ...inTemporaryFolder((folder) => benchStats(folder, games))];
}

function benchStartUp(): Comparison {
  const { bare, score } = race(41, {
    bare: () => node("-e", "0"),
    score: () => strictEqual(node(TENPIN, "score", "X 7/ 9- X -8 8/ -6 X X X81"), "167\n"),
  });
  return {
    work: "tenpin score LINE",
    beside: "node -e 0",
    ratio: score / bare,
    target: "at most 2x",
  };
}

/** A million games by 500 bowlers, three each a day. One in five is known only by its total. */
function writeLeague(file: string, games: Game[]): void {
  for (let written = 0; written < 1_000_000; written += games.length) {
    const rows = games.map((game, index) => {
      const at = written + index;
      const date = new Date(Date.UTC(2020, 0, 1 + at / 1500)).toISOString().slice(0, 10);
      const name = `Bowler ${Math.floor(at / 3) % 500}`;
      return `${writeColumns({ name, date, game: at % 5 ? game : game.total }).join("\t")}\n`;
    });
    appendFileSync(file, rows.join(""));
  }
}

function benchStats(folder: string, games: Game[]): Comparison[] {
  const file = join(folder, "bowler.txt");
  writeLeague(file, games);

  // mawk is the fastest common awk, and so the hardest to keep up with.
  const awk = spawnSync("mawk", ["BEGIN {}"]).status === 0 ? "mawk" : "awk";
  const leader = (script: string) =>
    output([awk, "-f", `apps/cli/awk/${script}.awk`, file]).split("\t")[0];
  const leaders = new Set<string>();
  const times = race(5, {
    awk: () => leaders.add([leader("most-strikes"), leader("best-average")].join()),
    stats() {
      const { mostStrikes, bestAverage } = JSON.parse(
        node(TENPIN, "stats", "--json", "--file", file),
      );
      leaders.add([mostStrikes[0], bestAverage[0]].join());
    },
  });
  strictEqual(leaders.size, 1);

  const reportPeak =
    "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";
  const kilobytes = node("--import", reportPeak, TENPIN, "stats", "--file", file)
    .trim()
    .split("\n")
    .at(-1);
  const work = "tenpin stats on a million games";
  return [
    {
      work,
      beside: `both scripts in ${awk}`,
      ratio: times.stats / times.awk,
      target: "at most 2.5x",
    },
    {
      work,
      beside: "(peak memory)",
      ratio: Number(kilobytes) / 1024,
      unit: " MB",
      target: "under 400 MB",
    },
  ];
}
