import type { ParseOptions } from "@tenpin/core";
import { print } from "../terminal/output.js";
import { captionedCard } from "../terminal/wording.js";
import { legalGame } from "./legal-game.js";

export function card(line: string, options: ParseOptions & { name?: string }): Promise<void> {
  return print(captionedCard(legalGame(line, options), options.name));
}
