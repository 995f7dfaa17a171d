import { describe } from "vitest";
import { cases } from "./cases.js";

describe("in JavaScript", () => cases([undefined]));
