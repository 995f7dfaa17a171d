// The driver for JavaScript and TypeScript. See docs/drivers.md.
import { readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { LineSplitter } from "tenpin-text/lines";
import type { Member } from "../../calls/member.js";
import type { Reply, Request } from "../protocol.js";
import { answerFromThrow } from "./answer.js";
import { evaluate } from "./evaluate.js";
import { load } from "./load.js";
import type { Exports } from "./members.js";

const [REQUESTS, REPLIES] = [3, 4];
const password = process.argv.pop();
let loaded: Exports[] = [];

function* requests(): Generator<Request> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  const decoder = new StringDecoder();
  const splitter = new LineSplitter();
  for (let size = readSync(REQUESTS, buffer); size > 0; size = readSync(REQUESTS, buffer)) {
    for (const line of splitter.add(decoder.write(buffer.subarray(0, size))))
      yield JSON.parse(line);
  }
}

async function reply(request: Request): Promise<Reply> {
  if (request[0] !== "load") return evaluate(request[0], request[1], loaded);
  try {
    loaded = await load(request.slice(1));
    return { members: [], answer: { kind: "other", text: "loaded" }, type: "none" };
  } catch (error) {
    return { members: [], answer: answerFromThrow(error, import.meta.url) };
  }
}

function memberFields(member: Member): unknown[] {
  const { kind, id, name, access, returns, declared = "", needs, arity, parameters } = member;
  const rest = parameters.map((parameter) => `${parameter.name}:${parameter.type}`);
  return ["member", kind, id, name, access, `${returns}:${declared}`, needs, arity, ...rest];
}

function endFields({ answer, type }: Reply): unknown[] {
  if (answer.kind === "number") return ["number", answer.value];
  if (answer.kind === "other") return ["other", type, answer.text];
  return ["error", withoutBabel(answer.text), answer.where ?? "", answer.ball ?? 0];
}

/** jiti compiles with a Babel of its own, which no setting of the project reaches. It ends a typo with the file's whole path. */
function withoutBabel(error: string): string {
  return error
    .replace("Error: ParseError", "SyntaxError")
    .replace(
      /Support for the experimental syntax '(\w+)' isn't currently enabled (\S+):.*/s,
      "$1 is not compiled $2. Move the scoring to a file without it.",
    )
    .replace(/\.?\s*\n .*[/\\](.+:\d+):\d+$/, " ($1)");
}

function asField(value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\s*[\t\n\r]\s*/g, " ") : value;
}

async function serve(): Promise<void> {
  for (const request of requests()) {
    const found = await reply(request);
    const lines = [...found.members.map(memberFields), endFields(found)].map(
      (fields) => `${password}${fields.map(asField).join("\t")}\n`,
    );
    writeSync(REPLIES, lines.join(""));
  }
}

// What a solution left running is no answer to the game in hand, and must not keep us alive.
process.on("uncaughtException", () => {});
serve().finally(() => process.exit(0));
