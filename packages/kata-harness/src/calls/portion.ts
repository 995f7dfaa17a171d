// Some code takes ten frames in one way, and the extra balls of the tenth in another.

/** Ten frames, and then a list of the extra balls if there are any. */
type Frames = readonly (readonly number[])[];

const FRAMES = 10;
const extraBalls = (game: Frames): number[] => game.slice(FRAMES).flat();

/** The items of a game that a step may be taken for, under the words that describe them. */
export const PORTIONS = {
  "each frame": (game) => game.slice(0, FRAMES),
  "the extra balls": (game) => game.slice(FRAMES),
  "each extra ball": extraBalls,
  "the first extra ball": (game) => extraBalls(game).slice(0, 1),
  "the second extra ball": (game) => extraBalls(game).slice(1),
} satisfies Record<string, (game: Frames) => readonly unknown[]>;

export type Portion = keyof typeof PORTIONS;
