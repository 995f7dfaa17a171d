// Takes the comments and strings out of source code, so that what is left can be read as words.

export interface Noisy {
  /** Its comments and strings. */
  readonly noise: RegExp;
  /** How a here document starts, which is a string with no quotes. */
  readonly document?: RegExp;
  /** Finds the code in a string, if the language can interpolate any. */
  readonly embedded?: RegExp;
}

export const C_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;

const STRING = /^[\w$@]*["'`]/;
/** A name, with any members that follow it. */
const PATH = /[\w\u00c0-\uffff]+(?:\.[\w\u00c0-\uffff]+)*/g;

/** A string leaves a mark, so that what held it keeps its shape, and after that the names that it uses. */
export function withoutNoise(text: string, { noise, document, embedded }: Noisy): string {
  return text.replace(noise, (found) => {
    if (!STRING.test(found) && !document?.test(found)) return "";
    const names = embedded && found.match(embedded)?.join(" ").match(PATH);
    return names ? `""(${names.join(" ")})` : '""';
  });
}

/** All that is left stays at its offset, so that what is found in it can be cut from the text. */
export function withNoiseBlanked(text: string, { noise }: Noisy): string {
  return text.replace(noise, (found) => (STRING.test(found) ? '""' : "").padEnd(found.length));
}

export function withoutComments(text: string, { noise }: Noisy): string {
  return text.replace(noise, (found) => (STRING.test(found) ? found : ""));
}

/** Finds each match of any of the patterns, in which ^ and $ are the ends of a line. */
export function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "gm");
}
