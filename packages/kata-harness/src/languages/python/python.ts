import { driverFile, interpreted, type Language } from "../language.js";

export const PYTHON: Language = {
  name: "Python",
  extensions: /\.py$/,
  toolchain: "Python 3.9 or later",
  construct: (name, args) => `${name}(${args})`,
  guard: 'if __name__ == "__main__":',
  build: interpreted(() => {
    const python = process.platform === "win32" ? "python" : "python3";
    // -B writes no __pycache__ into the solution's folder.
    return { argv: [python, "-B", "-X", "utf8", driverFile("driver.py"), process.cwd()] };
  }),
};
