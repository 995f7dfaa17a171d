/** As much of a text document as is needed here. */
export interface Source {
  readonly path: string;
  readonly lineCount: number;
  lineAt(line: number): string;
}

const OPENING_LINES = 40;
const OPENING_COLUMNS = 200;
const BOWLING = /bowl(?:ing|er)/i;
const TENPIN = /(?<![a-z])ten[-_ ]?pin(?!g)/i;

/** Whether the file's path or its opening text says that it is about bowling. */
export function isAboutBowling({ path, lineCount, lineAt }: Source): boolean {
  const opening = Array.from({ length: Math.min(lineCount, OPENING_LINES) }, (_, line) =>
    lineAt(line).slice(0, OPENING_COLUMNS),
  );
  const text = [path.split(/[\\/]/).at(-1), ...opening].join("\n");
  return BOWLING.test(path) || BOWLING.test(text) || TENPIN.test(text);
}

/** In these languages `--` starts a comment. */
export function hasDashComments({ path }: Source): boolean {
  return /\.(?:sql|lua|l?hs|elm|purs|ad[abs]|vhdl?|lean)$/i.test(path);
}

/** In these formats a line of dashes is a rule, or underlines a heading. */
export function hasDashRules({ path }: Source): boolean {
  return /\.(?:md|markdown|rst|adoc)$/i.test(path);
}
