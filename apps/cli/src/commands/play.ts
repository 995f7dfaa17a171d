import { constants } from "node:os";
import { format, type Game } from "@tenpin/core";
import { join as shellCommand } from "shlex";
import { askBalls, askName, USAGE } from "../play/dialogue.js";
import { Interruption } from "../play/inputs.js";
import { openMenuDesk } from "../play/menu-desk.js";
import { openPlainDesk } from "../play/plain-desk.js";
import { checkSavable } from "../records/append.js";
import { localDate } from "../records/dates.js";
import { chooseFile, type FileOption } from "../records/file.js";
import { acceptName } from "../records/names.js";
import { Failure, WRONG_INPUT } from "../terminal/failure.js";
import { print, printable } from "../terminal/output.js";
import { legalGame } from "./legal-game.js";
import { save } from "./save.js";

interface Options extends FileOption {
  readonly resume?: string;
  readonly plain?: boolean;
}

export async function play(given: string | undefined, options: Options): Promise<void> {
  const file = chooseFile(options);
  const { name, game } = await bowl(given, file, options);
  await save(file, name, localDate(new Date()), game);
}

async function bowl(given: string | undefined, file: string, options: Options) {
  const known = given?.trim() ? acceptName(given) : undefined;
  const start = legalGame(options.resume ?? "");
  const canDraw = process.stdin.isTTY && process.stderr.isTTY && process.env.TERM !== "dumb";
  const desk = canDraw && !options.plain ? openMenuDesk() : openPlainDesk();
  try {
    const name = known ?? (await askName(desk));
    if (name instanceof Interruption) throw new Failure(`No name was given.\n${USAGE}`);
    await checkSavable(file, [name]);
    await print(`Bowler: ${name}`);
    const { game, interruption } = await askBalls(desk, start);
    if (interruption) throw unsaved(name, game, options, interruption);
    return { name, game };
  } finally {
    desk.close();
  }
}

function unsaved(name: string, game: Game, { file, plain }: Options, { cause }: Interruption) {
  const command = shellCommand([
    ...["tenpin", "play", name],
    ...(game.frames.length > 0 ? ["--resume", format(game, "sheet")] : []),
    ...(file ? ["--file", file] : []),
    ...(plain ? ["--plain"] : []),
  ]);
  const exitCode = cause === "end" ? WRONG_INPUT : 128 + constants.signals[cause];
  return new Failure(`Nothing was saved. To carry on:\n  ${printable(command)}`, exitCode);
}
