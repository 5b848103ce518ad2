import type { TypeId } from './hierarchy.ts';

/** An id for a user's type. It follows from the name, so replaying an edit or an import gives the same one. */
export function freshTypeId(name: string, isTaken: (id: TypeId) => boolean): TypeId {
  let hash = 0x811c9dc5; // FNV-1a
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  const stem = `user-${(hash >>> 0).toString(36)}`;
  let id = stem;
  for (let copy = 2; isTaken(id); copy++) id = `${stem}-${copy}`;
  return id;
}
