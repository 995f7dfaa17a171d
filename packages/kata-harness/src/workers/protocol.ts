// A worker reads one Request from stdin. On file descriptor 3 it writes lines of JSON: a Reply once
// the file is loaded, then an Answer for each game.
import type { Member, Target } from "../solutions/target.js";
import type { Input } from "../spellings.js";

export interface Request {
  readonly file: string;
  readonly target: Target | null;
  readonly games: readonly { readonly input: Input; readonly byBall: boolean }[];
}

export type Reply = { readonly members: Member[] } | { readonly error: string };
