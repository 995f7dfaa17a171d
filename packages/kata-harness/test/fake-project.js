// A project in memory, so that the search is tested by plain calls.
import { describe } from "../src/calls/describe.js";
import { evaluate } from "../src/languages/javascript/evaluate.js";
import { JAVASCRIPT } from "../src/languages/javascript/javascript.js";
import { exportsOf } from "../src/languages/javascript/members.js";
import { filledIn, targetsOf } from "../src/languages/protocol.js";
import { readSource } from "../src/languages/source.js";
import { Clock } from "../src/process/clock.js";
import { search } from "../src/search/search.js";

const FOR_EVER = "it would never end";

/** Stands for an endless loop. */
export function hang() {
  throw new Error(FOR_EVER);
}

/** A file with the kata's class, whose score is what `scoreOf` makes of its balls. */
export function gameScoredBy(scoreOf) {
  return () => {
    class Game {
      balls = [];
      roll(pins) {
        this.balls.push(pins);
      }
      score() {
        return scoreOf(this.balls);
      }
    }
    return { Game };
  };
}

/**
 * Searches some files. Each is a function whose body is the file's code, and which returns its
 * exports; or else the text of a test. Gives the calls that are picked, or the doubt.
 */
export async function searchIn(files, wishes = {}) {
  let hangs = 0;
  const runner = {
    failedLoads: 0,
    async carryOut(call, errands) {
      const targets = targetsOf(call);
      const replies = [];
      for (const { want, input } of errands) {
        const loaded = targets.map((name) => exportsOf(files[name]()));
        const reply = await evaluate(want, filledIn(call, input, targets), loaded);
        if (reply.answer.text?.includes(FOR_EVER)) {
          hangs++;
          return [...replies, { members: [], answer: { kind: "hang", text: FOR_EVER } }];
        }
        replies.push(reply);
      }
      return replies;
    },
  };
  const bodyOf = (file) => String(file).replace(/^[^{]*\{|\n\s*return \{[^}]*\};\s*\}$/g, "");
  const read = (kind, textOf) =>
    Object.entries(files)
      .filter(([, file]) => typeof file === kind)
      .map(([name, file]) => readSource(`/kata/${name}`, JAVASCRIPT, textOf(file)));
  const sources = read("function", bodyOf);
  const codes = sources.map((source) => {
    const target = source.path.replace("/kata/", "");
    return { source, runner, part: { file: source.path, target } };
  });

  const project = { codes, sources, tests: read("string", String), scripts: [] };
  const { picks, others, doubt } = await search(project, wishes, new Clock(1000));
  const called = ({ call, fit }) => describe(call, fit.spelling.type, JAVASCRIPT.printer);
  return {
    called: picks.map(called),
    file: picks[0]?.code.part.target,
    spelling: picks[0]?.fit.spelling.name,
    others: others.map(called),
    doubt,
    hangs,
  };
}
