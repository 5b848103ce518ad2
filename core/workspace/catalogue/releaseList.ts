import type { Page } from '../api/method.ts';
import type { ReleaseQuery, ReleaseSelection } from '../api/releases.ts';
import type { Database } from '../store/database.ts';
import { Categories } from './categories.ts';
import { type Selected, selected } from './selection.ts';

const SORT_COLUMNS: Record<Exclude<ReleaseQuery['sort'], 'category'>, string> = {
  company: 'company',
  product: 'product',
  release_date: 'release_order',
  announce_date: 'announce_order',
  price: 'yen',
  article_date: 'article_date',
  confidence: 'confidence',
  reports: 'reports',
};

export function countReleases(database: Database, selection: ReleaseSelection): number {
  const { from, parameters } = selected(database, selection);
  return database.count(from, ...parameters);
}

/** Categories sort as the hierarchy lists them, which is not in the table. */
function idsByCategory(database: Database, query: ReleaseQuery, { from, parameters }: Selected): number[] {
  const categories = new Categories(database);
  const groups = database
    .rows<{ category: string | null; ids: string }>(
      `SELECT category, json_group_array(id) AS ids FROM ${from} GROUP BY category`,
      ...parameters,
    )
    .map(({ category, ids }) => ({ rank: categories.rankOf(category), ids: JSON.parse(ids) as number[] }));
  const direction = query.descending ? -1 : 1;
  return groups
    .sort((a, b) => Number(a.rank < 0) - Number(b.rank < 0) || direction * (a.rank - b.rank))
    .flatMap(({ ids }) => ids.sort((a, b) => a - b));
}

function sortedIds(database: Database, query: ReleaseQuery, rows: Selected, offset = 0, limit?: number): number[] {
  if (query.sort === 'category') return idsByCategory(database, query, rows).slice(offset).slice(0, limit);
  const isBorrowed = query.sort === 'reports' && query.by === 'template';
  const column = isBorrowed ? '(SELECT reports FROM releases WHERE id = listed.release_id)' : SORT_COLUMNS[query.sort];
  const order = `${column} ${query.descending ? 'DESC' : 'ASC'} NULLS LAST, id`;
  const select = `SELECT id FROM ${rows.from} ORDER BY ${order} LIMIT ? OFFSET ?`;
  return database.column(select, ...rows.parameters, limit ?? -1, offset);
}

/** Ids of reports or of releases, as `by` says. */
export function releaseIds(database: Database, query: ReleaseQuery, limit?: number): number[] {
  return sortedIds(database, query, selected(database, query), 0, limit);
}

export function releasePage(database: Database, query: ReleaseQuery, offset: number, limit: number): Page<number> {
  const rows = selected(database, query);
  if (!query.filter.search && query.sort !== 'category') {
    const total = database.count(rows.from, ...rows.parameters);
    return { total, rows: sortedIds(database, query, rows, offset, limit) };
  }
  // These read every row once, which a count would do again.
  const ids = sortedIds(database, query, rows);
  return { total: ids.length, rows: ids.slice(offset, offset + limit) };
}
