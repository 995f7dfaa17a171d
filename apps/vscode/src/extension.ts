import * as vscode from "vscode";
import { locate } from "./find/locate.js";
import { hoverText, statusText } from "./show/hover.js";

function gameAt(document: vscode.TextDocument, { line, character }: vscode.Position) {
  if (!vscode.workspace.getConfiguration("tenpin", document).get("enabled", true)) return undefined;
  const { uri, lineCount } = document;
  const lineAt = (number: number) => document.lineAt(number).text;
  return locate({ path: uri.path, lineCount, lineAt }, line, character);
}

function provideHover(document: vscode.TextDocument, position: vscode.Position) {
  const found = gameAt(document, position);
  if (!found) return undefined;
  const range = new vscode.Range(position.line, found.start, position.line, found.end);
  return new vscode.Hover(new vscode.MarkdownString(hoverText(found, position.character)), range);
}

export function activate({ subscriptions }: vscode.ExtensionContext): void {
  const status = vscode.window.createStatusBarItem(
    "tenpin.score",
    vscode.StatusBarAlignment.Right,
    101,
  );
  status.name = "Bowling score";
  status.tooltip = "Show the score card";
  // With the focus in the hover, a screen reader reads it and Escape closes it.
  status.command = {
    title: "Show the score card",
    command: "editor.action.showHover",
    arguments: [{ focus: true }],
  };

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
