import { foldWord, type Hierarchy, type TypeId } from './hierarchy.ts';

/** The folded words whose types, or the ancestors of those, differ. Articles without them need no new analysis. */
export function changedWords(before: Hierarchy, after: Hierarchy): string[] {
  const unmoved = new Set<TypeId>();
  for (const { id, parent } of after.records) {
    if (before.has(id) && before.get(id).parent === parent && (parent === null || unmoved.has(parent))) unmoved.add(id);
  }
  const changed: string[] = [];
  for (const key of before.wordKeys()) {
    const was = before.typesOfWord(key);
    const is = after.typesOfWord(key);
    if (was.length !== is.length || was.some((id, i) => id !== is[i] || !unmoved.has(id))) changed.push(key);
  }
  for (const key of after.wordKeys()) if (before.typesOfWord(key).length === 0) changed.push(key);
  return changed;
}

/** For each type that an import or a reset removes: the type of the same name, or else its nearest surviving ancestor. */
export function heirsOfVanishedTypes(before: Hierarchy, after: Hierarchy): Record<TypeId, TypeId> {
  const idOfName = new Map(after.records.map(({ name, id }) => [foldWord(name), id]));
  const heirs = new Map<TypeId, TypeId>();
  for (const { id, name, parent } of before.records) {
    if (after.has(id)) continue;
    heirs.set(id, idOfName.get(foldWord(name)) ?? (parent === null ? after.root : (heirs.get(parent) ?? parent)));
  }
  return Object.fromEntries(heirs);
}
