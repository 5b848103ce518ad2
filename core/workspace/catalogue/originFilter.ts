// The conditions on where a report came from, all of which one and the same article must meet.
import type { ReleaseSelection } from '../api/releases.ts';
import { Conditions } from '../store/conditions.ts';
import type { Database } from '../store/database.ts';
import { isMarked, matchesOf } from '../store/idSets.ts';
import { IN_FOLDER, OF_OUTLET } from '../store/origins.ts';
import { atOrBelow } from '../store/pathKey.ts';

const lastMarks = new WeakMap<Database, { key: string; marks: Uint8Array }>();

/** The ids of the releases that qualify or, by template, of the articles. Nothing if the filter has no such condition. */
export function originMarks(database: Database, { by, filter }: ReleaseSelection): Uint8Array | undefined {
  const { batch, folder, outlet, articleFrom, articleTo } = filter;
  const origin = [batch, folder, outlet, articleFrom, articleTo];
  if (origin.every((condition) => condition === undefined)) return undefined;
  // The rows, their count and each chart ask in turn, so the answer is kept until any connection writes.
  const version = database.row('SELECT data_version, total_changes() FROM pragma_data_version');
  const key = JSON.stringify([by, origin, version]);
  const last = lastMarks.get(database);
  if (last?.key === key) return last.marks;
  const where = new Conditions()
    .add('batch = ?', batch)
    .add('article_date >= ?', articleFrom)
    .add('article_date <= ?', articleTo)
    .add(isMarked('article_id'), folder && matchesOf(database, IN_FOLDER, ...atOrBelow(folder)).marks)
    .add(isMarked('article_id'), outlet === undefined ? undefined : matchesOf(database, OF_OUTLET, outlet).marks);
  const select = `SELECT ${by === 'release' ? 'release_id' : 'article_id'} FROM reports ${where.sql}`;
  const { marks } = matchesOf(database, select, ...where.parameters);
  lastMarks.set(database, { key, marks });
  return marks;
}
