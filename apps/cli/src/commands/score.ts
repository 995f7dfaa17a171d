import { once } from "node:events";
import { type ParseOptions, parse, score } from "@tenpin/core";
import { WRONG_INPUT } from "../terminal/failure.js";
import { print, toJson, warn } from "../terminal/output.js";
import { nextBall } from "../terminal/wording.js";
import { doubtAbout, pointAt } from "./legal-game.js";

interface Options extends ParseOptions {
  readonly json?: boolean;
}

interface Result {
  /** One line of output. */
  readonly answer: string;
  readonly isIllegal?: boolean;
  /** A fault or a doubt, for stderr. */
  readonly remark?: string | undefined;
}

export async function scoreLine(line: string, options: Options): Promise<void> {
  const { answer, isIllegal, remark } = resultFor(line, options);
  if (remark) warn(remark);
  if (!isIllegal || options.json) await print(answer);
}

export async function scoreStdin(options: Options): Promise<void> {
  if (process.stdin.isTTY) warn("Type a game on each line. Ctrl-D ends.");
  // Loaded here, since a line that is given as an argument needs no decoding.
  const { LONGEST_LINE, streamLines } = await import("../terminal/lines.js");
  let number = 0;
  for await (const lines of streamLines(process.stdin)) {
    const answers: string[] = [];
    for (const line of lines) {
      number++;
      if (line.length <= LONGEST_LINE && line.trim() === "") continue;
      const { answer, remark } = resultFor(line, options);
      if (remark) {
        // On a terminal, the answers so far should stand above this remark.
        if (answers.length > 0) await print(answers.splice(0).join("\n"));
        warn(`Line ${number}: ${remark}`);
      }
      answers.push(answer);
    }
    if (answers.length > 0) await print(answers.join("\n"));
    if (process.stderr.writableNeedDrain) await once(process.stderr, "drain");
  }
}

/** Any game without a final score makes the exit code 1. */
function resultFor(input: string, options: Options): Result {
  if (!options.json && !input.includes("10")) {
    try {
      return { answer: String(score(input, options)) };
    } catch {
      // The parse below tells an unfinished game from an illegal one.
    }
  }
  const parsed = parse(input, options);
  const { game, problem } = parsed;
  if (problem || !game.finished) process.exitCode = WRONG_INPUT;
  if (problem) {
    const kept = problem.code === "too-long" ? input.slice(0, problem.start) : input;
    const answer = options.json ? toJson({ input: kept, score: null, problem }) : "invalid";
    return { answer, isIllegal: true, remark: pointAt(input, problem, options) };
  }
  const remark = doubtAbout(input, parsed, options);
  const final = game.finished ? game.total : null;
  if (options.json) return { answer: toJson({ input, score: final, ...game }), remark };
  return { answer: String(final ?? `${game.total} so far; next is ${nextBall(game)}`), remark };
}
