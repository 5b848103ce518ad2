/** Appends to the list under `key`, which it begins if there is none. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Whether the set lacked the item until now. */
export function addNew<Item>(set: Set<Item>, item: Item): boolean {
  const isNew = !set.has(item);
  set.add(item);
  return isNew;
}

/** As `flatMap`, which calls into the V8 runtime for each element. */
export function flatMapped<Item, Result>(items: readonly Item[], listOf: (item: Item) => readonly Result[]): Result[] {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at++) {
    const list = listOf(items[at]);
    for (let next = 0; next < list.length; next++) results.push(list[next]);
  }
  return results;
}
