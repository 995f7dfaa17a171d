// The shapes of a call. It makes something, gives that the game, and reads the score.
import { type Call, followedBy, type Step, spreadsIn } from "../calls/call.js";
import { type Member, mayBeObject } from "../calls/member.js";
import { isByRack, isInMarks, SPELLINGS, type Spelling } from "../games/spellings.js";
import { feedings, givings, guessesIn, type Hand, type Stock } from "./arguments.js";
import { choreFillings } from "./fillers.js";
import type { Subject } from "./subjects.js";

const TYPES = [...new Set(SPELLINGS.map(({ type }) => type))];
const DEEPEST_ARGUMENT = 2;

/** A call as far as the step that gives the game. */
export interface Opening {
  readonly subject: Subject;
  readonly way: Member;
  readonly call: Call;
  readonly spellings: readonly Spelling[];
  readonly guesses: number;
}

/** The steps by which a member of a subject could be given a game. */
type Shape = (member: Member, subject: Subject, game: Hand, stock: Stock, depth: number) => Step[];

const SHAPES: readonly Shape[] = [
  // roll(pins) for each ball, or play(game); and then a read of the same thing.
  (member, { members, isMade }, ...rest) => {
    const hasRead = isMade || members.some(({ kind, needs }) => kind !== "holder" && needs === 0);
    return member.kind === "function" && hasRead ? feedings(member, members, ...rest) : [];
  },
  // score(game), or Game(game) and then a read of that.
  (member, { members }, ...rest) =>
    member.returns === "none" ? [] : givings(member, members, ...rest),
];

/** Every way to give the game to one member. Without `guessing`, only those that give it as it is. */
export function openingsOf(
  subject: Subject,
  way: Member,
  stock: Stock,
  guessing: boolean,
): Opening[] {
  const openings = new Map<string, Opening>();
  for (const shape of SHAPES) {
    for (const type of TYPES) {
      for (const step of shape(
        way,
        subject,
        { type, holds: "game" },
        stock,
        guessing ? DEEPEST_ARGUMENT : 0,
      )) {
        const call = followedBy(subject.call, step);
        const guesses = subject.guesses + guessesIn(step);
        const key = JSON.stringify(step, (field, value) => (field === "member" ? value.id : value));
        const spellings = [...(openings.get(key)?.spellings ?? []), ...spellingsFor(step, type)];
        if (guessing || guesses === 0)
          openings.set(key, { subject, way, call, spellings, guesses });
      }
    }
  }
  return [...openings.values()]
    .filter(({ spellings }) => spellings.length > 0)
    .map((opening) => ({ ...opening, spellings: inOrder(opening) }))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

/** The same opening for a game that never changes, whose every feed gives its successor. */
export function withSuccessors({ call, way }: Opening): Call | undefined {
  const { stays, ...step } = call.steps.at(-1) as Step;
  const mayBe = stays && step.each && mayBeObject(way.returns);
  return mayBe ? { ...call, steps: [...call.steps.slice(0, -1), step] } : undefined;
}

/** Steps that give nothing of the game, but may start or end it: one of these members, or two in their order. */
export function choresOf(members: readonly Member[], { subjects }: Stock): Step[][] {
  const ways = members.map((member) =>
    choreFillings(member, subjects).map((args): Step => ({ member, args, stays: true })),
  );
  const likeliest = ways.flatMap((steps) => steps.slice(0, 1));
  return [
    ...ways.flat().map((step) => [step]),
    ...likeliest.flatMap((step, at) => likeliest.slice(at + 1).map((next) => [step, next])),
  ];
}

export function withChoresFirst(opening: Opening, chores: readonly Step[]): Opening {
  const { call, subject, guesses } = opening;
  return {
    ...opening,
    call: followedBy(subject.call, ...chores, call.steps.at(-1) as Step),
    guesses: guesses + chores.length,
  };
}

/** Whatever is guessed before it, the step that gives the game is no guess. */
export function givesAsItIs({ call }: Opening): boolean {
  return guessesIn(call.steps.at(-1) as Step) === 0;
}

/** Ball by ball comes first, and a result before a read of what was fed. */
function placeOf(opening: Opening): number {
  return isEach(opening) ? 0 : opening.call.steps.at(-1)?.stays ? 2 : 1;
}

function isEach({ call }: Opening): boolean {
  return call.steps.at(-1)?.each === true;
}

function spellingsFor(step: Step, type: string): Spelling[] {
  // Two parameters cannot take the tenth's three balls, so its extra ones must come as a frame more.
  const takesTwo = spreadsIn({ target: "", steps: [step] }).some((members) =>
    members.every(({ arity, parameters }) => arity !== "many" && parameters.length < 3),
  );
  return SPELLINGS.filter(
    (spelling) =>
      spelling.type === type &&
      spelling.name !== (step.each ? "pins" : "rolls") &&
      (!takesTwo || isByRack(spelling)),
  );
}

/** One at a time, a ball is likelier to be a count than a mark. */
function inOrder(opening: Opening): Spelling[] {
  const listed = SPELLINGS.filter((spelling) => opening.spellings.includes(spelling));
  const place = (spelling: Spelling): number =>
    spelling.type === "[int]" ? 0 : isInMarks(spelling) ? 2 : 1;
  return isEach(opening) ? listed.sort((a, b) => place(a) - place(b)) : listed;
}
