import { describe } from "vitest";
import { contract, EVERYDAY, KINDS } from "../test/contract.js";

describe.each(Object.keys(KINDS).filter((name) => !EVERYDAY.includes(name)))(
  "a solution in %s",
  // A test may start Kotlin's compiler three times, which is slow on a busy machine.
  { timeout: 600_000 },
  contract,
);
