import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** Starts the bundle as the web host does, with no global or module of Node's, and gives its hover. */
function startOnTheWeb() {
  const providers = [];
  const ignore = () => {};
  const vscode = {
    Range: class {
      constructor(start, end) {
        Object.assign(this, { start, end });
      }
    },
    MarkdownString: String,
    Hover: Array,
    StatusBarAlignment: {},
    commands: { registerCommand: ignore },
    languages: { registerHoverProvider: (_, provider) => providers.push(provider) },
    window: {
      createStatusBarItem: () => ({ hide: ignore }),
      onDidChangeActiveTextEditor: ignore,
      onDidChangeTextEditorSelection: ignore,
    },
    workspace: {
      getConfiguration: () => ({ get: (_, fallback) => fallback }),
      onDidChangeTextDocument: ignore,
      onDidOpenTextDocument: ignore,
      onDidChangeConfiguration: ignore,
    },
  };
  const require = (name) => {
    if (name !== "vscode") throw new Error(`The web host has no module "${name}".`);
    return vscode;
  };
  const module = { exports: {} };
  runInNewContext(read(JSON.parse(read("package.json")).browser), { module, require });
  module.exports.activate({ subscriptions: [] });
  return providers[0];
}

test("the bundle gives a hover with nothing of Node's", () => {
  const text = "Ann: X 7/ 9- X -8 8/ -6 X X X81";
  // On one line, an offset serves as a position.
  const document = {
    uri: { path: "/notes.md" },
    getText: ({ start, end }) => text.slice(start, end),
    offsetAt: (position) => position,
    positionAt: (offset) => offset,
  };
  const [markdown, range] = startOnTheWeb().provideHover(document, 7);
  expect(String(markdown)).toMatch(/^\*\*167\*\*, final score.*Frame 2: spare/s);
  expect(range).toMatchObject({ start: 5, end: text.length });
});
