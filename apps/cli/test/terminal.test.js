import { existsSync } from "node:fs";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, folder, GAME } from "./tenpin.js";

const [UP, DOWN, RIGHT, LEFT] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"];
const NINE_FRAMES = "--".repeat(9);

/** Runs a program in a pseudo-terminal, and reads what an emulated screen makes of its output. */
function openTerminal(program, args, { cwd, cols = 80, env }) {
  const terminal = new xterm.Terminal({ cols, rows: 30, allowProposedApi: true });
  const pty = spawn(program, args, { cwd, cols, rows: 30, env: { ...process.env, ...env } });
  let output = "";
  pty.onData((data) => {
    output += data;
    terminal.write(data);
  });
  onTestFinished(() => pty.kill("SIGKILL"));
  const screen = () => {
    const { active } = terminal.buffer;
    const line = (_, row) => active.getLine(row).translateToString(true);
    return Array.from({ length: active.length }, line).join("\n").trimEnd();
  };
  return {
    pty,
    screen,
    output: () => output,
    type: (keys) => pty.write(keys),
    shows: (text) =>
      vi.waitFor(() => expect(screen()).toMatch(text), { timeout: 30_000, interval: 20 }),
    exited: new Promise((resolve) => pty.onExit(({ exitCode }) => resolve(exitCode))),
  };
}

function play(args, options) {
  const place = folder();
  return {
    ...place,
    ...openTerminal(process.execPath, [BIN, "play", ...args], { ...place, ...options }),
  };
}

test.each([80, 50])("a whole game by the marks' keys, in %i columns", async (cols) => {
  const { type, shows, screen, exited, json } = play([], { cols });
  await shows("name:");
  type("Anm\x7fn\rx7/");
  await shows(/30 so far, best possible 280\nFrame 2: spare. Score: 30/);
  expect(screen().match(/┌/g)).toHaveLength(cols < 63 ? 2 : 1);
  expect(
    screen()
      .split("\n")
      .filter((line) => /^[┌│├└]/.test(line) !== /[┐│┤┘]$/.test(line)),
  ).toEqual([]);
  type("9-X-88/06XXX81");
  await shows("Enter saves");
  type("\r");
  expect(await exited).toBe(0);
  await shows(/Final score: 167\nSaved to bowler.txt.$/);
  expect(screen().match(/┌/g)).toHaveLength(cols < 63 ? 2 : 1);
  expect((await json("history")).games).toMatchObject([{ name: "Ann", marks: GAME }]);
});

test("a whole game by the arrows and Enter", async () => {
  const { type, shows, exited, json } = play(["Ann"]);
  await shows("frame 1,");
  type(`${DOWN}${DOWN}${RIGHT}${DOWN}\r${RIGHT}`);
  await shows("[/] 2  1  -  F");
  type(`\r${UP}\r${LEFT}${LEFT}\r${`${RIGHT}\r`.repeat(10)}`);
  await shows("Enter saves");
  type("\r");
  await exited;
  expect((await json("history")).games).toMatchObject([
    { marks: "7/ F- X X X X X X X XXX", score: 250 },
  ]);
});

test("Enter after a mark's key throws no ball", async () => {
  const { type, shows } = play(["Ann"]);
  await shows("frame 1,");
  type("7\r2\r\x03");
  await shows(/--resume 72$/);
});

test("e opens an edit, Esc leaves it, and Backspace takes it back", async () => {
  const { type, shows } = play(["Ann", "Bo", "--resume", "X X", "--resume", "9- 8"]);
  await shows("Bo is up: frame 2, ball 2");
  type("eAnn");
  await shows(/\nedit Ann$/);
  type("\x1b");
  await shows("Bo is up");
  type("edit bo 1 7/\r");
  await shows("Bo: Frame 1 is now 7/, not 9-");
  type("\x7f");
  await shows(/> Bo +│ 9 - │ 8 .*Took back the edit/s);
});

test("a series, in which one bowler joins and another leaves", async () => {
  const resumes = ["--resume", NINE_FRAMES, "--resume", NINE_FRAMES];
  const { type, shows, screen, exited } = play(["Ann", "Bo", ...resumes, "--games", "2"]);
  await shows("Game 1 of 2. Lane total");
  type(`join\rjoin Di\r${"X".repeat(9)}lBo\r72XXX\r${"X".repeat(24)}\r`);
  expect(await exited).toBe(0);
  await shows(/Ann: 9 \+ 300 = 309\n {2}Di: 300 \+ 300 = 600\nSaved to bowler.txt.$/);
  expect(screen().match(/┌/g)).toHaveLength(2);
});

test.each(["SIGHUP", "SIGKILL"])(
  "after %s, the next play shows how to carry on",
  async (signal) => {
    const { pty, type, shows, exited, run } = play(["Ann", "Bo"]);
    await shows("frame 1,");
    type("X7");
    await shows("ball 2");
    pty.kill(signal);
    await exited;
    expect((await run("play")).stderr).toContain("tenpin play Ann Bo --resume X --resume 7\n");
  },
);

test("history fits a window of 50 columns", async () => {
  const place = folder();
  await place.run("add", "Ann Lee", GAME, "--date", "2026-03-07");
  const { shows } = openTerminal(process.execPath, [BIN, "history"], { ...place, cols: 50 });
  await shows(`Ann Lee  2026-03-07    167\n  ${GAME}`);
});

test("an illegal key says why, and changes nothing", async () => {
  const { type, shows } = play(["Ann"]);
  await shows("frame 1,");
  type("78");
  await shows(/8 cannot fall.\nNext is frame 1, ball 2/);
});

test.each([
  [[], "72u1\r"],
  [["--plain"], "7\r2\ru\r1\r\r"],
])("the last ball can be taken back before saving, with flags %j", async (flags, keys) => {
  const { type, shows, exited, json } = play(["Ann", "--resume", NINE_FRAMES, ...flags]);
  await shows("frame 10");
  type(keys);
  await exited;
  expect((await json("history")).games).toMatchObject([{ score: 8 }]);
});

test.each([[[]], [["--plain"]]])(
  "only Ctrl-D leaves the name prompt, with flags %j",
  async (flags) => {
    const { pty, type, shows, exited } = play(flags);
    const interrupts = [
      ...["\x03", "\x1c", "\x1a"].map((key) => () => type(key)),
      ...["SIGINT", "SIGQUIT", "SIGTSTP"].map((signal) => () => pty.kill(signal)),
    ];
    await shows("name:");
    for (const [index, interrupt] of interrupts.entries()) {
      interrupt();
      await shows(
        new RegExp(`(A name is needed. Ctrl-D quits.\nBowler's name:.*?){${index + 1}}`, "s"),
      );
    }
    type("\x04");
    expect(await exited).toBe(2);
    await shows("Usage: tenpin play");
  },
);

test("Ctrl-C saves nothing, and the printed command carries on", async () => {
  const { type, shows, screen, exited, file, paste, json } = play(["Ann Lee"]);
  await shows("frame 1,");
  type("X7/\x03");
  expect(await exited).toBe(130);
  await shows("tenpin play 'Ann Lee' --resume 'X 7/'");
  expect(existsSync(file)).toBe(false);
  await paste(screen().split("\n").at(-1), [..."9-X-88/-6XXX81"].join("\n"));
  expect((await json("history")).games).toMatchObject([{ name: "Ann Lee", marks: GAME }]);
});

test.each([
  ["a saved game", "XXXXXXXXXXXX\r"],
  ["Ctrl-C", "X\x03"],
  ["Ctrl-D", "X\x04"],
])("the terminal is as it was found after %s", async (_, keys) => {
  const script =
    'was=$(stty -g); "$0" "$1" play Ann; [ "$was" = "$(stty -g)" ] && echo same; read _';
  const { type, shows } = openTerminal("sh", ["-c", script, process.execPath, BIN], folder());
  await shows("frame 1,");
  type(keys);
  await shows(/\nsame$/);
});

test.each([
  ["", true],
  ["1", false],
])("with NO_COLOR=%j, colour is %s", async (NO_COLOR, coloured) => {
  const { type, shows, output } = play(["Ann"], { env: { NO_COLOR } });
  await shows("u undoes");
  type(RIGHT);
  await shows("[X]");
  expect(output().includes("\x1b[7m")).toBe(coloured);
});
