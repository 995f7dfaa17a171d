// Whether an entry is yet to be written. No way of calling a stub would do better than ours.
import type { Definition } from "../languages/source.js";
import type { Project } from "./code.js";
import { definitionsFor, type Entry } from "./entry.js";
import { definitionsIn } from "./scorers.js";
import { wordsIn } from "./words.js";

const MEMBER = /(?:\.|->|@)[A-Za-z_]/;

/** Its read gives next to nothing, or pays no heed to the game. */
export function isStub(entry: Entry, project: Project): boolean {
  const { way, read, code } = entry;
  const [definition] = definitionsFor(entry, read);
  if (!definition) return false;
  if (code.source.language.grammar.stub.test(definition.body)) return true;
  const game = way === read && way.arity !== "many" ? way.parameters[0]?.name : undefined;
  const isIgnored = wordsIn(definition.body).filter((word) => word === game).length === 1;
  return isIgnored && !mayGetItElsewhere(definition, project);
}

/** A handler has no use for its argument either. It reads some object, which something else may have given the game. */
function mayGetItElsewhere(definition: Definition, project: Project): boolean {
  return (
    MEMBER.test(definition.body) &&
    definitionsIn(project).some((other) => other !== definition && other.hasParameters)
  );
}
