// The ways to give a game to a member.
import { SPELLINGS, type Spelling, WHOLE_GAME_SPELLINGS } from "../../games/spellings.js";
import type { Member } from "../../languages/protocol.js";
import type { Step } from "../../solutions/call.js";

export interface Way {
  /** The member is called once for each item of a list. */
  readonly each: boolean;
  readonly given: Step["given"];
  /** The spellings in which the member can be given a game in this way, if any. */
  spellingsFor(member: Member): readonly Spelling[];
}

const TEXTS = WHOLE_GAME_SPELLINGS.filter(({ type }) => type === "text");
const LISTS = WHOLE_GAME_SPELLINGS.filter(({ type }) => type !== "text");
const BALLS = SPELLINGS.filter(({ name, type }) => type === "[int]" && name !== "pins");
const MARKS = LISTS.filter(({ type }) => type === "[char]");
const FRAMES = LISTS.filter(({ type }) => type === "[text]" || type === "[[int]]");

/** Whether a parameter of one type takes a value of another. */
export function takes(parameter: string, value: string): boolean {
  if (parameter === "?" || parameter === value || (parameter === "text" && value === "char"))
    return true;
  return (
    [parameter, value].every((type) => type.startsWith("[")) &&
    takes(parameter.slice(1, -1), value.slice(1, -1))
  );
}

/** The type of a member's first parameter, if one argument is enough for it. */
export function soleParameter({ needs, parameters }: Member): string | undefined {
  return needs <= 1 ? parameters[0]?.type : undefined;
}

function asOneArgument(spellings: readonly Spelling[], each = false): Way {
  return {
    each,
    given: "game",
    spellingsFor(member) {
      const parameter = soleParameter(member);
      return spellings.filter(
        ({ type }) => parameter && takes(parameter, each ? type.slice(1, -1) : type),
      );
    },
  };
}

export const BALL_BY_BALL = asOneArgument(BALLS, true);
export const MARK_BY_MARK = asOneArgument(MARKS, true);
export const FRAME_BY_FRAME = asOneArgument(FRAMES, true);
export const AS_TEXT = asOneArgument(TEXTS);
export const AS_LIST = asOneArgument(LISTS);
export const SPREAD: Way = {
  each: false,
  given: "spread",
  spellingsFor: ({ variadic }) => (variadic ? LISTS : []),
};

/** What the solution's own parser makes of the game. */
export function parsedBy(parser: readonly Step[], spellings: readonly Spelling[]): Way {
  const made = parser.at(-1)?.member.returns ?? "?";
  return {
    each: false,
    given: [parser],
    spellingsFor(member) {
      const parameter = soleParameter(member);
      return parameter && takes(parameter, made) ? spellings : [];
    },
  };
}
