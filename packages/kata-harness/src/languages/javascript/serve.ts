// The driver for JavaScript and TypeScript. See docs/drivers.md.
import { readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { type Answer, answerFrom, answerFromThrow } from "../../games/answer.js";
import type { Member, Move, Request } from "../protocol.js";
import { load } from "./load.js";
import { CONSTRUCTOR, type Exports, membersOf, type Theirs } from "./members.js";

const CHANNEL = 3;
const password = process.argv.pop();
let code: Exports;
let ball = 0;

function* requests(): Generator<Request> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  const decoder = new StringDecoder();
  let open = "";
  for (let size = readSync(CHANNEL, buffer); size > 0; size = readSync(CHANNEL, buffer)) {
    const lines = (open + decoder.write(buffer.subarray(0, size))).split("\n");
    open = lines.pop() as string;
    for (const line of lines) yield JSON.parse(line);
  }
}

async function carryOut(moves: readonly Move[]): Promise<Theirs> {
  let subject: Theirs = code.values;
  for (const [verb, id, values, made] of moves) {
    const args = [...values];
    for (const each of made) args.push(await carryOut(each));
    if (verb === "use") {
      const result = use(subject, id, args);
      subject = result?.then ? await result : result;
      continue;
    }
    for (const given of verb === "each" ? args.map((one) => [one]) : [args]) {
      if (verb === "each") ball++;
      let result = subject[id](...given);
      if (result?.then) result = await result;
      // A game that never changes returns its successor.
      if (typeof result?.[id] === "function") subject = result;
    }
    ball = 0;
  }
  return subject;
}

function use(subject: Theirs, id: string, args: unknown[]): Theirs {
  if (id === CONSTRUCTOR) return new subject(...args);
  // The id of a holder ends in a dot, since a function that is a class too is listed as both.
  if (id.endsWith(".")) return subject[id.slice(0, -1)];
  const member = subject[id];
  return typeof member === "function" ? member.apply(subject, args) : member;
}

async function reply([want, what]: Request): Promise<unknown[][]> {
  ball = 0;
  try {
    if (want === "load") {
      code = await load(what);
      return [["other", "loaded"]];
    }
    const subject = await carryOut(what);
    const members = want === "members" ? membersOf(subject, code.defaultValue) : [];
    return [...members.map(memberFields), answerFields(answerFrom(subject))];
  } catch (error) {
    return [answerFields(answerFromThrow(error, import.meta.url))];
  }
}

function memberFields({
  kind,
  id,
  name,
  access,
  returns,
  needs,
  variadic,
  parameters,
}: Member): unknown[] {
  const rest = parameters.map((parameter) => `${parameter.name}:${parameter.type}`);
  return ["member", kind, id, name, access, returns, needs, variadic ? "many" : "fixed", ...rest];
}

function answerFields(answer: Answer): unknown[] {
  if (answer.kind === "number") return ["number", answer.value];
  const text = answer.text.replace("Error: ParseError", "SyntaxError");
  return answer.kind === "other" ? ["other", text] : ["error", text, answer.where ?? "", ball];
}

function asField(value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\s*[\t\n\r]\s*/g, " ") : value;
}

async function serve(): Promise<void> {
  for (const request of requests()) {
    const lines = (await reply(request)).map(
      (fields) => `${password}${fields.map(asField).join("\t")}\n`,
    );
    writeSync(CHANNEL, lines.join(""));
  }
}

// What a solution left running is no answer to the game in hand, and must not keep us alive.
process.on("uncaughtException", () => {});
serve().finally(() => process.exit(0));
