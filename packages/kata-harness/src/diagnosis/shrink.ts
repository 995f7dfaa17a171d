import type { Game } from "@tenpin/core";
import { type Answer, UNASKED } from "../games/answer.js";
import { simplifier } from "./simpler.js";

/** A legal game, and the answer that is not its score. */
export interface Failure {
  readonly game: Game;
  readonly answer: Answer;
}

export function isFailure({ game, answer }: Failure): boolean {
  return answer.kind === "number" ? answer.value !== game.total : answer.kind !== "unasked";
}

export function symptomOf({ kind }: Answer): "wrong" | "throws" | "hangs" {
  if (kind === "hang") return "hangs";
  return kind === "exception" || kind === "crash" ? "throws" : "wrong";
}

interface Search {
  readonly best: Failure;
  /** The simpler games to be asked next. */
  readonly offer: readonly Game[];
  readonly later: Iterator<Game[]>;
}

/**
 * Makes each failing game as simple as it can be while it still fails. They shrink side by side, so
 * that one run of the solution serves them all; each offers it as many games as their stride allows.
 */
export async function shrink(
  failures: readonly Failure[],
  ask: (games: readonly Game[]) => Promise<Answer[]>,
  strideOf: (game: Game) => number,
): Promise<Failure[]> {
  const simplerThan = simplifier();
  const known = new Map<Game, Answer>();
  const searchFrom = (best: Failure): Search => {
    const later = offersOf(simplerThan(best.game), strideOf);
    return { best, later, offer: nextOf(later) };
  };
  let searches = failures.map(searchFrom);
  while (searches.some(({ offer }) => offer.length > 0)) {
    const offered = new Set(searches.flatMap(({ offer }) => offer));
    const fresh = [...offered].filter((game) => !known.has(game));
    const answers = fresh.length > 0 ? await ask(fresh) : [];
    for (const [index, answer] of answers.entries()) {
      if (answer.kind !== "unasked") known.set(fresh[index] as Game, answer);
    }

    searches = searches.map((search) => {
      const better = search.offer
        .map((game) => ({ game, answer: known.get(game) ?? UNASKED }))
        .find((each) => stillFails(each, search.best));
      return better ? searchFrom(better) : { ...search, offer: nextOf(search.later) };
    });
  }
  return searches.map(({ best }) => best);
}

/** A wrong total may come down to a throw, and is then taken for the same mistake. */
function stillFails(simpler: Failure, before: Failure): boolean {
  const [now, was] = [simpler, before].map(({ answer }) => symptomOf(answer));
  return isFailure(simpler) && (now === was || (was === "wrong" && now === "throws"));
}

/** The games keep their order, and none is in an offer that is longer than its stride. */
function* offersOf(games: Iterable<Game>, strideOf: (game: Game) => number): Generator<Game[]> {
  let offer: Game[] = [];
  let room = Infinity;
  for (const game of games) {
    const stride = strideOf(game);
    if (offer.length >= Math.min(room, stride)) {
      yield offer;
      [offer, room] = [[], Infinity];
    }
    offer.push(game);
    room = Math.min(room, stride);
  }
  yield offer;
}

function nextOf(offers: Iterator<Game[]>): Game[] {
  return offers.next().value ?? [];
}
