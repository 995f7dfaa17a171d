import { locate } from "../src/find/locate.js";
import { hoverText } from "../src/show/hover.js";

/** What is found at the ‸ in a file's text. */
export function at(path, marked) {
  const lines = marked.replace("‸", "").split("\n");
  const before = marked.slice(0, marked.indexOf("‸")).split("\n");
  const [line, column] = [before.length - 1, before.at(-1).length];
  const found = locate({ path, lineCount: lines.length, lineAt: (n) => lines[n] }, line, column);
  if (!found) return undefined;
  return {
    ...found,
    text: lines[line].slice(found.start, found.end),
    hover: hoverText(found, column),
  };
}
