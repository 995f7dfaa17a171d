// Runs the examples in the docs. In a console block, each `$ command` is followed by its output. In a
// js block, each console.log is followed by a comment with its output.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { linkedProject, ROOT, read } from "./project.js";

const READMES = [".", "packages/core", "packages/kata-harness", "apps/cli"].map((at) =>
  join(at, "README.md"),
);
const PAGES = [
  ...READMES,
  "apps/vscode/README.md",
  "CONTRIBUTING.md",
  ...readdirSync(`${ROOT}docs`).map((page) => `docs/${page}`),
];
const TOOLCHAINS = { python3: [/\.py/, "-V"], javac: [/java|examples\/\*/, "-version"] };
const lacking = Object.entries(TOOLCHAINS).filter(
  ([program, [, flag]]) => spawnSync(program, [flag]).status !== 0,
);
const blocks = (page, language) =>
  Array.from(
    read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")),
    (match) => match[1],
  );

test.for(READMES)("the examples in %s print what they show", (page, { skip }) => {
  const { run, write, output, link } = linkedProject();
  for (const name of readdirSync(join(ROOT, dirname(page)))) {
    if (["packages", "examples", "awk"].includes(name)) link(join(dirname(page), name), name);
  }

  const steps = blocks(page, "console").flatMap((block) => block.split(/^\$ /m).slice(1));
  const lacks = (step) => lacking.find(([, [sign]]) => sign.test(step.split("\n")[0]))?.[0];
  for (const step of steps.filter((each) => !lacks(each))) {
    const [typed, ...shown] = step.trimEnd().split("\n");
    const command = typed
      .replace("npm start --", "tenpin")
      .replace("npm run kata --", "tenpin-kata");
    expect(run(`exec 2>&1; ${command}`).stdout.trimEnd(), typed).toBe(shown.join("\n"));
  }

  const programs = blocks(page, "js");
  for (const program of programs) {
    write("example.js", program);
    const shown = Array.from(
      program.matchAll(/console\.log.*; \/\/ (.*)/g),
      (match) => `${match[1]}\n`,
    );
    expect(output("node example.js")).toBe(shown.join(""));
  }
  expect(steps.length + programs.length).toBeGreaterThan(0);
  skip(steps.some(lacks), `some need ${steps.map(lacks).find(Boolean)}`);
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const links = read(page).matchAll(/(?:\]\(|\b(?:src|href)=")(?!https:|#)([^)#"]+)/g);
  const targets = Array.from(links, (match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
