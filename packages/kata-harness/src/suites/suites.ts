import type { Spelling } from "../games/spellings.js";
import type { Case } from "./case.js";
import { kataSuite } from "./kata.js";
import { rulesSuite } from "./rules-suite.js";
import { validationSuite } from "./validation.js";

export interface Suite {
  readonly name: string;
  cases(spelling: Spelling): Case[];
}

const SUITES: readonly Suite[] = [
  { name: "kata", cases: kataSuite },
  { name: "rules", cases: rulesSuite },
  { name: "validation", cases: validationSuite },
];

export function suitesNamed(names: readonly string[] = ["kata", "rules"]): Suite[] {
  const unknown = names.find((name) => !SUITES.some((suite) => suite.name === name));
  if (unknown === undefined && names.length > 0) {
    return SUITES.filter(({ name }) => names.includes(name));
  }
  const known = SUITES.map(({ name }) => name).join(", ");
  throw new Error(`There is no suite "${unknown ?? ""}". The suites are ${known}.`);
}
