import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { printable } from "tenpin-text/printable";
import { warn } from "../terminal/output.js";
import type { Desk } from "./dialogue.js";
import { Inputs, Interruption } from "./inputs.js";
import { type Instruction, instructionIn } from "./instructions.js";
import { type Lane, whoIsUp } from "./lane.js";
import { legalMarks, type Reaction } from "./moves.js";
import { Screen } from "./screen.js";
import { instructionView, menuView } from "./view.js";

/** In raw mode these arrive as keys, and so do not reach an npm or a shell script above us. */
const CONTROL_KEYS: Record<string, Interruption["cause"]> = {
  "\x03": "SIGINT",
  "\x04": "end",
  "\x1a": "SIGTSTP",
  "\x1c": "SIGQUIT",
};
const ARROWS: Record<string, number> = { left: -1, up: -1, right: 1, down: 1 };
const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";

/** A sheet that is redrawn in place, over a menu of the legal balls. */
export function openMenuDesk(): Desk {
  const { stdin, stderr } = process;
  const inputs = new Inputs<Key>();
  const screen = new Screen(stderr);
  const end = (): void => inputs.push(new Interruption("end"));
  const redraw = (): void => inputs.push({});
  let previous: Key = {};

  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on("end", end).on("error", end);
  stdin.on("keypress", (_text, key: Key) => {
    const cause = CONTROL_KEYS[key.sequence ?? ""];
    // A pasted CRLF is one Enter.
    const echo = previous.name === "return" && key.name === "enter";
    if (!echo) inputs.push(cause ? new Interruption(cause) : key);
    previous = key;
  });
  stderr.on("resize", redraw);

  /** A line, which readline edits and `show` turns into a screen. Esc gives an empty one. */
  async function typeLine(show: (typed: string) => string[]): Promise<string | Interruption> {
    const editor = createInterface({ input: new PassThrough(), terminal: true });
    try {
      for (;;) {
        screen.draw(show(printable(editor.line)), editor.line.slice(editor.cursor));
        const key = await inputs.take();
        if (key instanceof Interruption) return key;
        if (isEnter(key)) return editor.line;
        if (key.name === "escape") return "";
        if (key.sequence) editor.write(key.sequence.startsWith("\x1b") ? "" : key.sequence, key);
      }
    } finally {
      editor.close();
    }
  }

  async function askLine(prompt: string): Promise<string | Interruption> {
    const answer = await typeLine((typed) => [prompt + typed]);
    screen.clear();
    warn(prompt + (typeof answer === "string" ? printable(answer) : ""));
    return answer;
  }

  async function askInstruction(lane: Lane, which: Instruction): Promise<string | Interruption> {
    const { word } = which;
    // Its first letter has been pressed. The rest of the word may follow, or all of it again.
    const typedOut = new RegExp(`^${word[0]}?${word.slice(1)}(?: |$)`, "i");
    const tidy = (typed: string): string => typed.replace(typedOut, "");
    const answer = await typeLine((typed) =>
      instructionView(lane, which, tidy(typed), screen.room),
    );
    return typeof answer === "string" ? answer && `${word} ${tidy(answer)}`.trim() : answer;
  }

  async function askEntry(reaction: Reaction): Promise<string | Interruption> {
    const up = whoIsUp(reaction.lane);
    const marks = up ? legalMarks(up) : [];
    // Nothing is chosen at first, so an Enter that follows a mark's key out of habit throws no ball.
    let choice: string | undefined;
    for (;;) {
      screen.draw(menuView(reaction, choice, screen.room));
      const key = await inputs.take();
      if (key instanceof Interruption) return key;
      const { name = "", sequence = "" } = key;
      if (isEnter(key) && choice) return choice;
      if (isEnter(key) && !up) {
        // The results are printed in the sheet's place.
        screen.clear();
        return "";
      }
      if (name === "backspace") return "u";
      const [instruction] = instructionIn(sequence);
      if (instruction) {
        const entry = await askInstruction(reaction.lane, instruction);
        if (entry) return entry;
      } else if (/^[^\p{C}\s]$/u.test(sequence)) return sequence;
      const step = ARROWS[name];
      if (step) choice = neighbour(marks, choice, step);
    }
  }

  return {
    askLine,
    askEntry,
    suspend(): void {
      screen.clear();
      stdin.setRawMode(false);
      inputs.suspend();
      stdin.setRawMode(true);
    },
    close(): void {
      screen.clear();
      stderr.off("resize", redraw);
      stdin.setRawMode(false).pause();
      inputs.close();
    },
  };
}

/** The first arrow comes in at one end of the menu, and later ones go round it. */
function neighbour(marks: string[], choice: string | undefined, step: number): string | undefined {
  if (!choice) return marks.at(Math.min(step, 0));
  return marks.at((marks.indexOf(choice) + step) % marks.length);
}
