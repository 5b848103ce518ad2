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
