import { expect, test } from 'vitest';
import { loadRelease } from '../../../core/workspace/catalogue/releaseDetail.ts';
import { listViews, saveView } from '../../../core/workspace/catalogue/views.ts';
import { acceptAll } from '../../../core/workspace/tasks/bulkEdits.ts';
import { setMemo } from '../../../core/workspace/tasks/catalogueEdits.ts';
import { editRows } from '../../../core/workspace/tasks/catalogueEdits.ts';
import { Catalogue } from './catalogue.ts';

const UMI = { company: '青空電機', product: 'ウミ' };

test('a release is reviewed only if each of its values is', async () => {
  const catalogue = new Catalogue();
  catalogue.add({ ...UMI, release_date: '4月5日' }, { status: 'reviewed' });
  catalogue.add({ ...UMI, release_date: '4月6日', price: '500円' }, { date: '2025-03-09' });
  expect(catalogue.rows()).toMatchObject([
    {
      status: 'unreviewed',
      checked: ['company', 'product', 'release_date'],
      confidence: 0.7,
      fills: { release_date: { text: '4月5日' }, price: { amount: 500 } },
    },
  ]);
  expect(catalogue.rows({ statuses: ['reviewed'] })).toEqual([]);
  await acceptAll(catalogue.scope, { statuses: ['unreviewed'] });
  expect(catalogue.rows()[0].status).toBe('accepted');
});

test.each([
  ['release_date', '4月', '4月5日', false],
  ['release_date', '4月上旬', '4月25日', true],
  ['release_date', '今春', '4月5日', false],
  ['release_date', '2025年4月5日', '2026年4月5日', true],
  ['announce_date', '2月1日', '2月2日', false],
  ['price', '1000円', '1,050円', true],
  ['price', '1100円（税込）', '1000円（税別）', false],
  ['price', '1100円（税込）', '1000円', false],
  ['price', '1200円（税込）', '1000円（税別）', true],
  ['price', '約3万円', '29,800円', false],
  ['price', '199ドル', '29,800円', false],
  ['price', 'オープン価格', '29,800円', false],
])('%s: whether %s and %s disagree', (slot, a, b, disagree) => {
  const catalogue = new Catalogue();
  for (const wording of [a, b]) catalogue.add({ ...UMI, [slot]: wording });
  expect(catalogue.rows()[0].conflicts).toEqual(disagree ? [slot] : []);
});

test('dates with no year have a month, sort, and disagree', () => {
  const catalogue = new Catalogue();
  for (const release_date of ['2月', '2月14日']) catalogue.add({ ...UMI, release_date }, { date: null });
  for (const release_date of ['1月8日', '1月9日']) catalogue.add({ product: 'ヤマ', release_date }, { date: null });
  expect(catalogue.rows({}, { sort: 'release_date' })).toMatchObject([
    { period: '--01', conflicts: ['release_date'] },
    { period: '--02', conflicts: [] },
  ]);
});

test('a later undated article keeps the year of a date that it repeats, but may postpone it', () => {
  const catalogue = new Catalogue();
  catalogue.add({ ...UMI, release_date: '2025年4月5日' }, { date: null });
  catalogue.add({ ...UMI, release_date: '4月5日' }, { date: null, batch: 2 });
  expect(catalogue.rows()).toMatchObject([{ period: '2025-04', fills: { release_date: { value: '2025-04-05' } } }]);
  catalogue.add({ ...UMI, release_date: '5月1日' }, { date: null, batch: 3 });
  expect(catalogue.rows()).toMatchObject([{ period: '--05', conflicts: ['release_date'] }]);
});

test.each(['2025年', '2025年春', '2025年4月'])('%s does not displace a later day that has no year', (vague) => {
  const catalogue = new Catalogue();
  catalogue.add({ ...UMI, release_date: vague }, { date: null });
  catalogue.add({ ...UMI, release_date: '4月5日' }, { date: null, batch: 2 });
  expect(catalogue.rows()[0].fills.release_date.text).toBe('4月5日');
});

test('a season is in no month', () => {
  const catalogue = new Catalogue();
  catalogue.add({ product: '夏物', release_date: '今夏' });
  catalogue.add({ product: '六月物', release_date: '6月' });
  expect(catalogue.products({ periods: ['2025-06'] })).toEqual(['六月物']);
  expect(catalogue.products({ dateFrom: '2025-06-10', dateTo: '2025-06-30' })).toEqual(['六月物']);
  expect(catalogue.products({ dateFrom: '2025-01-01', dateTo: '2025-12-31' })).toHaveLength(2);
});

test('confidence is filtered as it is shown', () => {
  const catalogue = new Catalogue();
  for (const confidence of [0.8899, 0.89, 0.8999, 0.9]) catalogue.add({ product: `品${confidence}` }, { confidence });
  expect(catalogue.products({ minConfidence: 0.89, maxConfidence: 0.89 })).toEqual(['品0.89', '品0.8999']);
});

test('an article is reviewed once all its rows are confirmed or excluded, and each is one undo', async () => {
  const catalogue = new Catalogue();
  const id = catalogue.add([UMI, { product: '台風' }, { product: 'ヤマ', price: '500円' }]);
  const before = catalogue.state(id);
  await catalogue.edit('ウミ', { kind: 'confirmRows' });
  await catalogue.edit('台風', { kind: 'excludeRows' });
  expect(catalogue.rows().map(({ status }) => status)).toEqual(['reviewed', 'edited']);
  expect(catalogue.state(id).status).toBe('edited');
  await catalogue.edit('ヤマ', { kind: 'confirmRows' });
  expect(catalogue.state(id)).toEqual({
    ...before,
    status: 'reviewed',
    templates: before.templates.toSpliced(1, 1),
    excluded: ['台風'],
  });
  for (let step = 0; step < 3; step++) catalogue.undo();
  expect(catalogue.state(id)).toEqual(before);
});

test('an excluded product that a later article reports is marked, until it is confirmed or the exclusion is undone', async () => {
  const catalogue = new Catalogue();
  const marked = () =>
    catalogue.rows().flatMap(({ fills, excludedBefore }) => (excludedBefore ? fills.product.text : []));
  catalogue.add([UMI, { product: '台風10号' }]);
  await catalogue.edit('台風', { kind: 'excludeRows' });
  catalogue.add([UMI, { product: '台風１０号' }], { batch: 2 });
  expect(marked()).toEqual(['台風１０号']);
  expect(catalogue.products({ excludedBefore: true })).toEqual(['台風１０号']);
  await catalogue.edit('台風', { kind: 'confirmRows' });
  expect(marked()).toEqual([]);
  catalogue.undo();
  expect(marked()).toEqual(['台風１０号']);
  catalogue.undo();
  expect(marked()).toEqual([]);
});

test('excluding one wrong report of a product leaves the others unmarked', async () => {
  const catalogue = new Catalogue();
  catalogue.add(UMI);
  catalogue.add(UMI, { date: '2025-03-09' });
  const [{ key }] = catalogue.rows({}, { by: 'template' });
  await editRows(catalogue.scope, { by: 'template', keys: [key], edit: { kind: 'excludeRows' } });
  expect(catalogue.rows()).toMatchObject([{ reports: 1, excludedBefore: false }]);
});

test('confirming a row reviews no article that says something else', async () => {
  const catalogue = new Catalogue();
  const articles = ['400円', '500円', undefined].map((price) => catalogue.add({ ...UMI, price }));
  articles.push(catalogue.add({ ...UMI, price: '500円' }, { date: '2025-03-09' }));
  await catalogue.edit('ウミ', { kind: 'confirmRows' });
  expect(articles.map((id) => catalogue.state(id).status)).toEqual([
    'unreviewed',
    'reviewed',
    'unreviewed',
    'reviewed',
  ]);
  expect(catalogue.rows()[0].status).toBe('reviewed');
});

test('a cell shows what was typed in it, and stays empty once cleared', async () => {
  const catalogue = new Catalogue();
  for (const price of ['400円', '500円']) catalogue.add({ ...UMI, price });
  await catalogue.edit('ウミ', { kind: 'setValue', slot: 'price', text: '１，９８０円' });
  catalogue.add({ ...UMI, price: '600円' }, { date: '2025-03-09' });
  expect(catalogue.rows()).toMatchObject([{ fills: { price: { amount: 1980 } }, checked: ['price'] }]);
  await expect(catalogue.edit('ウミ', { kind: 'setValue', slot: 'price', text: '高い' })).rejects.toMatchObject({
    code: 'value-not-understood',
  });
  await catalogue.edit('ウミ', { kind: 'clearValue', slot: 'price' });
  expect(catalogue.rows({ emptySlot: 'price' })).toMatchObject([{ priceBand: null, conflicts: [] }]);
  await expect(catalogue.edit('ウミ', { kind: 'clearValue', slot: 'product' })).rejects.toMatchObject({
    code: 'product-required',
  });
});

test('the company cell keeps the companies that are left in it', async () => {
  const catalogue = new Catalogue();
  for (const company of ['青空電機', 'KDDI', '朝刊新聞']) catalogue.add({ company, product: 'KAZE AZ-01X' });
  const companies = async (text: string) => {
    await catalogue.edit('kaze', { kind: 'setValue', slot: 'company', text });
    return catalogue.rows().map((row) => row.companies.toSorted());
  };
  expect(await companies('KDDI、青空電機')).toEqual([['KDDI', '青空電機']]);
  expect(await companies('北斗精機')).toEqual([['北斗精機']]);
});

test('a renamed row keeps its key, its other spellings, its category and its memo', async () => {
  const catalogue = new Catalogue();
  for (const product of ['KAZE AZ-01X', 'AZ-01X']) catalogue.add({ ...UMI, product, category: 'smartphone' });
  const [{ key }] = catalogue.rows();
  await setMemo(catalogue.scope, { releaseId: Number(key), text: '競合のＰＲ' });
  await catalogue.edit('pr', { kind: 'setValue', slot: 'product', text: 'かぜフォン' });
  expect(catalogue.rows()).toMatchObject([
    { key, reports: 2, memo: '競合のＰＲ', fills: { product: { text: 'かぜフォン', category: { id: 'smartphone' } } } },
  ]);
  catalogue.undo();
  expect(catalogue.rows()).toMatchObject([{ reports: 2, memo: '競合のＰＲ' }]);
  catalogue.undo();
  expect(catalogue.rows()[0].memo).toBe('');
});

test('categories filter and sort by level, and are set for many rows at once', async () => {
  const catalogue = new Catalogue();
  const id = catalogue.add({ product: '品A', category: 'beverage' });
  catalogue.add({ product: '品B', category: 'smartphone' });
  catalogue.add({ product: '品C' });
  catalogue.add({ product: '品D', category: 'product' });
  expect(catalogue.products({ categories: ['machine', null] })).toEqual(['品B', '品C', '品D']);
  expect(catalogue.rows({}, { sort: 'category' }).map(({ category }) => category?.path[0].id)).toEqual([
    'machine',
    'food-and-drink',
    undefined,
    undefined,
  ]);
  await catalogue.edit('品', { kind: 'setCategory', category: 'food' });
  catalogue.add({ product: '品A', category: 'toy' }, { date: '2025-03-09' });
  expect(catalogue.rows().map(({ category }) => [category?.id, category?.checked])).toEqual(
    Array(4).fill(['food', true]),
  );
  expect(catalogue.state(id).templates[0].product.category).toEqual({
    id: 'food',
    name: '食品',
    path: ['product', 'food-and-drink', 'food'],
    confidence: 1,
  });
  await catalogue.edit('品A', { kind: 'setCategory', category: null });
  expect(catalogue.products({ categories: [null] })).toEqual(['品A']);
  await expect(catalogue.edit('品', { kind: 'setCategory', category: 'person' })).rejects.toMatchObject({
    code: 'not-a-category',
  });
});

test('the pane has the sentence of each value, from whichever article supplies it', () => {
  const catalogue = new Catalogue();
  catalogue.add([{ product: 'ヤマ' }, UMI], { date: '2025-03-09' });
  catalogue.add({ product: 'ウミ', price: '500円' });
  const { sentences } = loadRelease(catalogue.database, 'release', Number(catalogue.rows()[0].key));
  expect(sentences.map(({ text, template, values }) => [text, template, values.map(({ slot }) => slot)])).toEqual([
    ['青空電機、ウミ。', 1, ['company', 'product']],
    ['ウミ、500円。', 0, ['price']],
  ]);
});

function threeWeeks() {
  const catalogue = new Catalogue();
  catalogue.add([{ ...UMI, release_date: '4月5日', price: '500円' }, { product: 'ヤマ' }, { product: 'カワ' }], {
    status: 'reviewed',
    outlet: '朝刊',
    path: '/news/one/a.txt',
  });
  catalogue.add([{ ...UMI, release_date: '5月1日', price: '500円' }, { product: 'ソラ' }], {
    batch: 2,
    date: '2025-03-08',
    path: '/news/one-more/b.txt',
  });
  catalogue.add([{ product: 'ヤマ', price: '900円' }, { product: 'モリ' }], { batch: 3, date: '2025-03-15' });
  return catalogue;
}

test('from a batch on, products are new, reported again, or changed, with before and after', () => {
  const catalogue = threeWeeks();
  const news = (since: number) =>
    (['new', 'again', 'changed'] as const).map((kind) => catalogue.products({ news: { since, kind } }));
  expect(news(2)).toEqual([['ソラ', 'モリ'], ['ウミ', 'ヤマ'], ['ウミ']]);
  expect(news(3)).toEqual([['モリ'], ['ヤマ'], []]);
  expect(catalogue.rows({ news: { since: 2, kind: 'changed' } })[0].changes).toMatchObject([
    { slot: 'release_date', before: { value: '2025-04-05' }, after: { value: '2025-05-01' } },
  ]);
});

test('releases filter by the batch, folder, outlet and date of one article', () => {
  const catalogue = threeWeeks();
  expect(catalogue.products({ batch: 2 })).toEqual(['ウミ', 'ソラ']);
  expect(catalogue.products({ folder: '/news/one' })).toEqual(['ウミ', 'カワ', 'ヤマ']);
  expect(catalogue.products({ outlet: '朝刊' })).toEqual(['ウミ', 'カワ', 'ヤマ']);
  expect(catalogue.products({ articleFrom: '2025-03-02', articleTo: '2025-03-10' })).toEqual(['ウミ', 'ソラ']);
  expect(catalogue.rows({ batch: 2 }, { by: 'template' })).toHaveLength(2);
});

test('a view counts its new rows, and is replaced by one of the same name', () => {
  const { database } = threeWeeks();
  const query = { by: 'release', sort: 'price', descending: true } as const;
  saveView(database, '週次', { ...query, filter: { search: 'ソラ' } });
  expect([2, 3].map((since) => listViews(database, since)[0].newRows)).toEqual([1, 0]);
  saveView(database, '週次', { ...query, filter: { news: { since: 1, kind: 'again' } } });
  expect(listViews(database, 2)).toEqual([{ name: '週次', query: { ...query, filter: {} }, newRows: 2 }]);
});
