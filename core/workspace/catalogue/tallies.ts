// Counts of rows by month, company, category and price band.
import type { CategoryCount, ReleaseCharts, ReleaseFilter, ReleaseSelection } from '../api/releases.ts';
import type { Database } from '../store/database.ts';
import { Categories } from './categories.ts';
import { PRICE_BANDS, priceBandOf } from './priceBands.ts';
import { selected, TABLES } from './selection.ts';

const CHART_COMPANIES = 30;

function countsOf<Key>(counted: Iterable<[Key, number]>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const [key, count] of counted) counts.set(key, (counts.get(key) ?? 0) + count);
  return counts;
}

/** Counted here, since GROUP BY would sort the whole table. */
function tally<Value>(database: Database, selection: ReleaseSelection, column: string): [Value | null, number][] {
  const { from, parameters } = selected(database, selection);
  const json = database.value<string>(`SELECT json_group_array(${column}) FROM ${from}`, ...parameters)!;
  const counts = new Map<Value | null, number>();
  for (const value of JSON.parse(json) as (Value | null)[]) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}

function byKey([a]: [string | null, number], [b]: [string | null, number]): number {
  return Number(a === null) - Number(b === null) || (a! < b! ? -1 : 1);
}

/** With unknown periods last. */
export function tallyPeriods(database: Database, selection: ReleaseSelection): ReleaseCharts['periods'] {
  return tally<string>(database, selection, 'period')
    .sort(byKey)
    .map(([period, count]) => ({ period, count }));
}

/** The largest first. A release counts for each of its companies. */
export function tallyCompanies(database: Database, selection: ReleaseSelection): ReleaseCharts['companies'] {
  const counted = tally<string>(database, selection, TABLES[selection.by].companies).flatMap(([names, count]) =>
    (names ? names.split('\n') : []).map((name): [string, number] => [name, count]),
  );
  return [...countsOf(counted)]
    .sort((a, b) => b[1] - a[1] || byKey(a, b))
    .map(([company, count]) => ({ company, count }));
}

/** Every level, the largest first. A category counts all beneath it. */
export function tallyCategories(database: Database, selection: ReleaseSelection): CategoryCount[] {
  const categories = new Categories(database);
  const counts = new Map<string | null, CategoryCount>();
  for (const [stored, count] of tally<string>(database, selection, 'category')) {
    const path = categories.pathTo(stored);
    (path.length > 0 ? path : [null]).forEach((category, level) => {
      const id = category?.id ?? null;
      const parent = level > 0 ? path[level - 1].id : null;
      counts.set(id, { category, parent, count: count + (counts.get(id)?.count ?? 0) });
    });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}

/** Every band, the cheapest first, and then the rows with no price in yen. */
export function tallyPriceBands(database: Database, selection: ReleaseSelection): ReleaseCharts['priceBands'] {
  const counts = countsOf(tally<number>(database, selection, 'yen').map(([yen, count]) => [priceBandOf(yen), count]));
  return [...PRICE_BANDS, null].map((band) => ({ band, count: counts.get(band) ?? 0 }));
}

/** Each chart leaves out its own condition, which a click on one of its bars replaces. */
export function releaseCharts(database: Database, { by, filter }: ReleaseSelection): ReleaseCharts {
  const without = (own: keyof ReleaseFilter): ReleaseSelection => ({ by, filter: { ...filter, [own]: undefined } });
  return {
    periods: tallyPeriods(database, without('periods')),
    companies: tallyCompanies(database, without('companies')).slice(0, CHART_COMPANIES),
    categories: tallyCategories(database, without('categories')),
    priceBands: tallyPriceBands(database, without('priceBands')),
  };
}
