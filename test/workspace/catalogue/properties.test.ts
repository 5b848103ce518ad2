import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ReleaseFilter } from '../../../core/workspace/api/index.ts';
import { rebuildCatalogue } from '../../../core/workspace/catalogue/rebuild.ts';
import { countReleases } from '../../../core/workspace/catalogue/releaseList.ts';
import { releaseCharts } from '../../../core/workspace/catalogue/tallies.ts';
import { deleteArticle } from '../../../core/workspace/store/articles.ts';
import { inBatch } from '../../../core/workspace/store/writeBatch.ts';
import * as edits from '../../../core/workspace/tasks/catalogueEdits.ts';
import { columnsOf } from '../../../core/workspace/display/timelineColumns.ts';
import { Catalogue } from './catalogue.ts';

const maybe = <Value>(...values: Value[]) => fc.constantFrom<Value | undefined>(undefined, ...values);
const COMPANIES = ['青空電機', 'AOZ', 'ドコモ', 'NTTドコモ', 'ローソン'];
const PRODUCTS = ['ウミ', 'ヤマ', 'KAZE mini', 'KAZE mini AZ-01X', 'KAZE mini AZ-02X', 'AZ-01X', 'Kaze Mini'];

const wordings = fc.record({
  company: maybe(...COMPANIES),
  product: fc.constantFrom(...PRODUCTS),
  release_date: maybe('6月', '6月5日', '7月1日', '今夏', '2025年', '2031年2月', '1999年5月'),
  price: maybe('299円', '300円', '5万円', '199ドル', 'オープン価格'),
  category: maybe('food', 'beverage', 'smartphone', 'machine', 'product', 'person'),
});
const article = fc.tuple(
  fc.array(wordings, { minLength: 1, maxLength: 3 }),
  fc.record({
    date: fc.constantFrom('2025-03-01', '2025-03-09', null),
    status: fc.constantFrom('unreviewed' as const, 'accepted' as const, 'reviewed' as const),
    batch: fc.integer({ min: 1, max: 3 }),
    confidence: fc.constantFrom(0.4, 0.9),
  }),
);
const articles = fc.array(article, { minLength: 4, maxLength: 12 });

function holding(given: typeof articles extends fc.Arbitrary<infer Value> ? Value : never) {
  const catalogue = new Catalogue();
  for (const [reported, arrival] of given) catalogue.add(reported, arrival);
  return catalogue;
}

const filters: fc.Arbitrary<ReleaseFilter> = fc.oneof(
  fc.constant({}),
  fc.record({ companies: maybe(['ドコモ']), categories: maybe(['machine', null]), periods: maybe(['2025-06', null]) }),
  fc.record({ priceBands: maybe([300, null]), dateFrom: maybe('2025-06-03'), search: maybe('kaze') }),
  fc.record({ news: maybe({ since: 2, kind: 'changed' as const }), batch: maybe(2), suggested: maybe(true) }),
);

test('every count in a chart is that of the rows which a click on it opens', () => {
  const property = fc.property(articles, filters, fc.constantFrom('release', 'template'), (given, filter, by) => {
    const catalogue = holding(given);
    const { periods, companies, categories, priceBands } = releaseCharts(catalogue.database, { by, filter });
    const bars: [ReleaseFilter, number][] = [
      ...[...columnsOf(periods), ...periods.map((each) => ({ ...each, periods: [each.period] }))].map(
        ({ periods, count }): [ReleaseFilter, number] => [{ periods }, count],
      ),
      ...companies.map(({ company, count }): [ReleaseFilter, number] => [{ companies: [company] }, count]),
      ...categories.map(({ category, count }): [ReleaseFilter, number] => [
        { categories: [category?.id ?? null] },
        count,
      ]),
      ...priceBands.map(({ band, count }): [ReleaseFilter, number] => [{ priceBands: [band?.from ?? null] }, count]),
      [{}, countReleases(catalogue.database, { by, filter })],
    ];
    for (const [click, count] of bars) expect(catalogue.rows({ ...filter, ...click }, { by })).toHaveLength(count);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

const pick = <Item>(items: Item[], at: number) => items[at % items.length];

const ACTIONS: Record<string, (catalogue: Catalogue, at: number) => unknown> = {
  merge: (c, at) =>
    edits.mergeReleases(
      c.scope,
      [at, at + 1].map((each) => Number(pick(c.rows(), each).key)),
    ),
  split(c, at) {
    const { key, reports } = pick(c.rows({}, { by: 'template' }), at);
    return reports > 1 && edits.splitRelease(c.scope, [Number(key)]);
  },
  alias: (c, at) => edits.setAliases(c.scope, { name: pick(COMPANIES, at), aliases: ['AOZ'], removed: ['ドコモ'] }),
  rename: (c, at) => c.edit('ヤマ', { kind: 'setValue', slot: 'product', text: pick(PRODUCTS, at) }),
  price: (c) => c.edit('kaze', { kind: 'setValue', slot: 'price', text: '777円' }),
  confirm: (c, at) => c.edit(pick(PRODUCTS, at), { kind: 'confirmRows' }),
  exclude: (c) => c.edit('ウミ', { kind: 'excludeRows' }),
  category: (c, at) => c.edit(pick(PRODUCTS, at), { kind: 'setCategory', category: 'toy' }),
  remove: (c, at) => inBatch(c.database, (batch) => deleteArticle(c.database, pick(c.rows(), at).articleId, batch)),
};

const actions = (...names: string[]) => fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(20)), { maxLength: 5 });

async function act(catalogue: Catalogue, steps: [string, number][]) {
  for (const [name, at] of steps) if (catalogue.rows().length > 0) await ACTIONS[name](catalogue, at);
}

function contents(catalogue: Catalogue) {
  const rows = catalogue.rows({ news: { since: 2, kind: 'again' } }).concat(catalogue.rows());
  return rows.map(({ key, releaseId, ...row }) => JSON.stringify(row)).sort();
}

test('the catalogue kept up step by step is the one built afresh', async () => {
  const property = fc.asyncProperty(articles, actions(...Object.keys(ACTIONS)), async (given, steps) => {
    const catalogue = holding(given);
    await act(catalogue, steps);
    const kept = contents(catalogue);
    for (const table of ['reports', 'releases', 'variants', 'variant_keys', 'variant_links']) {
      catalogue.database.run(`DELETE FROM ${table}`);
    }
    rebuildCatalogue(catalogue.database, new Map());
    expect(kept).toEqual(contents(catalogue));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('undoing every edit gives the catalogue back', async () => {
  const undoable = Object.keys(ACTIONS).filter((name) => name !== 'remove');
  const property = fc.asyncProperty(articles, actions(...undoable), async (given, steps) => {
    const catalogue = holding(given);
    const before = contents(catalogue);
    await act(catalogue, steps);
    while (catalogue.undo());
    expect(contents(catalogue)).toEqual(before);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
