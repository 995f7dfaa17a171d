import { readFileSync } from "node:fs";
import { type Answer, got } from "../../games/answer.js";
import { type Call, describe } from "../../solutions/call.js";
import type { Project } from "../../solutions/project.js";
import { merged } from "./doubt.js";
import { OPEN, type Trials } from "./trials.js";
import { labelOf, type Wishes } from "./wishes.js";

const MOST_SHOWN = 5;

/** Says what was tried, and what came back. */
export async function explainNoCall(
  path: string,
  project: Project,
  tried: readonly Call[],
  wishes: Wishes,
  trials: Trials,
): Promise<string> {
  const unloaded = project.unloaded.slice(0, MOST_SHOWN).map((cause) => `Cannot load ${cause}`);
  if (project.codes.length === 0) return unloaded.join("\n");

  const distinct = merged(tried);
  const labels = [...new Set(distinct.map(labelOf))].slice(0, 2 * MOST_SHOWN);
  const lines: string[] = [];
  for (const call of distinct.slice(0, MOST_SHOWN)) {
    const answers = await trials.answers(call);
    const answer = answers.find(({ kind }) => kind !== "exception") ?? (answers[0] as Answer);
    const file = project.codes.length > 1 ? `${call.code.name}: ` : "";
    lines.push(`  ${file}${describe(call)} gave ${got(answer)}`);
  }

  const advice =
    labels.length > 0
      ? `Name the ball method with --roll, or what gives the score with --function: ${labels.join(", ")}`
      : "";
  return [
    ...unloaded,
    headline(path, project, wishes, lines.length > 0),
    ...lines,
    advice,
    "A call makes a game (from nothing, the game or a name), gives it each ball or the whole game, and reads the score. For any other kind, add a function that does so.",
  ]
    .filter(Boolean)
    .join("\n");
}

function headline(path: string, { codes }: Project, wishes: Wishes, anyTried: boolean): string {
  const wanted = [wishes.function, wishes.roll].filter((name) => name !== undefined);
  const words = new Set(
    codes.flatMap(({ part }) => readFileSync(part.file, "utf8").split(/[^\p{L}\d_$]+/u)),
  );
  const absent = wanted.find((name) => !words.has(name.split(".").at(-1) as string));
  const outcome = anyTried ? ` For a game of open frames worth ${OPEN.total}:` : "";
  if (absent !== undefined) return `${path} has no ${absent} that can be called.${outcome}`;
  if (wanted.length > 0) {
    return `${wanted.join(" and ")} in ${path} cannot be used like that: it may need other arguments, or not be exported.${outcome}`;
  }
  return `Cannot tell how to call the solution in ${path}, so it was not judged.${outcome}`;
}
