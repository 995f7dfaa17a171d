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

      const lines = readFileSync(join(folder, path), "utf8").split("\n");
      const source = { path, lineCount: lines.length, lineAt: (line: number) => lines[line] ?? "" };
      // The bowling package's games are real ones.
      if (path.startsWith("bowling@")) continue;
      counts.files++;
      counts.lines += lines.length;
      for (const [line, text] of lines.entries()) {
        for (const { index, 0: word } of text.matchAll(/\S+/g)) {
          counts.words++;
          const found = locate(source, line, index + (word.length >> 1));
          if (!found) continue;
          counts.hovers++;
          console.log(`${path}:${line + 1}: ${text.slice(found.start, found.end)}`);
        }
      }
    }
  }
  console.log(counts);
}
