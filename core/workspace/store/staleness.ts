// An edit records only why articles are out of date, which takes no time. A worker later finds out which they are.
import type { TypeId } from '../../hierarchy/hierarchy.ts';
import { LIST } from './conditions.ts';
import type { Database } from './database.ts';
import { articlesWithType, articlesWithWord } from './searchIndex.ts';
import { advance } from './settings.ts';

export type Invalidation =
  | { kind: 'unreviewed' }
  | { kind: 'articles'; ids: number[] }
  | { kind: 'hierarchy'; words: string[]; types: TypeId[] };

/** Past this many words, searching for each takes longer than it can save. */
const MOST_WORDS_SEARCHED = 2000;

export function invalidate(database: Database, cause: Invalidation): void {
  database.run('INSERT INTO invalidations (cause) VALUES (?)', JSON.stringify(cause));
  if (cause.kind !== 'articles') advance(database, 'generation');
}

export function hasInvalidations(database: Database): boolean {
  return database.count('invalidations') > 0;
}

function affectedBy(database: Database, cause: Invalidation): number[] {
  if (cause.kind === 'articles') return cause.ids;
  if (cause.kind === 'unreviewed') return database.column(`SELECT id FROM articles WHERE status = 'unreviewed'`);
  if (cause.words.length > MOST_WORDS_SEARCHED) return database.column('SELECT id FROM articles');
  const ids = new Set<number>();
  for (const word of cause.words) for (const id of articlesWithWord(database, word)) ids.add(id);
  for (const type of cause.types) for (const id of articlesWithType(database, type)) ids.add(id);
  return [...ids];
}

/** Turns every invalidation into stale articles. No import or analysis may run meanwhile. */
export async function markStale(database: Database): Promise<void> {
  for (const { id, cause } of database.rows<{ id: number; cause: string }>('SELECT id, cause FROM invalidations')) {
    const ids = JSON.stringify(affectedBy(database, JSON.parse(cause) as Invalidation));
    await database.write(() => {
      database.run(`INSERT OR IGNORE INTO stale SELECT id FROM articles WHERE id IN ${LIST}`, ids);
      database.run('DELETE FROM invalidations WHERE id = ?', id);
    });
  }
}

export function countStale(database: Database): number {
  return database.count('stale');
}

export function staleArticles(database: Database, limit: number): number[] {
  return database.column('SELECT id FROM stale LIMIT ?', limit);
}

/** Until an invalidation has been turned into stale articles, it may concern any. */
export function mayBeStale(database: Database, ids: number[]): boolean {
  return hasInvalidations(database) || database.count(`stale WHERE id IN ${LIST}`, JSON.stringify(ids)) > 0;
}

/** False if the article has been removed meanwhile. */
export function markFresh(database: Database, id: number): boolean {
  return database.run('DELETE FROM stale WHERE id = ?', id).changes > 0;
}
