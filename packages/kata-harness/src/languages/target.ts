// Which of a file's functions is the scorer, and how to call it.

/** A function or method, as a worker describes it. */
export interface Member {
  /** The class or object that holds it. */
  readonly owner: string | null;
  readonly name: string;
  /** How many arguments it must have, and whether it can have any. */
  readonly needs: number;
  readonly takes: boolean;
  /** The same for the constructor, if it is called on an instance. */
  readonly instance: { readonly needs: number; readonly takes: boolean } | null;
  readonly isDefault: boolean;
}

/** All that a worker needs to call the scorer. */
export interface Target extends Member {
  readonly toConstructor: boolean;
  readonly toMethod: boolean;
  /** The method that takes one ball, if there is one. */
  readonly roller: string | null;
}

const OBVIOUS =
  /^(get|calc|calculate|compute)?(bowling|game|line|total|final)*(score|total|bowling|bowl)(bowling|game|line|for|of)*$/;
const ROLLER = /^((add|record)?roll|bowl|throw|addthrow)$/;
const plain = (name: string) => name.replaceAll("_", "").toLowerCase();
const isObvious = ({ name }: Member) => OBVIOUS.test(plain(name));
const label = ({ owner, name }: Member) => (owner ? `${owner}.${name}` : name);

/** Each narrows the candidates if any of them fits it. */
const PREFERENCES: ((target: Target) => boolean)[] = [isObvious, ({ isDefault }) => isDefault];
const TIE_BREAKS: ((target: Target) => boolean)[] = [
  ({ owner }) => owner === null,
  ({ name }) => name === "score",
];

export function chooseTarget(file: string, members: readonly Member[], wanted?: string): Target {
  const all = members.map((member) => toTarget(member, members));
  const usable = all.filter(
    ({ toConstructor, toMethod, roller }) => toConstructor || toMethod || roller,
  );
  const candidates = wanted === undefined ? usable.filter(isPublic) : named(usable, wanted);

  let best = PREFERENCES.reduce(narrow, narrow(candidates, isAboutGames));
  if (best.every(isObvious)) best = TIE_BREAKS.reduce(narrow, best);
  if (best.length === 1) return best[0] as Target;

  const list = (best.length > 0 ? candidates : usable).map(label).join(", ");
  if (list === "") throw new Error(`${file} exports no function or class that could take a game.`);
  const trouble =
    best.length > 0 ? "more than one function that could score a game" : `no ${wanted ?? "scorer"}`;
  throw new Error(`${file} has ${trouble}. Name one with --function: ${list}`);
}

function toTarget(member: Member, members: readonly Member[]): Target {
  const { instance, needs, takes, owner } = member;
  const toConstructor = instance !== null && (instance.needs > 0 || (instance.takes && !takes));
  const canRoll = instance?.needs === 0 && needs === 0;
  const roller = members.find(
    (each) => each.owner === owner && each.takes && ROLLER.test(plain(each.name)),
  );
  return {
    ...member,
    toConstructor,
    toMethod: needs > 0 || (takes && !toConstructor),
    roller: (canRoll && roller?.name) || null,
  };
}

function named(targets: Target[], wanted: string): Target[] {
  const exact = targets.filter((target) => label(target) === wanted);
  if (exact.length > 0) return exact;
  return targets.filter(
    ({ owner, name, isDefault }) =>
      [owner, name].includes(wanted) || (isDefault && wanted === "default"),
  );
}

function narrow(targets: Target[], fits: (target: Target) => boolean): Target[] {
  return targets.some(fits) ? targets.filter(fits) : targets;
}

function isPublic({ owner, name }: Target): boolean {
  return ![owner ?? "", name].some((word) => /^(_|test|main$)/i.test(word));
}

/** `Frame.score` has an obvious name, but scores no game. */
function isAboutGames({ owner }: Target): boolean {
  return !/(frame|roll|ball|strike|spare)$/i.test(owner ?? "");
}
