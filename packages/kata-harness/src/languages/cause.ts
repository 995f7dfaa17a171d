// Says why a solution failed, where its language knows better than the bare message.
import type { Answer } from "../games/answer.js";
import { OUT_OF_MEMORY } from "../process/death.js";
import type { Language } from "./language.js";

/** `stderr` is what the process said, if it died. */
export function withCause(answer: Answer, { name, troubleIn }: Language, stderr: string): Answer {
  if (answer.kind !== "exception" && answer.kind !== "crash") return answer;
  const trouble = troubleIn(answer.kind === "crash" ? stderr : answer.text, "");
  // It is an endless loop that met this limit first. With less time allowed, it will meet the other.
  if (trouble === "memory") return { ...answer, kind: "hang", text: OUT_OF_MEMORY };
  if (trouble === "recursion") return { ...answer, text: "a crash (endless recursion)" };
  if (trouble === "toolchain")
    return { ...answer, text: `${answer.text} (it may be written for an older ${name})` };
  return answer;
}
