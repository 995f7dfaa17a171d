import { type Game, parse } from "@tenpin/core";

const NINE_EMPTY_FRAMES: readonly number[] = Array(18).fill(0);

/** What a game's balls are worth as a tenth frame with its extra balls, if they could be one. */
export function scoreAsTenth({ frames }: Game): number | undefined {
  const pins = frames.flatMap(({ balls }) => balls.map((ball) => ball.pins));
  if (pins.length !== 3) return undefined;
  const { game, problem } = parse([...NINE_EMPTY_FRAMES, ...pins]);
  return problem ? undefined : game.total;
}
