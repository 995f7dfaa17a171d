import { nameKey } from "../records/names.js";

/** The bowlers who have been met. Each goes by the first spelling of their name. */
export class Roster {
  readonly #byKey = new Map<string, string>();
  // A key is slow to make, and a file has far fewer spellings than rows.
  readonly #bySpelling = new Map<string, string>();

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }

  /** The bowler whom this spelling means, who is enrolled if they are new. */
  meet(spelling: string): string {
    return this.#bySpelling.get(spelling) ?? this.#enrol(spelling);
  }

  withKey(key: string): string | undefined {
    return this.#byKey.get(key);
  }

  #enrol(spelling: string): string {
    const key = nameKey(spelling);
    const bowler = this.#byKey.get(key) ?? spelling;
    this.#byKey.set(key, bowler);
    this.#bySpelling.set(spelling, bowler);
    return bowler;
  }
}
