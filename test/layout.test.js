// Holds the source to the layout that docs/architecture.md shows.
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "./project.js";

const [, LAYOUT] = /^## Layout.*?```text\n(.*?)```/ms.exec(read("docs/architecture.md"));
const PACKAGES = LAYOUT.split("\n\n").map((block) => {
  const [top, ...rest] = block
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ {2,}/));
  return [top[0], [top[1].split(" "), ...rest.map(([names]) => names.split(" "))]];
});

test("all five packages are shown", () => {
  expect(PACKAGES).toHaveLength(5);
});

test.each(PACKAGES)("in %s, each part imports only from those below it", (src, layers) => {
  const partOf = (file) => file.replace(/(?<=\/).*/, "").replace(/\.js$/, ".ts");
  const depthOf = (part) => layers.findIndex((layer) => layer.includes(part));
  const files = readdirSync(ROOT + src, { recursive: true }).filter((file) => file.endsWith(".ts"));
  expect([...new Set(files.map(partOf))].sort()).toEqual(layers.flat().sort());

  const upwards = files.flatMap((file) =>
    Array.from(read(`${src}/${file}`).matchAll(/(?:from |import\()"(\..*\.js)"/g))
      .map(([, path]) => partOf(posix.join(posix.dirname(file), path)))
      .filter(
        (part) =>
          part !== partOf(file) &&
          depthOf(part) <= depthOf(partOf(file)) &&
          depthOf(part) + depthOf(partOf(file)) > 0,
      )
      .map((part) => `${file} imports ${part}`),
  );
  expect(upwards).toEqual([]);
});
