import { describe, expect, test } from "vitest";
import { LANGUAGE_NAMES } from "../src/languages/languages.js";
import { contract, EVERYDAY, KINDS } from "./contract.js";

test("every language is held to the contract", () => {
  expect(Object.keys(KINDS)).toEqual(LANGUAGE_NAMES.split(/, | or /));
});

describe.each(EVERYDAY)("a solution in %s", contract);
