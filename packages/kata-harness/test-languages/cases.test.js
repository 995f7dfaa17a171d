import { describe } from "vitest";
import { cases } from "../test/cases.js";

describe("in Java and Ruby", () => cases(["javac", "ruby"]));
