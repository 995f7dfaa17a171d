import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import {
  commandsIn,
  expectCommandsToPrint,
  expectProgramToPrint,
  programsIn,
  READMES,
} from "./examples.js";
import { ROOT, read } from "./project.js";

const PAGES = [
  ...READMES,
  "apps/vscode/README.md",
  "CONTRIBUTING.md",
  ...readdirSync(`${ROOT}docs`).map((page) => `docs/${page}`),
];

test.each(READMES)("the examples in %s that need only Node print what they show", (page) => {
  const commands = commandsIn(page).filter(({ toolchain }) => !toolchain);
  const programs = programsIn(page);
  expect(commands.length + programs.length).toBeGreaterThan(0);
  expectCommandsToPrint(page, commands);
  for (const program of programs) expectProgramToPrint(program);
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const links = read(page).matchAll(/(?:\]\(|\b(?:src|href)=")(?!https:|#)([^)#"]+)/g);
  const targets = Array.from(links, (match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
