// A spelling ends where the game does. Code may want every box of a score sheet, with 0 in those left empty.
import { isFatal, understands } from "../../games/answer.js";
import { type Input, type Spelling, spellingNamed } from "../../games/spellings.js";
import type { Fitted } from "../entry.js";
import { OPEN, type Sample, STRIKE } from "../samples.js";
import type { Trials } from "../trials.js";

/** Each makes a sheet of ten frames of two boxes. Its room for extra balls is in the frames, or after them. */
const SHEETS: readonly ((frames: number[][]) => number[][])[] = [
  (frames) => frames.map((boxes, at) => (at === 9 ? [...boxes, 0] : boxes)),
  (frames) => frames.map((boxes) => [...boxes, 0]),
  (frames) => [...frames, [0, 0]],
  (frames) => [...frames, [0, 0], [0, 0]],
];

/**
 * A game of open frames as the call scores it, if that is only on a full sheet. It has to score a
 * strike there too, as code that merely reads past the end of its balls does not.
 */
export async function fullSheetFor(candidate: Fitted, trials: Trials): Promise<Input | undefined> {
  const { code, call, fit, spellings } = candidate;
  const needsMore = fit.probes.some(({ sample, right }) => sample === OPEN && !right);
  if (!needsMore || fit.probes.some(({ answer }) => isFatal(answer))) return undefined;
  const ask = trials.asking(code, call);

  async function scores(spelling: Spelling, input: Input, { total }: Sample): Promise<boolean> {
    const [answer] = await ask([{ spelling, input }], { deaths: 1 });
    return answer !== undefined && understands(answer, total);
  }

  const inFrames = spellingNamed("frames-padded");
  for (const type of ["[int]", "[[int]]"]) {
    const spelling = spellings.find((each) => each.type === type);
    if (!spelling) continue;
    for (const sheetOf of SHEETS) {
      const write = ({ cells }: Sample): Input => {
        const sheet = sheetOf(inFrames.write(cells) as number[][]);
        return type === "[int]" ? sheet.flat() : sheet;
      };
      const isRight =
        (await scores(spelling, write(OPEN), OPEN)) &&
        (await scores(spelling, write(STRIKE), STRIKE));
      if (isRight) return write(OPEN);
    }
  }
  return undefined;
}
