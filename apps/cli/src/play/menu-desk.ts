import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { warn } from "../terminal/output.js";
import type { Desk } from "./dialogue.js";
import { Inputs, Interruption } from "./inputs.js";
import { legalMarks, type Turn } from "./moves.js";
import { Screen } from "./screen.js";
import { view } from "./view.js";

/** In raw mode these arrive as keys, and so do not reach an npm or a shell script above us. */
const CONTROL_KEYS: Record<string, Interruption["cause"]> = {
  "\x03": "SIGINT",
  "\x04": "end",
  "\x1a": "SIGTSTP",
  "\x1c": "SIGQUIT",
};
const ARROWS: Record<string, number> = { left: -1, up: -1, right: 1, down: 1 };
const isEnter = ({ name }: Key) => name === "return" || name === "enter";

/** A card that is redrawn in place, over a menu of the legal balls. */
export function openMenuDesk(): Desk {
  const { stdin, stderr } = process;
  const inputs = new Inputs<Key>();
  const screen = new Screen(stderr);
  const end = () => inputs.push(new Interruption("end"));
  const redraw = () => inputs.push({});
  let previous: Key = {};

  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on("end", end).on("error", end);
  stdin.on("keypress", (_text, key: Key) => {
    const cause = CONTROL_KEYS[key.sequence ?? ""];
    // A pasted CRLF is one Enter. A second would throw a ball.
    const echo = previous.name === "return" && key.name === "enter";
    if (!echo) inputs.push(cause ? new Interruption(cause) : key);
    previous = key;
  });
  stderr.on("resize", redraw);

  async function askLine(prompt: string) {
    // readline edits the line, but is fed from the one queue of keys.
    const editor = createInterface({
      input: new PassThrough(),
      output: stderr,
      terminal: true,
      prompt,
    });
    editor.prompt();
    let key = await inputs.take();
    for (; !(key instanceof Interruption || isEnter(key)); key = await inputs.take()) {
      if (key.sequence) editor.write(key.sequence.startsWith("\x1b") ? "" : key.sequence, key);
    }
    const { line } = editor;
    editor.close();
    warn("");
    return key instanceof Interruption ? key : line;
  }

  async function askBall(turn: Turn) {
    const marks = legalMarks(turn.game);
    for (let choice = 0; ; ) {
      screen.draw(view(turn, choice, screen.columns));
      const key = await inputs.take();
      if (key instanceof Interruption) return key;
      if (isEnter(key)) return marks[choice] ?? "";
      if (/^[^\p{C}\s]$/u.test(key.sequence ?? "")) return key.sequence ?? "";
      choice = (choice + (ARROWS[key.name ?? ""] ?? 0) + marks.length) % (marks.length || 1);
    }
  }

  return {
    askLine,
    askBall,
    suspend() {
      screen.clear();
      stdin.setRawMode(false);
      inputs.suspend();
      stdin.setRawMode(true);
    },
    close() {
      screen.clear();
      stderr.off("resize", redraw);
      stdin.setRawMode(false).pause();
      inputs.close();
    },
  };
}
