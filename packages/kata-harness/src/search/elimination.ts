// Each try of a spelling costs a start, so each rules out as many as it can: a game that fails
// rules out every spelling that writes that game in the same way.
import { isInMarks, isPadded, isPaddedFlat, type Spelling } from "../games/spellings.js";
import { best } from "./best.js";
import type { Hearing } from "./hearing.js";
import { BARE_STRIKE, MISSES, OPEN, PERFECT, type Sample, SPARES, STRIKE } from "./samples.js";
import { bestOfTie } from "./tie.js";

/** Each needs one more thing to be read: the layout, a miss, a strike, and then each kind of tenth. */
const GAMES = [OPEN, MISSES, BARE_STRIKE, SPARES, PERFECT];

type Test = (spelling: Spelling, game: Sample) => Promise<boolean>;

export interface Remainder {
  /** The spellings that could still be right. */
  readonly survivors: readonly Spelling[];
  /** The first of them, or else the one that gets furthest. */
  readonly best: Spelling | undefined;
  /** In any spelling in which it adds up open frames. */
  readonly readsStrike: boolean;
}

export class Elimination {
  /** Whether each line that has been tried passed. */
  readonly #results = new Map<string, boolean>();
  #spellings: Spelling[];

  constructor(
    spellings: readonly Spelling[],
    private readonly hearing: Hearing,
    private readonly test: Test,
  ) {
    // A layout is finished before the next is begun.
    const layouts = spellings.map((each) => hearing.lineOf(each, OPEN));
    this.#spellings = [...new Set(layouts)].flatMap((layout) =>
      spellings.filter((_, at) => layouts[at] === layout),
    );
  }

  /** The first spelling that fails no game, or else the one that gets furthest; if any passes the first game. */
  async likeliest(): Promise<Spelling | undefined> {
    await this.#tryLeaders((leader) => this.#nextGame(leader));
    return this.#furthest()[0];
  }

  /** Goes on until a spelling has passed every game or none is left, however many starts that takes. */
  async finish(): Promise<Remainder> {
    await this.#tryLeaders((leader) => this.#untried(leader)[0]);
    const survivors = this.#standing();
    const readsStrike = this.#anyHas(true, BARE_STRIKE);
    return { survivors, readsStrike, best: survivors[0] ?? (await this.#leastWrong()) };
  }

  async #leastWrong(): Promise<Spelling | undefined> {
    const [first, ...tied] = this.#furthest();
    const failed = first && GAMES[this.#reach(first)];
    if (!failed) return first;
    // One that knows spares and no strikes takes 10 and 0 for a spare, and so seems to want the padding.
    if (isPaddedFlat(first) && !(await this.test(first, STRIKE)))
      return this.#spellings.find(({ name }) => name === "pins");
    return bestOfTie([first, ...tied], failed, this.hearing);
  }

  async #tryLeaders(gameFor: (leader: Spelling) => Sample | undefined): Promise<void> {
    for (;;) {
      const leader = this.#leader();
      const game = leader && gameFor(leader);
      if (!game) return;
      const passed = await this.test(leader, game);
      this.#results.set(this.hearing.lineOf(leader, game), passed);
      if (passed) this.#spellings = this.#spellings.filter((each) => !mayHide(each, leader, game));
    }
  }

  /** Zeros lead once a dash has gone wrong. That may be the mistake of one who reads X and -, so dashes get the strike too. */
  #leader(): Spelling | undefined {
    const [first] = this.#standing();
    if (!first || !this.#result(first, BARE_STRIKE)) return first;
    const dashed = this.#spellings.find((each) => isDashedTwin(each, first));
    return dashed && this.#untried(dashed).includes(BARE_STRIKE) ? dashed : first;
  }

  #nextGame(leader: Spelling): Sample | undefined {
    const untried = this.#untried(leader);
    // One start is too few for a new layout to do better than an old one.
    if (untried[0] === OPEN)
      return this.hearing.startsLeft > 1 || this.#furthest().length === 0 ? OPEN : undefined;
    if (this.hearing.startsLeft <= 0) return undefined;

    const kin = this.#standing().filter((each) => this.hearing.areAlike(OPEN, leader, each));
    const tells = (game: Sample): boolean =>
      kin.some((each) => !this.hearing.areAlike(game, leader, each));
    // Numbers have no signs to misread, so one strike is proof enough of their layout.
    if (!isInMarks(leader))
      return untried.find(tells) ?? untried.find((game) => game === BARE_STRIKE);
    // The strike's game has misses too, so their own is needed only to choose a sign for them.
    const needed = untried.filter((game) => game !== MISSES || tells(game));
    return needed.find((game) => tells(game) || this.#anyHas(false, game)) ?? needed[0];
  }

  /** Those that get furthest, of which some may have games to come. Only x is never taken on trust. */
  #furthest(): Spelling[] {
    const readsStrike = this.#anyHas(true, BARE_STRIKE);
    const adding = this.#spellings.filter(
      (each) => this.#result(each, OPEN) && (readsStrike || !each.alphabet.includes("lower")),
    );
    return best(adding, (each) => this.#reach(each));
  }

  #standing(): Spelling[] {
    return this.#spellings.filter((each) => this.#reach(each) === GAMES.length);
  }

  #untried(spelling: Spelling): Sample[] {
    return GAMES.filter((game) => this.#result(spelling, game) === undefined);
  }

  /** How many games come before the first that it has failed. */
  #reach(spelling: Spelling): number {
    const failed = GAMES.findIndex((game) => this.#result(spelling, game) === false);
    return failed < 0 ? GAMES.length : failed;
  }

  #anyHas(result: boolean, game: Sample): boolean {
    return this.#spellings.some((each) => this.#result(each, game) === result);
  }

  #result(spelling: Spelling, game: Sample): boolean | undefined {
    return this.#results.get(this.hearing.lineOf(spelling, game));
  }
}

/** Other signs could hide a mistake from one who has read these, and so could a 0 after each 10. */
function mayHide(other: Spelling, read: Spelling, game: Sample): boolean {
  if (game === MISSES) return read.alphabet === "marks" && other.alphabet.includes("zero");
  if (game !== BARE_STRIKE || isDashedTwin(other, read)) return false;
  return isInMarks(read) ? other.alphabet !== read.alphabet : isPadded(other) && !isPadded(read);
}

/** The same but for its misses, where the other has X and 0. */
function isDashedTwin(one: Spelling, other: Spelling): boolean {
  return `${one.name}-zero` === other.name;
}
