import { describe } from "vitest";
import { contract, EVERYDAY, KINDS } from "../test/contract.js";

describe.each(Object.keys(KINDS).filter((name) => !EVERYDAY.includes(name)))(
  "a solution in %s",
  contract,
);
