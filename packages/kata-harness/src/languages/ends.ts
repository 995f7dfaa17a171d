// Where a definition ends, in code that has no comments or strings.

const BRACKETS = /(?<opens>[([{])|(?<closes>[)\]}])/g;

/** Braces are a type's, and no block, if more of the type comes after them, or a body. */
const AFTER_A_TYPE = /^\s*(?:\[\]|[>|&]|\{|=>)/;

/** A definition ends with its block; or, if it has none, with its statement or the list that it is in. */
export function endOfBraces(code: string, start: number): number {
  const signs = /[([{]|[)\]}]|;|=>|,|\n(?=\S|\s*\n)(?!\s*[{.])/g;
  signs.lastIndex = start;
  let depth = 0;
  let isArrow = false;
  for (const { 0: sign, index } of code.matchAll(signs)) {
    isArrow ||= sign === "=>";
    if (sign === "=>" || (sign === "," && !isArrow)) continue;
    if ("([{".includes(sign)) depth++;
    else if (")]}".includes(sign)) depth--;
    const goesOn =
      ")]".includes(sign) || (sign === "}" && AFTER_A_TYPE.test(code.slice(index + 1)));
    if (depth < 0 || (depth === 0 && !goesOn)) return index + 1;
  }
  return code.length;
}

/** A definition ends at the first `stop` outside its brackets, or with the bracket that it is in. */
export function endOutsideBrackets(code: string, start: number, stop: string): number {
  const signs = new RegExp(`${BRACKETS.source}|(?=${stop})`, "g");
  signs.lastIndex = start;
  let depth = 0;
  for (const { groups, index } of code.matchAll(signs)) {
    if (groups?.opens) depth++;
    else if (depth === 0) return index;
    else if (groups?.closes) depth--;
  }
  return code.length;
}

/** A pattern for the next line that is indented no further than the one at `start`. */
export function outdentFrom(code: string, start: number): string {
  const [indent = ""] = /^[ \t]*/.exec(code.slice(code.lastIndexOf("\n", start) + 1)) ?? [];
  return String.raw`\n[ \t]{0,${indent.length}}[^\s){]`;
}

export function endOfIndentation(code: string, start: number): number {
  const next = new RegExp(outdentFrom(code, start), "g");
  next.lastIndex = start;
  return next.exec(code)?.index ?? code.length;
}

export function isBalanced(code: string, nesting = BRACKETS): boolean {
  let depth = 0;
  for (const { groups } of code.matchAll(nesting)) {
    if (groups?.opens) depth++;
    if (groups?.closes) depth--;
  }
  return depth === 0;
}
