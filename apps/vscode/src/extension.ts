import * as vscode from "vscode";
import { locate } from "./find/locate.js";
import type { Found } from "./find/reading.js";
import { readSelection } from "./find/selection.js";
import { hoverText } from "./show/hover.js";
import { statusText } from "./show/status.js";

const SHOW_CARD = "tenpin.showCard";
/** Milliseconds enough for a smooth scroll to end. Until it does, it closes any hover. */
const SCROLL_TIME = 300;

function gameAt(document: vscode.TextDocument, position: vscode.Position): Found | undefined {
  if (!vscode.workspace.getConfiguration("tenpin", document).get("enabled", true)) return undefined;
  const file = {
    path: document.uri.path,
    isUntitled: document.isUntitled,
    slice: (start: number, end: number) => document.getText(rangeOf(document, start, end)),
  };
  const editor = vscode.window.activeTextEditor;
  const selected =
    editor?.document === document &&
    editor.selection.contains(position) &&
    readSelection(file, {
      start: document.offsetAt(editor.selection.start),
      end: document.offsetAt(editor.selection.end),
    });
  return selected || locate(file, document.offsetAt(position));
}

function rangeOf(document: vscode.TextDocument, start: number, end: number): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

function provideHover(
  document: vscode.TextDocument,
  position: vscode.Position,
): vscode.Hover | undefined {
  const found = gameAt(document, position);
  if (!found) return undefined;
  const fontSize = vscode.workspace.getConfiguration("editor", document).get("fontSize", 14);
  const text = hoverText(found, document.offsetAt(position), fontSize);
  return new vscode.Hover(
    new vscode.MarkdownString(text),
    rangeOf(document, found.start, found.end),
  );
}

/** A hover opens only where the caret is in view, and the caret may have been scrolled away. */
async function showCard(): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return;
  const caret = new vscode.Range(editor.selection.active, editor.selection.active);
  editor.revealRange(caret, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  const settings = vscode.workspace.getConfiguration("editor", editor.document);
  if (settings.get("smoothScrolling")) await new Promise((done) => setTimeout(done, SCROLL_TIME));
  // With the focus in the hover, a screen reader reads it and Escape closes it.
  await vscode.commands.executeCommand("editor.action.showHover", { focus: true });
}

export function activate({ subscriptions }: vscode.ExtensionContext): void {
  const status = vscode.window.createStatusBarItem(
    "tenpin.score",
    vscode.StatusBarAlignment.Right,
    101,
  );
  status.name = "Bowling score";
  status.tooltip = "Show the score card";
  status.command = SHOW_CARD;

  const update = () => {
    const editor = vscode.window.activeTextEditor;
    const found = editor && gameAt(editor.document, editor.selection.active);
    if (!found) return status.hide();
    const { text, label } = statusText(found);
    status.text = text;
    status.accessibilityInformation = { label, role: "button" };
    status.show();
  };

  subscriptions.push(
    status,
    vscode.commands.registerCommand(SHOW_CARD, showCard),
    vscode.languages.registerHoverProvider("*", { provideHover }),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.onDidChangeTextEditorSelection(update),
    vscode.workspace.onDidChangeTextDocument(update),
    // A change of language arrives as a newly opened document, and may change the setting.
    vscode.workspace.onDidOpenTextDocument(update),
    vscode.workspace.onDidChangeConfiguration(update),
  );
  update();
}
