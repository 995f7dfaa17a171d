/** Some items, and all that they use, however indirectly. The nearest come first. */
export function reachedFrom<Item>(
  start: readonly Item[],
  usedIn: (user: Item) => readonly Item[],
): Item[] {
  const reached = new Set(start);
  for (const user of reached) for (const used of usedIn(user)) reached.add(used);
  return [...reached];
}
