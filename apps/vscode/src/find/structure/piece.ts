// Whether a list or a string stands by itself, or is one piece of something larger.
import type { Node, Place } from "../nest.js";
import type { Reading } from "../reading.js";
import { isCode, partsOf } from "./items.js";

const JOINING_METHODS = ["concat", "repeat", "chain", "plus"];
const ADDING_CALLS = [...JOINING_METHODS, "add", "append", "push", "extend", "merge"];
const LIST_MAKERS = ["list", "array", "seq", "vec"];
/** A call with more arguments than this is as good as a list. */
const FEW = 3;

const nodesBefore = ({ group, siblings }: Place): Node[] =>
  siblings.slice(0, siblings.indexOf(group));

const nodesAfter = ({ group, siblings }: Place): Node[] =>
  siblings.slice(siblings.indexOf(group) + 1).filter(isCode);

/** What a list's name or type is written with, as in `new List<int>` or `Arrays.asList`. */
function isOfName(node: Node): boolean {
  if (node.kind === "list") return node.nodes.length === 0;
  return (
    node.kind === "word" ||
    node.kind === "border" ||
    (node.kind === "sign" && ".!".includes(node.text))
  );
}

/** The word before a list's bracket, in lower case. */
export const nameOf = (place: Place): string => nodesBefore(place).at(-1)?.text.toLowerCase() ?? "";

/** Round brackets hold arguments, unless their name says that they make a list. */
export const isCall = (place: Place): boolean =>
  place.group.text === "(" && !LIST_MAKERS.some((word) => nameOf(place).includes(word));

/** Whether more is joined on, by an operator or by a method. */
export function isJoined(place: Place): boolean {
  const before = nodesBefore(place);
  const name = before.findLastIndex((node) => !isOfName(node));
  const left = before.slice(0, name + 1).findLast(isCode);
  const [right, operand] = nodesAfter(place);
  if (left?.kind === "joiner" || right?.kind === "joiner") return true;
  if (right?.text === "*") return operand?.kind === "number";
  return right?.text === "." && JOINING_METHODS.includes(operand?.text.toLowerCase() ?? "");
}

/** Whether less than a whole game, in a list or a string, may have the rest of its frames elsewhere. */
export function isPiece(place: Place, { game }: Reading): boolean {
  if ([place, ...ancestorsOf(place, 1)].some(isJoined) || isAdded(place)) return true;
  const fitsFrame = game.frames.flatMap(({ balls }) => balls).length <= 3;
  if (fitsFrame && isAmongMany(place)) return true;
  return place.group.kind === "list" ? isItem(place) : isContinued(place);
}

/** Whether it is spread, or given to a call that adds it to more: `add(Frame([7, 3]))`, `(concat a b)`. */
function isAdded(place: Place): boolean {
  const names = ancestorsOf(place).flatMap((it) => [nameOf(it), it.group.nodes[0]?.text ?? ""]);
  const isSpread = nodesBefore(place).at(-1)?.kind === "more";
  return isSpread || names.some((name) => ADDING_CALLS.some((word) => name.includes(word)));
}

/** The lists that wrap it closely, as `Frame({ rolls: [7, 3] })` and the list of such frames do. */
function ancestorsOf({ parent }: Place, levels = FEW): Place[] {
  return parent?.group.kind === "list" && levels > 0
    ? [parent, ...ancestorsOf(parent, levels - 1)]
    : [];
}

function isAmongMany(place: Place): boolean {
  const holdsMany = ({ group }: Place) => partsOf(group).length > FEW;
  const ancestors = ancestorsOf(place);
  return ancestors.some(holdsMany) || isInSeries(ancestors.at(-1) ?? place);
}

/** Whether it is an item of a larger list, rather than an argument or the value of a key. */
function isItem(place: Place): boolean {
  const { group, parent } = place;
  if (parent?.group.kind !== "list") return isInSeries(place);
  const parts = partsOf(parent.group);
  const isKeyed = parts.some((part) => part.includes(group) && part.some(isKeySign));
  const isBlock = parent.group.text === "{" && parts.length === 1;
  return !isKeyed && !isBlock && !isCall(parent);
}

const isKeySign = ({ text }: Node): boolean => [":", "=", "=>"].includes(text);

/** Its like after or before a comma shows a list, though that list's brackets are out of reach. */
function isInSeries(place: Place): boolean {
  const isLike = ([comma, next]: readonly Node[]) =>
    comma?.text === "," && next?.text === place.group.text;
  return isLike(nodesAfter(place)) || isLike(nodesBefore(place).filter(isCode).reverse());
}

/** Within brackets, strings side by side are joined. */
function isContinued(place: Place): boolean {
  const [next] = nodesAfter(place);
  const neighbours = [nodesBefore(place).findLast(isCode), next];
  return place.parent?.group.kind === "list" && neighbours.some((it) => it?.kind === "string");
}
