// Runs a JavaScript or TypeScript solution. See protocol.ts.
import { readFileSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Answer, answerOf } from "../../games/answer.js";
import type { Reply, Request } from "../protocol.js";
import type { Target } from "../target.js";
import { type Exported, exportsOf, membersOf } from "./members.js";

const send = (message: Reply | Answer) => writeSync(3, `${JSON.stringify(message)}\n`);

async function load(file: string): Promise<unknown> {
  try {
    if (/js$/.test(file)) return await import(pathToFileURL(file).href);
  } catch {
    // jiti also loads what Node will not, such as an import with no extension. If the file is
    // really broken, jiti says where.
  }
  const { createJiti } = await import("jiti");
  return createJiti(file).import(file);
}

async function call(
  exported: Exported,
  target: Target,
  { input, byBall }: Request["games"][number],
) {
  if (target.owner === null) return exported(input);
  const given = (wanted: boolean) => (wanted && !byBall ? [input] : []);
  let holder = target.instance ? new exported(...given(target.toConstructor)) : exported;
  for (const pins of byBall ? input : []) {
    const result = await holder[target.roller ?? ""](pins);
    // A game that never changes returns its successor.
    if (result instanceof exported) holder = result;
  }
  const member = holder[target.name];
  return typeof member === "function" ? member.apply(holder, given(target.toMethod)) : member;
}

const { file, target, games }: Request = JSON.parse(readFileSync(0, "utf8"));
try {
  const found = exportsOf(await load(file));
  send({ members: target ? [] : membersOf(found) });
  if (target) {
    const exported = found.values.get(target.owner ?? target.name);
    for (const game of games) send(await answerOf(() => call(exported, target, game)));
  }
} catch (error) {
  send({
    error: String(error)
      .replace("Error: ParseError", "SyntaxError")
      .replace(/\s*\n\s*/g, " "),
  });
}
// A timer or a socket that the solution left open must not keep the worker alive.
process.exit(0);
