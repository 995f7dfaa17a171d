// A run with no whole game is unfinished or has a slip. It is read from end to end, so that no part
// of it is scored. Only a label, a total and the dash before a remark are left out.
import { parse } from "@tenpin/core";
import { isByBall } from "../reading.js";
import { isBall, isDash } from "../scan.js";
import { lineAfter, lineBefore, type Passage, readWords } from "./passage.js";
import { type Run, standsApart, textsOf } from "./run.js";

export function ballsOf(run: Run, passage: Passage): Run {
  return withoutDash(withoutTotal(withoutLabel(run, passage), passage), passage);
}

function withoutLabel(run: Run, passage: Passage): Run {
  const [first] = run;
  const isLabel = first?.kind === "label" && lineBefore(passage, first)[0]?.text !== ":";
  return isLabel ? run.slice(1) : run;
}

export function withoutTotal(run: Run, passage: Passage): Run {
  const [words, last] = [run.slice(0, -1), run.at(-1)];
  if (words.length === 0 || last?.kind !== "number") return run;
  const { problem, agrees, values } = readWords(words, passage);
  // What is illegal without the number gets no score either way.
  if (problem) return Number(last.text) > (isByBall(values) ? 10 : 99) ? words : run;
  const couldBeNext = isBall(last.text) || (!isByBall(values) && isOpenFrame(last.text));
  return agrees && (standsApart(last, words) || !couldBeNext) ? words : run;
}

function isOpenFrame(text: string): boolean {
  const { game, problem } = parse(text);
  return !problem && game.frames.length === 1 && game.frames[0]?.kind === "open";
}

function withoutDash(run: Run, passage: Passage): Run {
  const last = run.at(-1);
  if (!last || !isDash(last.text) || last.gap.length > 0 || isByBall(textsOf(run))) return run;
  const next = lineAfter(passage, last)[0];
  return next?.kind === "word" || next?.kind === "number" ? run.slice(0, -1) : run;
}
