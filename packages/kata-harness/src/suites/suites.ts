import type { Spelling } from "../spellings.js";
import { kataSuite } from "./kata.js";
import { rulesSuite } from "./rules.js";
import type { Trial } from "./trial.js";
import { validationSuite } from "./validation.js";

export interface Suite {
  readonly name: string;
  trials(spelling: Spelling): Trial[];
}

const SUITES: readonly Suite[] = [
  { name: "kata", trials: kataSuite },
  { name: "rules", trials: rulesSuite },
  { name: "validation", trials: validationSuite },
];

export function suitesNamed(names: readonly string[] = ["kata", "rules"]): Suite[] {
  const unknown = names.find((name) => !SUITES.some((suite) => suite.name === name));
  if (unknown === undefined && names.length > 0) {
    return SUITES.filter(({ name }) => names.includes(name));
  }
  const known = SUITES.map(({ name }) => name).join(", ");
  throw new Error(`There is no suite "${unknown ?? ""}". The suites are ${known}.`);
}
