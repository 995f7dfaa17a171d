// A line may part its frames or its balls with a sign that none of our spellings has, as in "X,7/,9-" or "10;7,3;9,0".
import type { Finding } from "../../diagnosis/finding.js";
import { isInMarks, SPELLINGS, type Spelling } from "../../games/spellings.js";
import type { Source } from "../../languages/source.js";
import type { Fitted } from "../entry.js";
import { STRIKE } from "../samples.js";
import type { Trials } from "../trials.js";
import { noiseIn } from "../words.js";
import { firstToMend } from "./trying.js";

/** What stands between frames, and between the balls of one. */
interface Parting {
  readonly between: string;
  readonly within: string;
}

const QUOTED_SIGN = /^(["'])([-,;:|] ?)\1$/;
/** Code may split at these without quoting them. */
const BLANKS = [" ", "\n"];

/** An example of a line, parted by signs from its own source, in which the call scores what it failed. */
export async function partedLineFor(
  pick: Fitted,
  finding: Finding,
  trials: Trials,
): Promise<string | undefined> {
  const { spelling } = pick.fit;
  if (spelling.type !== "text") return undefined;
  const signs = [...signsIn(pick.code.source), ...BLANKS];
  const types = isInMarks(spelling) ? ["[text]", "[char]"] : ["[[int]]"];
  const lists = SPELLINGS.filter(({ type }) => types.includes(type));
  // Marks with a space between frames are spellings of ours.
  const partings = isInMarks(spelling)
    ? signs.filter((between) => between !== " ").map((between) => ({ between, within: "" }))
    : signs.flatMap((between) =>
        signs.filter((within) => within !== between).map((within) => ({ between, within })),
      );
  const lines = partings.flatMap((parting) => lists.map((list) => joined(list, parting)));
  const own = await firstToMend(lines, pick, finding, trials);
  return own && JSON.stringify(own.write(STRIKE.cells));
}

function signsIn(source: Source): Set<string> {
  return new Set(noiseIn(source).flatMap((each) => QUOTED_SIGN.exec(each)?.[2] ?? []));
}

function joined(list: Spelling, { between, within }: Parting): Spelling {
  const textOf = (frame: string | number | number[]): string => [frame].flat().join(within);
  return {
    ...list,
    type: "text",
    write: (cells) => [...list.write(cells)].map(textOf).join(between),
  };
}
