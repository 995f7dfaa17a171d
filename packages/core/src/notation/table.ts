export interface Move<State> {
  readonly to: State;
  readonly points: number;
}

/** Each sum is undefined if the machine gives up, or ends in a state that is not final. */
export interface Sums {
  sumLine(line: string): number | undefined;
  sumList(list: readonly unknown[]): number | undefined;
}

/**
 * Turns a state machine over codes, which are a line's characters or a list's small numbers, into
 * functions that sum its points with one lookup for each. An entry is worked out when first needed.
 */
export function tabulate<State>(
  starts: { readonly line: State; readonly list: State },
  advance: (state: State, code: number) => Move<State> | undefined,
  isFinal: (state: State) => boolean,
): Sums {
  // These are local because a bundler turns a module's constants into variables, which are slower.
  const CODES = 128;
  const STATES = 2000;
  const [UNKNOWN, GIVEN_UP, LINE, LIST] = [0, 1, 2, 3];
  // With a row for each code, the few rows that are used stay in the processor's cache.
  const next = new Uint16Array(CODES * STATES);
  const points = new Uint8Array(CODES * STATES);
  const final = new Uint8Array(STATES);
  const states = [undefined, undefined, starts.line, starts.list];
  const numbers = new Map<string, number>();

  /** Fills in the entries on the way of some codes. */
  function learn(start: number, codes: readonly number[]): void {
    let state = start;
    for (const code of codes) {
      const entry = code * STATES + state;
      next[entry] ||= workOut(entry, states[state], code);
      state = next[entry];
    }
  }

  function workOut(entry: number, from: State | undefined, code: number): number {
    const move = from && advance(from, code);
    if (!move || states.length === STATES) return GIVEN_UP;
    const key = JSON.stringify(move.to);
    const number = numbers.get(key) ?? states.push(move.to) - 1;
    numbers.set(key, number);
    final[number] = Number(isFinal(move.to));
    points[entry] = move.points;
    return number;
  }

  // Every way on from UNKNOWN is UNKNOWN, so the loops need not look at the state.
  function sumLine(line: string): number | undefined {
    let state = LINE;
    let total = 0;
    for (let index = 0; index < line.length; index++) {
      const code = line.charCodeAt(index);
      if (code >= CODES) return undefined;
      const entry = code * STATES + state;
      state = next[entry] as number;
      total += points[entry] as number;
    }
    if (state !== UNKNOWN) return final[state] ? total : undefined;
    learn(
      LINE,
      Array.from(line, (char) => char.charCodeAt(0)),
    );
    return sumLine(line);
  }

  function sumList(list: readonly unknown[]): number | undefined {
    let state = LIST;
    let total = 0;
    for (let index = 0; index < list.length; index++) {
      const code = list[index];
      if (typeof code !== "number" || (code & (CODES - 1)) !== code) return undefined;
      const entry = code * STATES + state;
      state = next[entry] as number;
      total += points[entry] as number;
    }
    if (state !== UNKNOWN) return final[state] ? total : undefined;
    learn(LIST, list as number[]);
    return sumList(list);
  }

  return { sumLine, sumList };
}
