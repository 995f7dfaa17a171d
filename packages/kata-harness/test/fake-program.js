// A program in memory and on a clock of its own, so no test waits for it.
import { score } from "@tenpin/core";
import { withoutHaste } from "../src/check/haste.js";
import { provedOutcome } from "../src/check/proved.js";
import { Clock } from "../src/process/clock.js";
import { toReport } from "../src/reporters/json.js";
import { pretty } from "../src/reporters/pretty.js";
import { perGameSolution } from "../src/solutions/per-game.js";
import { streamSolution } from "../src/solutions/stream.js";
import { FakeMachine } from "./fake-machine.js";
import { BY_BALLS, compile, withMistake } from "./solutions.js";

export const FOR_EVER = Symbol("it never answers");

export const isPins = (line) => line.split(" ").every((pins) => /^(\d|10)$/.test(pins));
export const crash = (message) => {
  throw new Error(message);
};
/** A right program, but for what it does on meeting some marks. */
export function meeting(marks, action, otherwise = score) {
  return (line) => (line.includes(marks) ? action() : otherwise(line));
}
export const lenient = compile(withMistake(BY_BALLS, "Number(mark)", "Number(mark) || 0"));
/** The same, for one that knows the kata's signs alone, and takes any other for a miss. */
export const leniently = (marks, action) => meeting(marks, action, lenient);
export const DEATHS = [
  ["never ends", () => FOR_EVER, "timed out"],
  ["crashes", () => crash("exit code 3"), "exit code 3"],
];

/**
 * Checks a program that prints `answer(line, index)` for each line. To throw is to crash.
 * - forEach: it is run for each game, and not given them on stdin
 * - cores: how many its machine has
 * - startsIn: the milliseconds before it reads anything, with its cores to itself
 * - needsCores: how many cores it keeps busy, if more than one
 * - hidesReads: it opens /dev/stdin, so nothing shows that it has read
 * - isStuck: it never gets that far
 * - timeFor: the milliseconds that it takes over a line
 * - banner: what it prints at once
 * - ifEmpty: its answer if it is given no line
 * - splits: it takes what follows the last line break for one more line
 * - farewell: what it prints last
 * - buffers: it prints nothing until its input has ended
 * - atEnd: a crash that comes at the end of its input, or a function from the input to any such crash; or FOR_EVER
 * - fits: how many lines get out before that crash
 */
export async function checkProgram(program, plan) {
  const { answer = (line) => score(line), timeFor = () => 0, fits, cores = 1 } = program;
  const { forEach, isStuck, banner, ifEmpty, splits, farewell, buffers, atEnd } = program;
  const waits = [];
  let starts = 0;
  const machine = new FakeMachine(cores);

  function run([, game], { stdin = `${game}\n`, allow }) {
    starts++;
    return machine.run(
      (slowness) => behave(stdin, allow, (program.startsIn ?? 0) * slowness),
      program.needsCores,
    );
  }

  function behave(stdin, allow, startsIn) {
    const printed = [];
    let hasRead = false;
    let slowest = 0;
    const ending = (death, lines = printed, lasts = startsIn, longestWait = startsIn + slowest) => {
      const output = lines.map((line) => `${line}\n`).join("");
      return { lasts, result: { output, stderr: "", longestWait, hasRead, death } };
    };
    const timeOut = () => {
      waits.push(limit);
      const shown = buffers ? [] : printed;
      const waited = shown.length > Number(Boolean(banner)) ? startsIn : 0;
      return ending({ kind: "hang", text: "timed out" }, shown, waited + limit, waited);
    };
    let limit = allow(0);
    function print(line) {
      printed.push(line);
      if (!buffers) limit = allow(printed.length) ?? limit;
    }

    if (banner) print(banner);
    if (isStuck || startsIn > limit) return timeOut();
    hasRead = stdin !== "" && !forEach && !program.hidesReads;
    if (ifEmpty === FOR_EVER && !stdin) return timeOut();
    if (ifEmpty && !stdin) print(ifEmpty);
    try {
      const lines = stdin.split("\n").slice(0, splits ? undefined : -1);
      for (const [at, line] of lines.entries()) {
        const text = answer(line, at);
        if (text === FOR_EVER || timeFor(line) > limit) return timeOut();
        slowest = Math.max(slowest, timeFor(line));
        if (text !== undefined) print(text);
      }
    } catch ({ message }) {
      return ending({ kind: "crash", text: message }, buffers ? [] : printed);
    }
    if (farewell) print(farewell);
    const text = typeof atEnd === "function" ? atEnd(stdin) : atEnd;
    if (text === FOR_EVER) return timeOut();
    return text ? ending({ kind: "crash", text }, printed.slice(0, fits)) : ending();
  }

  const solution = forEach
    ? perGameSolution({ argv: ["fake", "{}"] }, () => {}, run)
    : streamSolution({ argv: ["fake"] }, run);
  let startsToSpell;
  async function spellingAmong(...args) {
    const found = await solution.spellingAmong(...args);
    startsToSpell = starts;
    return found;
  }

  const outcome = await machine.host(() =>
    withoutHaste(new Clock(5000), (clock) =>
      provedOutcome({ ...solution, spellingAmong }, { ...plan }, clock),
    ),
  );
  return {
    ...toReport(outcome),
    text: await pretty.one(outcome, { colour: false }),
    outcome,
    time: machine.now,
    waits,
    starts,
    startsToSpell,
  };
}
