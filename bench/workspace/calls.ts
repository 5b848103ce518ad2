import type { ReleaseFilter, ReleaseQuery } from '../../core/workspace/api/index.ts';
import { RELEASE_SORTS } from '../../core/workspace/display/sorts.ts';
import type { Workspace } from '../../core/workspace/open.ts';

/** Makes the call for one round, with arguments that differ from round to round so that no cache answers it. */
export type Call = (round: number) => Promise<unknown>;

const SEARCHES = [
  'の',
  '米',
  '発売',
  '価格',
  'スマートフォン',
  'Android',
  'ドコモ 新製品',
  'iPhone',
  'カメラ',
  'ている',
  'GALAXY S',
];
const ORDERS = ['file', 'least-certain', 'newest', 'oldest'] as const;

function cycle<Item>(items: readonly Item[], round: number): Item {
  return items[round % items.length];
}

export async function callsOn(workspace: Workspace): Promise<Record<string, Call>> {
  const { articles, templates } = await workspace.getSummary();
  const spread = (round: number, size: number): number => Math.floor(((round * 0.618034) % 1) * size);
  const idOf = (round: number): number => 1 + spread(round, articles / 2);
  const [{ name: company }] = (await workspace.listCompanies({})).rows;
  const type = (await workspace.listCategories()).find(({ category }) => category)!.category!;
  const [{ releaseId }] = (await workspace.listReleases({ by: 'release', sort: 'reports' })).rows;
  const keys = (await workspace.listReleases({ by: 'release', sort: 'price' })).rows.map(({ key }) => key);
  const types = await workspace.getHierarchy();
  const leaves = types.filter(({ id, builtIn }, at) => !builtIn && types[at + 1]?.parent !== id);
  const articleFilters = [
    { statuses: ['reviewed' as const] },
    { company },
    { slot: { id: 'price', filled: false } },
    { type: type.id },
    { dateFrom: '2012-03-01', maxConfidence: 0.8 },
  ];
  const [{ id: since }] = await workspace.listBatches();
  const releaseFilters: ReleaseFilter[] = [
    { search: 'ドコモ' },
    { companies: [company] },
    { categories: [type.id, null] },
    { conflicting: true },
    { dateFrom: '2012-06-01' },
    { suggested: true },
    { news: { since, kind: 'changed' } },
    { folder: '/copy-0' },
  ];
  const by = (round: number): ReleaseQuery['by'] => cycle(['template', 'release', 'template'] as const, round);
  return {
    summary: () => workspace.getSummary(),
    'next article': async (round) => {
      const id = await workspace.nextArticle({
        id: idOf(round),
        order: 'least-certain',
        filter: { statuses: ['unreviewed'] },
      });
      return workspace.getArticle({ id: id ?? 1 });
    },
    'runners-up': (round) => workspace.getRunnersUp({ id: idOf(round) }),
    why: (round) => workspace.explainFill({ id: idOf(round), template: 0, slot: 'product' }),
    'save an edit': (round) =>
      workspace.editArticle({
        id: idOf(round),
        edit: { kind: 'editValue', template: 0, slot: 'price', text: `${Date.now() % 1e6}円` },
      }),
    undo: () => workspace.undo(),
    'articles: search': (round) =>
      workspace.listArticles({ filter: { search: cycle(SEARCHES, round) }, order: cycle(ORDERS, round) }),
    'articles: filter': (round) =>
      workspace.listArticles({ filter: cycle(articleFilters, round), order: cycle(ORDERS, round) }),
    'articles: sort, any page': (round) =>
      workspace.listArticles({ order: cycle(ORDERS, round), offset: spread(round, articles) }),
    'releases: filter': (round) => workspace.listReleases({ by: by(round), filter: cycle(releaseFilters, round) }),
    'releases: sort': (round) =>
      workspace.listReleases({ by: by(round), sort: cycle(RELEASE_SORTS, round), descending: round % 16 < 8 }),
    'releases: any page': (round) =>
      workspace.listReleases({ sort: cycle(RELEASE_SORTS, round), offset: spread(round, templates) }),
    'releases: charts': (round) => workspace.getReleaseCharts({ by: by(round) }),
    'releases: counts': (round) =>
      workspace.countReleases({ by: by(round), filters: releaseFilters.slice(round % 5).slice(0, 4) }),
    'releases: edit a row': (round) =>
      workspace.editRows({
        keys: [keys[round]],
        edit: { kind: 'setValue', slot: 'price', text: `${Date.now() % 1e6}円` },
      }),
    'releases: confirm a row': (round) =>
      workspace.editRows({ keys: [keys[round + 50]], edit: { kind: 'confirmRows' } }),
    'releases: the largest': () => workspace.getRelease({ key: releaseId }),
    companies: () => workspace.listCompanies({}),
    'hierarchy: whole tree': () => workspace.getHierarchy(),
    'hierarchy: search': (round) => workspace.searchTypes({ query: cycle(SEARCHES, round) }),
    'hierarchy: one type': (round) => workspace.getType({ id: cycle(['thing', 'product', type.id, 'company'], round) }),
    'untyped words': () => workspace.listUntypedWords({}),
    rules: () => workspace.listRules({}),
    'move a type': (round) =>
      workspace.editHierarchy({
        edit: {
          kind: 'move',
          id: leaves[spread(round, leaves.length)].id,
          parent: cycle(['artifact', 'thing'], Date.now()),
        },
      }),
  };
}
