import { describe } from "vitest";
import { cases } from "../test/cases.js";

describe("in other languages", () => cases(["python3", "javac", "dotnet", "ruby"]));
