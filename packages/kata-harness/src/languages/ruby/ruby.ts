import { driverFile, interpreted, type Language } from "../language.js";

export const RUBY: Language = {
  name: "Ruby",
  extensions: /\.rb$/,
  toolchain: "Ruby 2.7 or later",
  construct: (name, args) => (args ? `${name}.new(${args})` : `${name}.new`),
  guard: "if __FILE__ == $PROGRAM_NAME",
  build: interpreted(() => ({ argv: ["ruby", "-Eutf-8", driverFile("driver.rb")] })),
};
