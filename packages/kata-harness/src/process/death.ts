// How a process died. It may be in any language, so its stderr is read by what runtimes have in common.
import type { Answer } from "../games/answer.js";

export type Death = Answer & { readonly kind: "crash" | "hang" };

export const OUT_OF_MEMORY = "a crash (out of memory)";

/** What the line with the cause may look like, from the surest to the widest. A trace's lines are indented. */
const CAUSES = [
  /^(?!\s).*(?:error|exception|panic)\w*(?: ?\[\w+\])?:/i,
  /^(?!\s).*(?:\w(?:Error|Exception)\b|panicked|Stack overflow)/,
  /^(?!\s+(?:at|from) )/,
];

/** Node prints these after whatever was thrown. */
const NODE_FOOTER = /^(?:Node\.js v\d|\(Use `node --trace-)/;

export function crash(how: string, stderr: string): Death {
  const cause = causeIn(stderr);
  return { kind: "crash", text: `a crash (${how})${cause ? `: ${cause}` : ""}` };
}

function causeIn(stderr: string): string | undefined {
  const lines = stderr.split("\n").filter((line) => line.trim() !== "" && !NODE_FOOTER.test(line));
  const places = CAUSES.map((pattern) => lines.findLastIndex((line) => pattern.test(line)));
  const at = places.find((place) => place >= 0) ?? -1;
  const [line, next] = lines.slice(at).map((each) => each.trim());
  // A panic's heading has the thread's number, so no two runs would seem to crash alike.
  return line?.includes("panicked") && line.endsWith(":") ? next : line;
}
