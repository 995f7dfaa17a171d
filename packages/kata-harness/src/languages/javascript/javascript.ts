import { driverFile, interpreted, type Language } from "../language.js";

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  extensions: /\.[cm]?js$/,
  toolchain: "Node",
  construct: (name, args) => `new ${name}(${args})`,
  guard: "if (require.main === module), or in a file of its own",
  // Node cannot take its own stdin away from a solution that reads it, so the driver talks aside.
  build: interpreted(() => ({ argv: [process.execPath, driverFile("driver.js")], aside: true })),
};

export const TYPESCRIPT: Language = { ...JAVASCRIPT, name: "TypeScript", extensions: /\.[cm]?ts$/ };
