// Which rows a filter selects. The table, the counts and the exports all start here, so they cannot disagree.
import type { ReleaseFilter, ReleaseSelection } from '../api/releases.ts';
import { Conditions, LIST, SHOWN_CONFIDENCE } from '../store/conditions.ts';
import type { Database } from '../store/database.ts';
import { isMarked } from '../store/idSets.ts';
import { searchWords } from '../store/searchIndex.ts';
import { Categories } from './categories.ts';
import { companiesCalled, companiesWithWord } from './companies.ts';
import { RELEASES_EXCLUDED_BEFORE } from './exclusions.ts';
import { RELEASES_WITH_MEMO_WORD } from './memos.ts';
import { newsCondition } from './news.ts';
import { originMarks } from './originFilter.ts';
import { PRICE_BANDS } from './priceBands.ts';
import { RELEASES_WITH_SUGGESTION } from './suggestions.ts';

export interface Selected {
  /** A table with its WHERE clause. */
  from: string;
  parameters: unknown[];
}

/** The names and SQL that differ between the table of releases and that of reports. */
export const TABLES = {
  release: {
    table: 'releases',
    releaseId: 'id',
    originId: 'id',
    companies: 'companies',
    hasCompany: `id IN (SELECT release_id FROM variants WHERE company IN ${LIST})`,
  },
  template: {
    table: 'reports',
    releaseId: 'release_id',
    originId: 'article_id',
    companies: 'company',
    hasCompany: `company IN ${LIST}`,
  },
};

/** No stored value is this, so it can stand for null in a list. */
const NONE = -1;

const PRICE_BAND = `CASE ${PRICE_BANDS.toReversed()
  .map(({ from }) => `WHEN yen >= ${from} THEN ${from}`)
  .join(' ')} END`;

/** A date with a month is in a range that it touches. One as vague as 今夏 must lie wholly within it. */
const FROM_DAY = 'iif(length(period) > 4, release_to, release_from) >= ?';
const TO_DAY = 'iif(length(period) > 4, release_from, release_to) <= ?';

function storedCategories(database: Database, wanted: NonNullable<ReleaseFilter['categories']>): (string | null)[] {
  const categories = new Categories(database);
  const stored = database.column<string | null>('SELECT DISTINCT category FROM reports');
  return stored.filter((id) => categories.isIn(id, wanted));
}

export function selected(database: Database, { by, filter }: ReleaseSelection): Selected {
  const { table, releaseId, originId, hasCompany } = TABLES[by];
  const where = new Conditions();
  const among = (column: string, values: unknown[] | undefined): unknown =>
    where.add(
      `coalesce(${column}, ${NONE}) IN ${LIST}`,
      values?.map((value) => value ?? NONE),
    );
  among('category', filter.categories && storedCategories(database, filter.categories));
  among('period', filter.periods);
  among(PRICE_BAND, filter.priceBands);
  among('status', filter.statuses);
  where
    .add(
      hasCompany,
      filter.companies?.flatMap((company) => companiesCalled(database, company)),
    )
    .add(FROM_DAY, filter.dateFrom)
    .add(TO_DAY, filter.dateTo)
    .add('yen >= ?', filter.minPrice)
    .add('yen <= ?', filter.maxPrice)
    .add(`${SHOWN_CONFIDENCE} >= ?`, filter.minConfidence)
    .add(`${SHOWN_CONFIDENCE} <= ?`, filter.maxConfidence)
    .add('NOT slots & coalesce((SELECT bit FROM slots WHERE id = ?), 0)', filter.emptySlot);
  for (const word of searchWords(filter.search)) {
    const found = `instr(search, ?) OR ${hasCompany} OR ${releaseId} IN (${RELEASES_WITH_MEMO_WORD})`;
    where.add(`(${found})`, word, companiesWithWord(database, word), word);
  }
  const ofRelease = (sql: string, ...parameters: unknown[]): unknown =>
    where.add(by === 'release' ? sql : `release_id IN (SELECT id FROM releases WHERE ${sql})`, ...parameters);
  if (filter.conflicting) ofRelease(`conflicts <> ''`);
  if (filter.news) ofRelease(...newsCondition(database, filter.news));
  where.add(isMarked(originId), originMarks(database, { by, filter }));
  if (filter.suggested) where.add(`${releaseId} IN (${RELEASES_WITH_SUGGESTION})`);
  if (filter.excludedBefore) where.add(`${releaseId} IN (${RELEASES_EXCLUDED_BEFORE})`);
  return { from: `${table} AS listed ${where.sql}`, parameters: where.parameters };
}
