import { namesBowling, namesTenpin } from "./scan.js";

/** As much of a text document as is needed here. */
export interface TextFile {
  readonly path: string;
  readonly isUntitled: boolean;
  slice(start: number, end: number): string;
}

const OPENING = 4000;
const DASH_COMMENTS = "sql lua hs lhs elm purs ada adb ads vhd vhdl lean".split(" ");

const nameOf = ({ path }: TextFile): string => path.slice(path.lastIndexOf("/") + 1);

const extensionOf = ({ path }: TextFile): string =>
  path.slice(path.lastIndexOf(".") + 1).toLowerCase();

/** Whether `--` begins a comment in the file's language, and so is no frame of two misses. */
export const hasDashComments = (file: TextFile): boolean =>
  DASH_COMMENTS.includes(extensionOf(file));

export const isSpreadsheet = (file: TextFile): boolean =>
  ["csv", "tsv"].includes(extensionOf(file)) || isRecords(file);

/** The file that the scorekeeper writes. */
export const isRecords = (file: TextFile): boolean => nameOf(file).toLowerCase() === "bowler.txt";

/** Whether the file's path or its opening text says that it is about bowling. */
export function isAboutBowling(file: TextFile): boolean {
  const opening = `${nameOf(file)}\n${file.slice(0, OPENING)}`;
  return namesBowling(file.path + opening) || namesTenpin(opening);
}
