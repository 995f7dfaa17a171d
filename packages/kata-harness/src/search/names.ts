// The only list of names: the kata's own, and the words that stand in for them.

const READS = /score|total|bowling/i;
const FEEDS = /roll|bowl|throw/i;

export const NAMING = { other: 0, near: 1, kata: 2 } as const;

export function namingAsRead(name: string): number {
  return /^_*score$/i.test(name) ? NAMING.kata : Number(READS.test(name));
}

export function namingAsFeed(name: string): number {
  return /^_*roll$/i.test(name) ? NAMING.kata : Number(FEEDS.test(name));
}

export function isOfAFrame(name: string): boolean {
  return /[Ff]rame(?!s)/.test(name);
}

/** Of one or of several. */
export function speaksOfFrames(name: string): boolean {
  return /frame/i.test(name);
}

export function isOfTheTenth(name: string): boolean {
  return /bonus|extra|fill|last|final|tenth/i.test(name);
}

export function isTest(name: string): boolean {
  return /^[Tt]ests?(?![a-z])|[a-z]Tests?$/.test(name);
}

export function isMain(name: string): boolean {
  return /^[Mm]ain(?![a-z])/.test(name);
}

export function isHashCode(name: string): boolean {
  return /^(?:get)?hashcode$/i.test(name);
}
