import { Hierarchy, type TypeId, type TypeRecord } from '../hierarchy/hierarchy.ts';
import type { Database } from './database.ts';
import { advance, setting } from './settings.ts';

/** `rank` is its place among its siblings, so that an edit rewrites few rows. */
interface TypeRow extends TypeRecord {
  rank: number;
}

/** What turns one hierarchy into another. */
export interface TypePatch {
  rows: TypeRow[];
  /** The heir of each type that goes. */
  heirs: Record<TypeId, TypeId>;
}

const loaded = new WeakMap<Database, { revision: number; hierarchy: Hierarchy }>();

function rowsOf(hierarchy: Hierarchy): Map<TypeId, TypeRow> {
  const seen = new Map<TypeId | null, number>();
  return new Map(
    hierarchy.records.map((record) => {
      const rank = seen.get(record.parent) ?? 0;
      seen.set(record.parent, rank + 1);
      return [record.id, { ...record, rank }];
    }),
  );
}

function isSame(a: TypeRow, b: TypeRow | undefined): boolean {
  if (a.name !== b?.name || a.parent !== b.parent || a.rank !== b.rank) return false;
  return a.words === b.words || a.words.join('\n') === b.words.join('\n');
}

export function patchBetween(before: Hierarchy | null, after: Hierarchy, heirs: Record<TypeId, TypeId>): TypePatch {
  const old = before && rowsOf(before);
  return { rows: [...rowsOf(after).values()].filter((row) => !isSame(row, old?.get(row.id))), heirs };
}

export function saveTypes(database: Database, { rows, heirs }: TypePatch): void {
  for (const { id, name, parent, rank, words } of rows) {
    database.run('REPLACE INTO types VALUES (?, ?, ?, ?, ?)', id, name, parent, rank, JSON.stringify(words));
  }
  for (const [id, heir] of Object.entries(heirs)) {
    database.run('DELETE FROM types WHERE id = ?', id);
    database.run('REPLACE INTO heirs VALUES (?, ?)', id, heir);
  }
  advance(database, 'hierarchy_revision');
}

/** The same object until the hierarchy changes. Not for use after `saveTypes` in a transaction that may yet fail. */
export function loadHierarchy(database: Database): Hierarchy {
  return database.read(() => {
    const revision = setting(database, 'hierarchy_revision');
    const last = loaded.get(database);
    if (last?.revision === revision) return last.hierarchy;
    const rows = database.rows<Omit<TypeRecord, 'words'> & { words: string }>(
      'SELECT id, name, parent, words FROM types ORDER BY rank',
    );
    const hierarchy = new Hierarchy(rows.map((row) => ({ ...row, words: JSON.parse(row.words) as string[] })));
    loaded.set(database, { revision, hierarchy });
    return hierarchy;
  });
}

/**
 * For each type that the hierarchy once had, the present one that took its place. Models are remapped by this as they
 * are loaded and stay untouched on disk, so undoing a merge gives them back exactly.
 */
export function vanishedTypes(database: Database): Record<TypeId, TypeId> {
  const sql = 'SELECT id, heir FROM heirs WHERE id NOT IN (SELECT id FROM types)';
  const heirs = new Map(database.rows<{ id: TypeId; heir: TypeId }>(sql).map(({ id, heir }) => [id, heir]));
  const present = (id: TypeId): TypeId => (heirs.has(id) ? present(heirs.get(id)!) : id);
  return Object.fromEntries([...heirs.keys()].map((id) => [id, present(id)]));
}
