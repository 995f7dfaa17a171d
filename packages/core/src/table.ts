/**
 * Turns a state machine over characters into a function that sums a line's points with one lookup
 * for each character. An entry is worked out the first time that it is needed. The sum is undefined
 * if `advance` gives up, or if the line ends in a state that is not final.
 */
export function tabulate<State>(
  start: State,
  advance: (state: State, char: string) => { to: State; points: number } | undefined,
  isFinal: (state: State) => boolean,
): (line: string) => number | undefined {
  // These are local because a bundler turns a module's constants into variables, which are slower.
  const ASCII = 128;
  const MOST_STATES = 1000;
  const POINT_BITS = 5;
  const GIVE_UP = -1;
  // An entry is the next state's number and the points; zero is "not worked out yet". With a row
  // for each character, the few rows that are used stay in the processor's cache.
  const entries = new Int16Array(ASCII * MOST_STATES);
  const final = new Uint8Array(MOST_STATES);
  const states = [start];
  const numbers = new Map<string, number>();

  function workOut(state: number, code: number): number {
    const move = advance(states[state] as State, String.fromCharCode(code));
    if (!move || states.length === MOST_STATES) return GIVE_UP;
    const key = JSON.stringify(move.to);
    const number = numbers.get(key) ?? states.push(move.to) - 1;
    numbers.set(key, number);
    final[number] = Number(isFinal(move.to));
    return (number << POINT_BITS) | move.points;
  }

  return function sum(line) {
    let state = 0;
    let total = 0;
    for (let index = 0; index < line.length; index++) {
      const code = line.charCodeAt(index);
      const entry = code < ASCII ? (entries[code * MOST_STATES + state] as number) : GIVE_UP;
      if (entry === GIVE_UP) return undefined;
      if (entry === 0) {
        // Starting again, rather than carrying on, leaves the loop with no writes to slow it down.
        entries[code * MOST_STATES + state] = workOut(state, code);
        return sum(line);
      }
      state = entry >> POINT_BITS;
      total += entry & ((1 << POINT_BITS) - 1);
    }
    return final[state] ? total : undefined;
  };
}
