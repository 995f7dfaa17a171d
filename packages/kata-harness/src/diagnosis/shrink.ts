import { format, type Game } from "@tenpin/core";
import type { Answer } from "../games/answer.js";
import { simplerGames } from "./simpler.js";

export interface Failure {
  readonly game: Game;
  readonly answer: Answer;
}

export function isFailure({ game, answer }: Failure): boolean {
  return answer.kind === "number" ? answer.value !== game.total : answer.kind !== "unasked";
}

/**
 * Makes each failing game as simple as it can be while it still fails. They shrink side by side, so
 * that one run of the solution serves them all; each offers `stride` simpler games to a run.
 */
export async function shrink(
  failures: readonly Failure[],
  ask: (games: Game[]) => Promise<Answer[]>,
  stride: number,
): Promise<Failure[]> {
  const known = new Map<string, Answer>();
  const searches = failures.map((best) => ({ best, untried: simplerGames(best.game) }));
  while (searches.some(({ untried }) => untried.length > 0)) {
    const offered = searches.flatMap(({ untried }) => untried.slice(0, stride));
    const fresh = [...new Map(offered.map((game) => [format(game), game]))].filter(
      ([line]) => !known.has(line),
    );
    const answers = await ask(fresh.map(([, game]) => game));
    for (const [index, [line]] of fresh.entries()) known.set(line, answers[index] as Answer);

    for (const search of searches) {
      const tried = search.untried.splice(0, stride);
      const better = tried
        .map((game) => ({ game, answer: known.get(format(game)) as Answer }))
        .find(isFailure);
      if (better) Object.assign(search, { best: better, untried: simplerGames(better.game) });
    }
  }
  return searches.map(({ best }) => best);
}
