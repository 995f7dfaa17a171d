// A call and a game, as the test that a person would write.
import type { Input } from "../games/spellings.js";
import { type Argument, argumentsIn, type Call, membersIn, type Step, usesOf } from "./call.js";
import { LAST_ITEM, type Member, shortName } from "./member.js";
import type { Printer, Term } from "./printer.js";

interface Example {
  readonly title: string;
  readonly input: Input;
  /** As the call gives it. */
  readonly total: number | string;
  /** A game to play first. */
  readonly earlier?: Input | undefined;
}

/** Some of a game, or the variable of a loop that goes through its items. */
type Held = Input | number | { readonly variable: string; type: string };

/** There is none if the call uses what a test cannot reach. */
export function printTest(call: Call, example: Example, printer: Printer): string | undefined {
  const members = membersIn(call);
  if (!printer.reachesPrivate && members.some(({ access }) => access === "private"))
    return undefined;
  const body = new Body(printer, members);
  if (example.earlier) body.play(call, example.earlier);
  const actual = body.made(call, example.input).code;
  const expected = printer.plain(example.total, "");
  const { statements } = body;
  return printer.test({ title: example.title, statements, expected, actual, members });
}

/** The statements that must come before a call's value. */
class Body {
  readonly statements: string[] = [];
  readonly #taken: Set<string>;

  constructor(
    private readonly printer: Printer,
    members: readonly Member[],
  ) {
    this.#taken = new Set(members.map(shortName));
  }

  made({ steps }: Call, held: Held): Term {
    let subject: Term | undefined;
    let isNamed = true;
    for (const [at, step] of steps.entries()) {
      const { member, each, stays } = step;
      const isLast = member.id === LAST_ITEM.id;
      if (!isNamed && (each || stays || isLast)) {
        const changes = steps.slice(at).some((later) => later.each && !later.stays);
        subject = this.#named(subject as Term, isLast ? "totals" : nounFor(steps, at), changes);
        isNamed = true;
      }
      if (each || stays) this.#take(step, subject, held);
      else {
        const [only] = this.#uses(step, subject, held) as [Term];
        subject = isLast ? { code: this.printer.last(subject as Term), type: "" } : only;
        isNamed = member.kind === "holder";
      }
    }
    return subject as Term;
  }

  /** Not every language lets a value that is read stand as a statement. */
  play(call: Call, game: Input): void {
    const total = this.made(call, game);
    if (call.steps.at(-1)?.member.kind === "function")
      this.statements.push(this.printer.statement(total.code));
    else this.#named(total, "earlier", false);
  }

  /** A step whose result is dropped, or takes its subject's place. */
  #take(step: Step, subject: Term | undefined, held: Held): void {
    const { printer } = this;
    const statement = ({ code }: Term): string =>
      printer.statement(step.stays ? code : `${subject?.code} = ${code}`);
    if (!step.each || !fitsALoop(step, held)) {
      for (const use of this.#uses(step, subject, held)) this.statements.push(statement(use));
      return;
    }
    const items = held as readonly (number | string)[];
    const name = typeof items[0] === "number" ? "pins" : "marks";
    const item = { variable: printer.variable(this.#untaken(name)), type: "" };
    const [use] = this.#uses({ member: step.member, args: step.args }, subject, item) as [Term];
    const values = items.map((each) => printer.plain(each, item.type));
    this.statements.push(
      printer.loop({ code: item.variable, type: item.type }, values, statement(use)),
    );
  }

  #uses(step: Step, subject: Term | undefined, held: Held): Term[] {
    return usesOf(step, held).map(({ member, args }) => {
      const { parameters, kind, declared = "" } = member;
      const values = args.map(([argument, inHand], at) =>
        this.#value(argument, inHand, parameters[at]?.declared ?? ""),
      );
      const given = this.printer.arguments(member, values);
      if (kind === "new") {
        const name = (subject as Term).code;
        return { code: this.printer.construct(name, given), type: name };
      }
      const code = this.printer.use(subject, member, given);
      return { code, type: declared, isHolder: kind === "holder" };
    });
  }

  #value(argument: Argument, held: Held, type: string): string {
    if (argument.kind === "made") return this.made(argument.call, held).code;
    if (argument.kind === "constant") return this.#literal(argument.value, type);
    if (argument.kind === "list") {
      const itemType = this.printer.itemType(type);
      const items = (held as Held[]).map((item) => this.#value(argument.of, item, itemType));
      return this.printer.list(items, type);
    }
    if (typeof held !== "object" || !("variable" in held)) return this.#literal(held, type);
    // A loop's variable has the type of the parameter that it is given to.
    held.type = type;
    return held.variable;
  }

  #literal(value: number | string | readonly unknown[], type: string): string {
    if (typeof value !== "object") return this.printer.plain(value, type);
    const itemType = this.printer.itemType(type);
    return this.printer.list(
      value.map((item) => this.#literal(item as Input, itemType)),
      type,
    );
  }

  #named(value: Term, noun: string, changes: boolean): Term {
    const name = this.#untaken(noun);
    this.#taken.add(name);
    const code = this.printer.variable(name);
    this.statements.push(this.printer.define(code, value, changes));
    return { code, type: value.type };
  }

  #untaken(noun: string): string {
    let name = noun;
    for (let count = 2; this.#taken.has(name); count++) name = noun + count;
    return name;
  }
}

/** Frames as lists, and objects that take steps to make, read better written out. */
function fitsALoop({ member, args }: Step, held: Held): boolean {
  const isOneStatement = (argument: Argument): boolean =>
    argument.kind !== "made" || argument.call.steps.every(({ each, stays }) => !each && !stays);
  return (
    (held as Held[]).every((item) => typeof item !== "object") &&
    argumentsIn({ target: "", steps: [{ member, args }] }).every(isOneStatement)
  );
}

/** A BowlingGame is a game, and a ScoreCard a card. */
function nounFor(steps: readonly Step[], at: number): string {
  const holder = steps.slice(0, at).findLast(({ member }) => member.kind === "holder");
  const word = holder && /[A-Z][a-z]{2,}$/.exec(shortName(holder.member))?.[0];
  return word?.toLowerCase() ?? "game";
}
