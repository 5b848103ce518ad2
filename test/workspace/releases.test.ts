import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { allArticles, finished, label, useWorkspaces } from './harness.ts';
import { articleOf, type Story } from './stories.ts';

const { open, openWith, folder } = useWorkspaces();

const REPORTS: [Story, string][] = [
  [{ company: 'NTTドコモ', product: 'ソラ1', release_date: '4月', price: '3万円' }, '2024年3月1日'],
  [{ company: 'ドコモ', product: 'ソラ１', release_date: '4月5日', price: '30,000円' }, '2024年3月2日'],
  [{ company: '青空電機', product: 'ウミ', release_date: '5月1日', price: '500円' }, '2024年3月3日'],
  [{ company: '青空電機', product: 'ウミ', release_date: '6月1日', price: '500円' }, '2024年4月20日'],
  [{ company: 'アオゾラ', product: 'UMI', release_date: '今秋', price: '900円' }, '2024年3月4日'],
];

async function reviewed() {
  const files = Object.fromEntries(
    REPORTS.map(([story, date], at) => [`news/${at}.txt`, articleOf(story, 'カメラ', date)]),
  );
  const { workspace, root } = await openWith(files);
  for (const [at, article] of (await allArticles(workspace)).entries())
    await label(workspace, article, { ...REPORTS[at][0] });
  const releases = async () => (await workspace.listReleases({ by: 'release', descending: false })).rows;
  return { workspace, root, releases };
}

test('reports of one release are grouped, and a postponement shows as a conflict', async () => {
  const { workspace, releases } = await reviewed();
  const rows = await releases();
  expect(
    rows.map(({ company, reports, conflicts, fills }) => [company, reports, conflicts, fills.release_date.text]),
  ).toEqual([
    ['NTTドコモ', 2, [], '4月5日'],
    ['青空電機', 2, ['release_date'], '6月1日'],
    ['アオゾラ', 1, [], '今秋'],
  ]);
  const { conflicts } = await workspace.getRelease({ key: rows[1].key });
  expect(conflicts[0].values.map(({ fill }) => fill.value)).toEqual(['2024-05-01', '2024-06-01']);

  await workspace.editArticle({ id: rows[0].articleId, edit: { kind: 'clearFill', template: 0, slot: 'price' } });
  expect((await releases())[0]).toMatchObject({ releaseId: rows[0].releaseId, fills: { price: { text: '3万円' } } });
  expect(await workspace.getReleaseCharts({ by: 'release' })).toMatchObject({
    periods: [
      { period: '2024', count: 1 },
      { period: '2024-04', count: 1 },
      { period: '2024-06', count: 1 },
    ],
  });
});

test('the table filters, sorts and pages', async () => {
  const { workspace, releases } = await reviewed();
  const products = async (query: Parameters<typeof workspace.listReleases>[0]) =>
    (await workspace.listReleases(query)).rows.map(({ fills }) => fills.product.text);
  expect(await products({ sort: 'price', descending: false, offset: 1, limit: 3 })).toEqual(['ウミ', 'UMI', 'ソラ1']);
  expect(await products({ filter: { search: 'ｕｍｉ' } })).toEqual(['UMI']);
  expect(await products({ filter: { search: 'ntt' } })).toEqual(['ソラ１', 'ソラ1']);
  expect(await products({ filter: { dateFrom: '2024-04-20', dateTo: '2024-04-30' } })).toEqual(['ソラ1']);
  expect(await products({ filter: { conflicting: true } })).toEqual(['ウミ', 'ウミ']);
  expect(await products({ filter: { minPrice: 600, maxPrice: 1000 } })).toEqual(['UMI']);
  expect(await products({ sort: 'reports', descending: false, limit: 1 })).toEqual(['UMI']);
  expect(await products({ filter: { categories: [(await releases())[0].category!.id] } })).toHaveLength(5);
  expect(await products({ filter: { categories: ['person'] } })).toEqual([]);
});

test('a category is named whether or not a release has it, and any other type is not', async () => {
  const { workspace } = await reviewed();
  const { name } = await workspace.getType({ id: 'machine' });
  const ids = ['machine', 'person', 'no-such-type'];
  expect(await workspace.nameCategories({ ids })).toEqual({ machine: name, person: null, 'no-such-type': null });
});

test('merges, splits and aliases outlast an edit and can be undone', async () => {
  const { workspace, releases } = await reviewed();
  const sizes = async () => (await releases()).map(({ reports }) => reports).sort();
  const [, umi, latin] = await releases();
  const { releaseId } = await workspace.mergeReleases({ releaseIds: [umi.releaseId, latin.releaseId] });
  await workspace.editArticle({ id: latin.articleId, edit: { kind: 'clearFill', template: 0, slot: 'price' } });
  const { reports } = await workspace.getRelease({ key: releaseId });
  expect(reports).toHaveLength(3);
  await workspace.splitRelease({ keys: [reports[0].key] });
  expect(await sizes()).toEqual([1, 2, 2]);
  await workspace.undo();
  expect(await sizes()).toEqual([2, 3]);

  const companies = async () =>
    (await workspace.listCompanies({})).rows.map(({ name, templates }) => `${name} ${templates}`);
  await workspace.setCompanyAliases({ name: '青空', aliases: ['青空電機', 'アオゾラ'] });
  expect(await companies()).toEqual(['青空 3', 'NTTドコモ 2']);
  const articlesOf = async (company: string) => (await workspace.listArticles({ filter: { company } })).total;
  expect(await Promise.all(['青空', 'ｱｵｿﾞﾗ', 'ドコモ', 'ｎｔｔドコモ'].map(articlesOf))).toEqual([3, 3, 2, 2]);
  await workspace.setCompanyAliases({ name: 'NTTドコモ', removed: ['ドコモ'] });
  expect(await companies()).toEqual(['青空 3', 'NTTドコモ 1', 'ドコモ 1']);
  await workspace.undo();
  await workspace.undo();
  expect(await companies()).toEqual(['NTTドコモ 2', '青空電機 2', 'アオゾラ 1']);
  await expect(workspace.mergeReleases({ releaseIds: [releaseId, 'none'] })).rejects.toMatchObject({
    code: 'release-not-found',
  });
});

test('what is filtered is what exports, and never over the workspace', async () => {
  const { workspace } = await reviewed();
  const path = join(folder(), 'out.jsonl');
  for (const by of ['template', 'release'] as const) {
    const query = { by, filter: { companies: ['青空電機'] } };
    await finished(workspace, workspace.exportReleases({ path, format: 'jsonl', ...query }));
    const exported = readFileSync(path, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).template);
    expect(exported).toEqual((await workspace.listReleases(query)).rows.map(({ fills }) => fills));
  }
  const over = workspace.exportReleases({ path: workspace.path, format: 'csv' });
  await expect(over).rejects.toMatchObject({ code: 'path-is-workspace' });
});

test.each(['jsonl', 'doccano', 'brat'] as const)(
  'labels travel as %s to a workspace with or without the articles',
  async (format) => {
    const { workspace, root } = await reviewed();
    const path = join(folder(), format === 'brat' ? 'brat' : 'labels.jsonl');
    expect(await finished(workspace, workspace.exportLabels({ path, format }))).toEqual({ path, rows: 5 });
    const labels = async (of: typeof workspace) =>
      (await allArticles(of)).map(({ text, status, templates }) => [
        text,
        status,
        templates.map((each) => [each.product.start, each.price.value]),
      ]);

    const other = await open();
    await finished(other, other.importPaths({ paths: [join(root, 'news', '0.txt')] }));
    expect(await other.importLabels({ path, format })).toEqual({ labelled: 5, added: 4, problems: [] });
    expect(await labels(other)).toEqual(await labels(workspace));
    await other.undo();
    expect((await other.getSummary()).byStatus.reviewed).toBe(0);
  },
);

test('a sheet of filled templates becomes reviews, and values not in their article are listed', async () => {
  const { workspace } = await reviewed();
  const path = join(folder({ 's.csv': 'ファイル,製品,価格\n2.txt,新型カメラ,500円\nnews/3.txt,ヤマ,\n' }), 's.csv');
  const result = await workspace.importLabels({ path, format: 'sheet' });
  expect(result).toMatchObject({ labelled: 1, added: 0, problems: [{ code: 'value-not-found' }] });
  expect((await allArticles(workspace))[2].product).toBe('新型カメラ');
});
