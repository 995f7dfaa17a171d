// A list in code is a game whole or not at all.
import { parse, type Span } from "@tenpin/core";
import { isWhole, type Reading } from "./reading.js";

type Value = number | string;

/** A token, or a list with its opening token as its text. */
interface Item {
  readonly text: string;
  readonly start: number;
  readonly items?: Item[];
}
type List = Item & Span;

/** What the common languages write alike. A bracket takes in the name of its call or type. */
const COMMENT = /(?:\/\/|#(?![[({])|-- |;;).*|\/\*[\s\S]*?\*\//.source;
const NO_BALL = /\w*(?:score|total|number|index|id)\w*["']? *[:=]>? *\d+/.source;
const OPEN = /(?:new )?[\w.:<>!&]*(?:\[\]\s*\{|[([{])/.source;
const STRING = /"[^"\n]*":?|`.*?`|(?<!\w)'(?!\()[^'\n]*':?/.source;
const TOKEN = new RegExp(
  `(${COMMENT}|"?${NO_BALL})|(${OPEN})|(${STRING})|-?[\\w.]+|[^\\s,;]`,
  "gi",
);
/** A count, a string no longer than a frame, or a ball that was not thrown. */
const VALUE = /^(?:-?\d[\d.]*|["'](?:\S{0,4}|\S \S(?: \S)?)["']|null|nil|None|undefined)$/;
const CALL = /^(?!.*(?:list|array)).*\($/i;
const DEEPEST = 4;
const ASSERTION = /assert|expect|check|verify|should|case|data/i;

const isKnown = ({ text, items }: Item): boolean => Boolean(items) || VALUE.test(text);

/** The nearest lists around the cursor, outermost first. In a comment or a string, only its own. */
export function listsAround(text: string, cursor: number, offset = 0): List[] {
  const around: List[] = [];
  const open: Item[] = [];
  for (const { 0: token, 1: comment, 2: opener, 3: string, index } of text.matchAll(TOKEN)) {
    const [start, end] = [offset + index, offset + index + token.length];
    if ((comment || string) && start < cursor && cursor <= end && !VALUE.test(token)) {
      return listsAround(token.slice(1), cursor, start + 1);
    }
    if (opener) open.push({ text: token, start: end - 1, items: [] });
    if (opener || comment) continue;
    const item = (")]}".includes(token) && open.pop()) || { text: token, start };
    open.at(-1)?.items?.push(item);
    if (item.items && item.start <= cursor && cursor <= end) around.unshift({ ...item, end });
  }
  return around.slice(-DEEPEST);
}

/** The games that those lists could be. A list within a list of frames is only a frame. */
export function readLists([list, ...inner]: readonly List[]): Reading[] {
  if (!list?.items) return [];
  const isFrames = list.items.length > 3 && list.items.every((item) => item.items && isFrame(item));
  const readings = [...withoutScore(list), list.items].flatMap((items) => read(list, items));
  return [...readings, ...(isFrames ? [] : readLists(inner))];
}

/** An expected score may stand first or last, and a call may also be given other things. */
function withoutScore({ text, items: all = [] }: Item): Item[][] {
  const isCall = CALL.test(text);
  const items = isCall ? all.slice(all.findIndex(isFrame), all.findLastIndex(isFrame) + 1) : all;
  const cuts = [items.slice(1), items.slice(0, -1)].filter((rest, side) => {
    const score = Number(items.at(-side)?.text);
    const agrees = () => score === parse(rest.map(ballsOf)).game.total;
    // A small score could as well be a ball too many.
    return score > 10 ? isCall || agrees() : ASSERTION.test(text) && agrees();
  });
  return [[...items], ...cuts];
}

function read(list: List, items: readonly Item[]): Reading[] {
  if (!items.every(isFrame)) return [];
  const input = items.map(ballsOf);
  const parsed = parse(input);
  // Only a whole game shows that a wrapper holds nothing but balls.
  const isPlain = items === list.items && items.every(isBare);
  const isLikely = items.length >= 9 || !(parsed.problem || CALL.test(list.text));
  if (!isWhole(parsed) && !(isPlain && isLikely)) return [];
  const at = (index: number) => (items[index]?.start ?? list.end) - list.start;
  const spans = parsed.spans.map(({ start, end }) => ({ start: at(start), end: at(end) }));
  const cells = input.flat().map(String).filter(Boolean);
  return [{ ...parsed, spans, start: list.start, end: list.end, cells, agrees: false }];
}

const isBare = ({ text, items }: Item): boolean =>
  items ? text.length === 1 && items.every((item) => VALUE.test(item.text)) : !text.includes(" ");
const isFrame = (item: Item): boolean => isKnown(item) && [ballsOf(item)].flat().length <= 3;

function ballsOf({ text, items }: Item): Value | Value[] {
  if (items) return items.filter(isKnown).flatMap(ballsOf);
  return /^[-\d]/.test(text) ? Number(text) : text.replace(/^\w+$|["']/g, "");
}
