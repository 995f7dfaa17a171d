// What each command must do, however it was installed.
import { expect } from "vitest";
import { read } from "../test/project.js";

/** For a project that fetches from the registry. */
export const ONLINE = { NODE_EXTRA_CA_CERTS: process.env.INSTALL_CA_CERTS };
export const SLOW = 900_000;

export function expectScorekeeper({ output }) {
  expect(output('tenpin card "X 7/ 9- X -8 8/ -6 X X X81"')).toContain("Final score: 167");
  expect(output("tenpin add Ann XXXXXXXXXXXX && tenpin stats")).toContain(
    "Best average: Ann (300)",
  );
}

export function expectHarness({ write, output }) {
  const example = (name) => read(`packages/kata-harness/examples/${name}`);
  write(
    "a.ts",
    example("mistaken.js")
      .replace("(line)", "(line: string): number")
      .replace("pins.includes(10)", "pins[0] === 10"),
  );
  write("a.py", example("bowling.py"));
  write("dojo/src/main/java/club/Game.java", example("java/src/main/java/club/Game.java"));
  for (const path of ["a.ts", "a.py", "dojo"])
    expect(output(`tenpin-kata ${path}`)).toMatch(/✓ rules: \d{4} passed/);
  expect(output("tenpin-kata --reporter junit")).toContain("<testsuites");
}
