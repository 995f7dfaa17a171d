import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Puts the licences of the libraries in a bundle beside it.
 *
 * @param {import("esbuild").Metafile} metafile
 */
export function writeLicences({ inputs }) {
  const libraries = new Set(
    Object.keys(inputs).flatMap((file) => /^.*node_modules\/[^/]+/.exec(file)?.[0] ?? []),
  );
  const licences = [...libraries].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? "LICENSE";
    return `${folder.split("/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`;
  });
  writeFileSync("dist/bundled-licences.txt", licences.join("\n\n"));
}
