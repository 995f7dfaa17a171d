import { dirname, join } from "node:path";
import { findAbove } from "../above.js";
import { compiled } from "../compiled.js";
import { JAVA } from "../java/java.js";
import { ADAPTER_HINT, type Language } from "../language.js";
import { sorted } from "../signs.js";
import { GRAMMAR, LINKAGE } from "./grammar.js";
import { kotlinc, kotlinDriver } from "./kotlinc.js";
import { PRINTER } from "./printer.js";

const troubleIn = sorted(
  ["package", /error: unresolved reference/, /^import (?!kotlin\.|java\.)/m],
  ["input", /^ReadAfterEOFException/],
  ["unwritten", /^NotImplementedError/],
);

export const KOTLIN: Language = {
  name: "Kotlin",
  extensions: /\.kt$/,
  notSource: JAVA.notSource,
  grammar: GRAMMAR,
  troubleIn: (failure, code) => troubleIn(failure, code) ?? JAVA.troubleIn(failure, code),
  printer: PRINTER,
  adapter: () => ({
    name: "scoreBalls",
    place: "to the end of",
    lines: [
      "fun scoreBalls(balls: List<Int>): Int {",
      `    // ${ADAPTER_HINT}`,
      "    return total",
      "}",
    ],
  }),
  // A package need not be a folder, so it does not show where the source starts.
  rootOf: (file) => findAbove(/^src$/, dirname(file)) ?? dirname(file),
  build: compiled({
    grammar: GRAMMAR,
    linkage: LINKAGE,
    importLine: /^\W*import\s+\S+(?:\s+as\s+\w+)?\s*$/,
    driver: kotlinDriver,
    async compile(units, _, folder) {
      const target = join(folder, "classes");
      return {
        target,
        errors: await kotlinc(
          units.map(({ copy }) => copy),
          target,
        ),
      };
    },
  }),
};
