/** The `count` items of least measure, least first. */
export function least<Item>(items: readonly Item[], measure: (item: Item) => number, count: number): Item[] {
  return items
    .map((item) => ({ item, value: measure(item) }))
    .sort((a, b) => a.value - b.value)
    .slice(0, count)
    .map(({ item }) => item);
}
