/** As much of a text document as is needed here. */
export interface TextFile {
  readonly path: string;
  readonly isUntitled: boolean;
  slice(start: number, end: number): string;
}

const OPENING = 4000;

/** Whether the file's path or its opening text says that it is about bowling. */
export function isAboutBowling(file: TextFile): boolean {
  const opening = `${file.path.split("/").at(-1)}\n${file.slice(0, OPENING)}`;
  return (
    /bowl(?:ing|er)/i.test(file.path + opening) || /(?<![a-z])ten[-_ ]?pin(?!g)/i.test(opening)
  );
}
