// What is known of a reading, in the words that the rules use.
import { isByBall, type Reading, type Setting, type Value } from "../reading.js";
import { countMarks } from "../scan.js";
import { mend } from "./mend.js";

/** `X 7/ 9-`; `X 7 / 9 -`; `X7/9-`; or `10 7 3 9 0`, flat or frame by frame. */
type Layout = "frames" | "balls" | "compact" | "counts";

/** All but `legal` are said of the game as it would be without its slips. */
export interface Clues {
  readonly legal: boolean;
  readonly finished: boolean;
  /** How many frames it has begun. */
  readonly frames: number;
  readonly layout: Layout;
  readonly setting: Setting;
  readonly agrees: boolean;
  readonly text: string;
  readonly values: readonly Value[];
  readonly strikes: number;
  readonly spares: number;
  readonly misses: number;
  /** How many of those three it has. */
  readonly kinds: number;
  /** Whether only spaces part its frames. */
  readonly spaced: boolean;
  readonly game: Reading["game"];
}

/** Nothing is known of what no slip or two would make a game. */
export function cluesOf(reading: Reading): Clues | undefined {
  const { text, setting, agrees, problem } = reading;
  const layout = layoutOf(reading.values);
  const written = layout === "compact" ? [...String(reading.values[0])] : reading.values;
  const mended = problem ? mend(written) : { game: reading.game, values: written };
  if (!mended) return undefined;

  const { game, values } = mended;
  const cells = values.flat().map((value) => String(value).replaceAll(" ", ""));
  const marks = countMarks(layout === "counts" ? "" : cells.join(layout === "frames" ? " " : ""));
  return {
    ...marks,
    legal: !problem,
    finished: game.finished,
    frames: game.frames.length,
    layout,
    setting,
    agrees,
    text,
    values,
    game,
    kinds: Object.values(marks).filter(Boolean).length,
    spaced: layout === "frames" && !text.includes(",") && !text.includes("|"),
  };
}

function layoutOf(values: readonly Value[]): Layout {
  const balls = values.flat();
  if (balls.every((ball) => typeof ball === "number")) return "counts";
  if (values.length === 1 && typeof values[0] === "string") return "compact";
  if (!isByBall(balls.map(String))) return "frames";
  return balls.every((ball) => !Number.isNaN(Number(ball))) ? "counts" : "balls";
}
