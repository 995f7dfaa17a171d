import { type Entry, endOf, ownerName } from "./entry.js";

/** What the flags ask for. */
export interface Wishes {
  /** The step that reads the score: `total`, `Game.total`, or any of `Game`'s. */
  readonly function?: string | undefined;
  /** The method that is given each ball. */
  readonly roll?: string | undefined;
  readonly spelling?: string | undefined;
}

/** How `--function` names it. */
export function labelOf(entry: Entry): string {
  return [ownerName(entry), entry.read.name].filter(Boolean).join(".");
}

export function fitsRead({ function: wish }: Wishes, entry: Entry): boolean {
  const { owner, way, read } = entry;
  const paths = [way, read, endOf(entry)].flatMap(({ name }) => [
    name,
    `${ownerName(entry)}.${name}`,
    `${owner?.name}.${name}`,
  ]);
  const isDefault = (owner ?? way).access === "default";
  return wish === undefined || [...paths, ownerName(entry), isDefault && "default"].includes(wish);
}

export function fitsFeed({ roll }: Wishes, entry: Pick<Entry, "owner" | "way">): boolean {
  return (
    roll === undefined || [entry.way.name, `${ownerName(entry)}.${entry.way.name}`].includes(roll)
  );
}
