/** Those with the highest merit, in their order. */
export function best<Item>(
  items: readonly Item[],
  merit: (item: Item) => number | boolean,
): Item[] {
  const merits = items.map((item) => Number(merit(item)));
  const highest = Math.max(...merits);
  return items.filter((_, at) => merits[at] === highest);
}
