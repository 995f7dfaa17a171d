// Where the solution seems to lie, when no call can be judged. The call that is easiest to make is often
// only of a frame, and that is no place for an adapter: the game is out of its reach.

import type { Source } from "../languages/source.js";
import { best } from "./best.js";
import { whyNotBlamed } from "./blame.js";
import type { Choice } from "./choice.js";
import type { Project } from "./code.js";
import { type Candidate, isFitted, skillOf } from "./entry.js";
import { needs, stemOf, withItsParts } from "./links.js";
import { isOfAFrame, NAMING, namingAsRead } from "./names.js";
import { addsAValue, type Evidence, mayScore } from "./scorers.js";
import { isOfGames } from "./tested.js";
import { fitsRead } from "./wishes.js";

/** The same choice, with the solution's own calls first. */
export function withItsHome(choice: Choice, evidence: Evidence): Choice {
  if (choice.picks.length > 0) return choice;
  if (choice.home) return { ...choice, tried: firstThoseIn(choice.home, choice.tried) };

  const home = homeAbove(choice.tried[0]?.code.source, evidence);
  // This home is less sure, so a call that adds up a game stays in sight wherever it is.
  const tried = firstThoseIn(home, choice.tried).toSorted((a, b) => skillOf(b) - skillOf(a));
  const [first] = tried;
  const isMeant = first !== undefined && fitsRead(evidence.wishes, first);
  const doubt = isMeant && isFitted(first) && whyNotBlamed(first, evidence);
  return { ...choice, tried, ...(home && { home }), ...(doubt && { doubt }) };
}

function firstThoseIn(home: Source | undefined, tried: readonly Candidate[]): Candidate[] {
  const isAtHome = ({ code }: Candidate): number => Number(code.source === home);
  return tried.toSorted((a, b) => isAtHome(b) - isAtHome(a));
}

/**
 * The outermost scorer above a file, of those that tests play whole games on if there are any.
 * There is none if they play them only on the file itself.
 */
function homeAbove(part: Source | undefined, evidence: Evidence): Source | undefined {
  const { project, wishes } = evidence;
  if (wishes.function !== undefined) return undefined;
  const homes = project.codes
    .map(({ source }) => source)
    .filter(
      (source) =>
        source === part ||
        ((!part || isAbove(source, part, project)) && hasScoring(source, evidence)),
    );
  const tested = best(homes, (home) =>
    project.tests.some((test) => isOfGames(test) && needs(test, home, [test])),
  );
  const above = tested.filter((home) => home !== part);
  return best(above, (home) => withItsParts(home, project.sources).length)[0];
}

/** A game that is given its frames need never name their class. */
function isAbove(user: Source, part: Source, project: Project): boolean {
  const isBuiltOn = (one: Source, other: Source): boolean =>
    withItsParts(one, project.sources).includes(other);
  const isOverAFrame = isOfAFrame(stemOf(part)) && !isOfAFrame(stemOf(user));
  return (isOverAFrame || isBuiltOn(user, part)) && !isBuiltOn(part, user);
}

function hasScoring({ definitions }: Source, evidence: Evidence): boolean {
  return definitions.some(
    (each) =>
      (namingAsRead(each.name) > NAMING.other || addsAValue(each.body)) && mayScore(each, evidence),
  );
}
