import { type Game, newGame, roll } from "../packages/core/dist/esm/index.js";

/** The same varied games on every run, from beginners' to professionals'. */
export function variedGames(count: number): Game[] {
  let seed = 300;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  return Array.from({ length: count }, () => {
    const skill = random() * 0.7;
    let game = newGame();
    while (game.next) {
      const { standing } = game.next;
      game = roll(game, random() < skill ? standing : Math.floor(random() * (standing + 1)));
    }
    return game;
  });
}
