// Tries a cursor in every word of the code and Markdown in a folder, and prints each hover.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { locate } from "../apps/vscode/src/find/locate.js";

export function countFalseAlarms(folder: string): void {
  const counts = { files: 0, lines: 0, words: 0, hovers: 0 };
  const pending = ["."];
  for (const inner of pending) {
    for (const entry of readdirSync(join(folder, inner), { withFileTypes: true })) {
      const path = join(inner, entry.name);
      if (entry.isDirectory()) pending.push(path);
      if (!entry.isFile() || !/\.(?:[cm]?[jt]s|json|md|py|[ch])$/.test(path)) continue;

      // The bowling package's games are real ones.
      if (path.startsWith("bowling@")) continue;
      const text = readFileSync(join(folder, path), "utf8");
      const source = { path, isUntitled: false, slice: text.slice.bind(text) };
      counts.files++;
      counts.lines += text.split("\n").length;
      for (const { index, 0: word } of text.matchAll(/\S+/g)) {
        counts.words++;
        const found = locate(source, index + (word.length >> 1));
        if (!found) continue;
        counts.hovers++;
        const line = text.slice(0, found.start).split("\n").length;
        console.log(`${path}:${line}: ${text.slice(found.start, found.end)}`);
      }
    }
  }
  console.log(counts);
}
