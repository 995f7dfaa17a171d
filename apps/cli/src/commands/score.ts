import { once } from "node:events";
import { type ParseOptions, type Problem, parse, score } from "@tenpin/core";
import { WRONG_INPUT } from "../terminal/failure.js";
import { print, toJson, warn } from "../terminal/output.js";
import { nextBall } from "../terminal/wording.js";
import { pointAt } from "./legal-game.js";

interface Options extends ParseOptions {
  readonly json?: boolean;
}

export async function scoreLine(line: string, options: Options): Promise<void> {
  const { answer, problem } = answerFor(line, options);
  if (problem) warn(pointAt(line, problem, options));
  if (!problem || options.json) await print(answer);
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
      const { answer, problem } = answerFor(line, options);
      if (problem) {
        // On a terminal, the answers so far should stand above this complaint.
        if (answers.length > 0) await print(answers.splice(0).join("\n"));
        warn(`Line ${number}: ${pointAt(line, problem, options)}`);
      }
      answers.push(answer);
    }
    if (answers.length > 0) await print(answers.join("\n"));
    if (process.stderr.writableNeedDrain) await once(process.stderr, "drain");
  }
}

/** One line of output for a game. Any game without a final score makes the exit code 1. */
function answerFor(input: string, options: Options): { answer: string; problem?: Problem } {
  if (!options.json) {
    try {
      return { answer: String(score(input, options)) };
    } catch {
      // The parse below tells an unfinished game from an illegal one.
    }
  }
  const { game, problem } = parse(input, options);
  if (problem || !game.finished) process.exitCode = WRONG_INPUT;
  if (problem) {
    const kept = problem.code === "too-long" ? input.slice(0, problem.start) : input;
    const answer = options.json ? toJson({ input: kept, score: null, problem }) : "invalid";
    return { answer, problem };
  }
  if (!options.json) return { answer: `${game.total} so far; next is ${nextBall(game)}` };
  return { answer: toJson({ input, score: game.finished ? game.total : null, ...game }) };
}
