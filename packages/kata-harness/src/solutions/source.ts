import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Answer } from "../games/answer.js";
import { isRolls, SPELLINGS } from "../games/spellings.js";
import type { Reply, Request } from "../languages/protocol.js";
import { chooseTarget } from "../languages/target.js";
import { crash, runChild } from "../process/child.js";
import { padUnasked, type Solution, shouldStop } from "./solution.js";

/** Loading may have TypeScript to compile, so even a short time-out leaves it this long. */
const LOADING_MS = 10_000;
const worker = (name: string) => fileURLToPath(new URL(`workers/${name}`, import.meta.url));

const LANGUAGES = [
  { extensions: /^\.[cm]?[jt]s$/, argv: [process.execPath, worker("javascript.js")] },
  {
    extensions: /^\.py$/,
    argv: [process.platform === "win32" ? "python" : "python3", "-B", worker("python.py")],
  },
];

/** A function or class in a source file, which a worker process loads and calls. */
export async function fileSolution(
  file: string,
  timeout: number,
  wanted?: string,
): Promise<Solution> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new Error(`Cannot load ${file}: ${stats ? "it is not a" : "there is no such"} file.`);
  const language = LANGUAGES.find(({ extensions }) => extensions.test(extname(file)));
  if (!language) {
    throw new Error(
      `Cannot load ${file}: it is not Python, JavaScript or TypeScript. Run any other program like this: tenpin-kata -- PROGRAM`,
    );
  }

  const work = async (request: Omit<Request, "file">, limit: () => number) => {
    const run = await runChild(language.argv, {
      stdin: JSON.stringify({ file: resolve(file), ...request }),
      channel: 3,
      allow: (lines) => (lines === 0 ? Math.max(timeout, LOADING_MS) : limit()),
    });
    const failure = run.failure ?? crash("it exited without an answer", run.stderr);
    const lines = run.output.split("\n").slice(0, -1);
    const [reply, ...answers] = lines.map((line) => JSON.parse(line)) as [Reply?, ...Answer[]];
    if (!reply || "error" in reply)
      throw new Error(`Cannot load ${file}: ${reply?.error ?? failure.text}`);
    return { members: reply.members, answers, failure };
  };

  const { members } = await work({ target: null, games: [] }, () => LOADING_MS);
  const target = chooseTarget(file, members, wanted);
  const takesGame = target.toConstructor || target.toMethod;
  return {
    spellings: SPELLINGS.filter((spelling) => (isRolls(spelling) ? target.roller : takesGame)),
    cheap: true,
    async ask(questions, limits) {
      const games = questions.map(({ spelling, input }) => ({ input, byBall: isRolls(spelling) }));
      const answers: Answer[] = [];
      while (answers.length < games.length && !shouldStop(answers, limits)) {
        const run = await work(
          { target, games: games.slice(answers.length) },
          () => limits.clock.limit,
        );
        // A worker answers game by game, so it stopped at the first one that has no answer.
        if (answers.push(...run.answers) < games.length) answers.push(run.failure);
        if (run.failure.kind === "hang") limits.clock.sawHang();
      }
      return padUnasked(answers, questions);
    },
  };
}
