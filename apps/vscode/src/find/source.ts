/** As much of a text document as is needed here. */
export interface Source {
  readonly path: string;
  readonly isUntitled: boolean;
  slice(start: number, end: number): string;
}

const OPENING = 4000;

/** Whether the file's path or its opening text says that it is about bowling. */
export function isAboutBowling(source: Source): boolean {
  const opening = `${source.path.split("/").at(-1)}\n${source.slice(0, OPENING)}`;
  return (
    /bowl(?:ing|er)/i.test(source.path + opening) || /(?<![a-z])ten[-_ ]?pin(?!g)/i.test(opening)
  );
}
