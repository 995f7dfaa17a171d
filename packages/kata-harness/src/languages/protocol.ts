// A worker reads one Request from stdin. On file descriptor 3 it writes lines of JSON: a Reply once
// the file is loaded, then an Answer for each game.

import type { Input } from "../games/spellings.js";
import type { Member, Target } from "./target.js";

export interface Request {
  readonly file: string;
  readonly target: Target | null;
  readonly games: readonly { readonly input: Input; readonly byBall: boolean }[];
}

export type Reply = { readonly members: Member[] } | { readonly error: string };
