// A project may show a notation of its own by a list, as it may by a line.
import { isFatal, understands } from "../../games/answer.js";
import { gameOf } from "../../games/cells.js";
import { asText, SPELLINGS } from "../../games/spellings.js";
import type { Source } from "../../languages/source.js";
import type { Fitted } from "../entry.js";
import { gamesListedIn, isListedAs } from "../lists.js";
import type { Trials } from "../trials.js";

/** A list that the project has for a game, and no spelling writes. The call scores that, and fails the same game in ours. */
export async function foreignList(
  { code, call, fit }: Fitted,
  files: readonly Source[],
  trials: Trials,
): Promise<string | undefined> {
  const { spelling } = fit;
  for (const listed of gamesListedIn(files, spelling)) {
    const { cells, list } = listed;
    const { total } = gameOf(cells);
    // Code may give 0 for whatever it cannot read.
    if (total === 0 || SPELLINGS.some((each) => isListedAs(listed, each))) continue;
    const own = await trials.answerTo(code, call, { ...spelling, write: () => list }, cells);
    if (isFatal(own)) break;
    if (!understands(own, total)) continue;
    if (!understands(await trials.answerTo(code, call, spelling, cells), total))
      return asText(list);
  }
  return undefined;
}
