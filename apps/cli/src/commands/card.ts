import type { ParseOptions } from "@tenpin/core";
import { readLine } from "../read-line.js";
import { showCard } from "../show.js";
import { print } from "../text/output.js";

export function card(line: string, options: ParseOptions & { name?: string }): Promise<void> {
  return print(showCard(readLine(line, options), options.name));
}
