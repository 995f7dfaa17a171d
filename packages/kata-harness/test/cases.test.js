import { describe } from "vitest";
import { cases } from "./cases.js";

describe("in JavaScript and Python", () => cases([undefined, "python3"]));
