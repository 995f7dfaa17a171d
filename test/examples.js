// Runs the examples in the docs. In a console block, each `$ command` is followed by its output. In a
// js block, each console.log is followed by a comment with its output.
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { linkedProject, ROOT, read } from "./project.js";

export const READMES = [".", "packages/core", "packages/kata-harness", "apps/cli"].map((at) =>
  join(at, "README.md"),
);

const blocks = (page, language) =>
  Array.from(
    read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")),
    (match) => match[1],
  );

/** Each command, with the toolchain that it needs if Node will not do. */
export function commandsIn(page) {
  return blocks(page, "console")
    .flatMap((block) => block.split(/^\$ /m).slice(1))
    .map((text) => text.trimEnd().split("\n"))
    .map(([typed, ...shown]) => ({
      typed,
      shown: shown.join("\n"),
      toolchain: /java/.test(typed) ? "javac" : /\.py/.test(typed) ? "python3" : undefined,
    }));
}

export const programsIn = (page) => blocks(page, "js");

export function expectCommandsToPrint(page, commands) {
  const { run, link } = linkedProject();
  for (const name of readdirSync(join(ROOT, dirname(page)))) {
    if (["packages", "examples", "awk"].includes(name)) link(join(dirname(page), name), name);
  }
  for (const { typed, shown } of commands) {
    const command = typed
      .replace("npm start --", "tenpin")
      .replace("npm run kata --", "tenpin-kata");
    expect(run(`exec 2>&1; ${command}`).stdout.trimEnd(), typed).toBe(shown);
  }
}

export function expectProgramToPrint(program) {
  const { write, output } = linkedProject();
  write("example.js", program);
  const shown = Array.from(
    program.matchAll(/console\.log.*; \/\/ (.*)/g),
    ([, line]) => `${line}\n`,
  );
  expect(output("node example.js")).toBe(shown.join(""));
}
