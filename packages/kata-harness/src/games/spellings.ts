import type { Rack } from "./racks.js";

export type Input = string | number[] | number[][] | string[];

export interface Spelling {
  readonly name: string;
  /** What a miss looks like. A solution that knows one alphabet is never tried in a later one. */
  readonly alphabet: "dashes" | "zeros" | "numbers";
  write(racks: readonly Rack[]): Input;
}

const TENTH = 9;
const marks = (racks: readonly Rack[]) => racks.map((rack) => rack.marks);
const pins = (racks: readonly Rack[]) => racks.flatMap((rack) => rack.pins);
/** The racks by frame: the extra balls go into the tenth. */
const frames = (racks: readonly Rack[]) =>
  racks.slice(0, TENTH + 1).map((rack, index) => (index < TENTH ? [rack] : racks.slice(TENTH)));
const sheet = (racks: readonly Rack[]) => frames(racks).map((frame) => marks(frame).join(""));

const IN_MARKS: Record<string, Spelling["write"]> = {
  kata: (racks) => marks(racks).join(" "),
  sheet: (racks) => sheet(racks).join(" "),
  mixed: (racks) => (racks[TENTH]?.marks === "X" ? marks(racks) : sheet(racks)).join(" "),
  compact: (racks) => marks(racks).join(""),
  pipes: (racks) =>
    `${marks(racks.slice(0, TENTH + 1)).join("|")}||${marks(racks.slice(TENTH + 1)).join("")}`,
  "frame-marks": sheet,
};

const IN_NUMBERS: Record<string, Spelling["write"]> = {
  pins,
  "pins-line": (racks) => pins(racks).join(" "),
  "pins-commas": (racks) => pins(racks).join(","),
  frames: (racks) => frames(racks).map(pins),
  "frames-padded": (racks) =>
    frames(racks)
      .map(pins)
      .map((balls, index) => (index < TENTH && balls.length === 1 ? [...balls, 0] : balls)),
  rolls: pins,
};

const withZeros = (rack: Rack) => ({ ...rack, marks: rack.marks.replaceAll("-", "0") });

/** Every way in which a solution can be given a game, in the order that they are tried. */
export const SPELLINGS: readonly Spelling[] = [
  ...Object.entries(IN_MARKS).map(
    ([name, write]): Spelling => ({ name, alphabet: "dashes", write }),
  ),
  ...Object.entries(IN_MARKS).map(
    ([name, write]): Spelling => ({
      name: `${name}-zero`,
      alphabet: "zeros",
      write: (racks) => write(racks.map(withZeros)),
    }),
  ),
  ...Object.entries(IN_NUMBERS).map(
    ([name, write]): Spelling => ({ name, alphabet: "numbers", write }),
  ),
];

/** `rolls` is not one input but a call for each ball, which only some classes take. */
export const isRolls = ({ name }: Spelling) => name === "rolls";

/** The spellings that hand over a game in one piece. */
export const WHOLE_GAME_SPELLINGS = SPELLINGS.filter((spelling) => !isRolls(spelling));

export function spellingNamed(name: string): Spelling {
  const spelling = SPELLINGS.find((each) => each.name === name);
  if (spelling) return spelling;
  const names = SPELLINGS.map((each) => each.name).join(", ");
  throw new Error(`There is no spelling "${name}". The spellings are ${names}.`);
}

/** An input as a line of text: for a program, or for a person to paste into a test. */
export function asText(input: Input): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}
