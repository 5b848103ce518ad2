import type { Handlers } from '../api/method.ts';
import { MOST_ROWS_EDITED, type releaseMethods } from '../api/releases.ts';
import { UserError } from '../../errors.ts';
import { Categories } from '../catalogue/categories.ts';
import { listCompanies, similarCompanies } from '../catalogue/companies.ts';
import { PRICE_BANDS } from '../catalogue/priceBands.ts';
import { loadRelease } from '../catalogue/releaseDetail.ts';
import { countReleases, releaseIds, releasePage } from '../catalogue/releaseList.ts';
import { RowReader } from '../catalogue/releaseRows.ts';
import { releaseCharts, tallyCategories } from '../catalogue/tallies.ts';
import { deleteView, listViews, saveView } from '../catalogue/views.ts';
import type { Changed, Context } from '../context.ts';

const RELEASES: Changed = { topics: ['releases'] };
const ARTICLES: Changed = { topics: ['articles', 'releases'] };

export function releaseHandlers(context: Context): Handlers<typeof releaseMethods> {
  const { database, editor } = context;
  return {
    listReleases: ({ offset, limit, ...query }) =>
      database.read(() => {
        const reader = new RowReader(database, query.filter.news?.since);
        const { total, rows } = releasePage(database, query, offset, limit);
        return { total, rows: rows.map((id) => reader.row(query.by, id)) };
      }),
    countReleases: ({ by, filters }) =>
      database.read(() => filters.map((filter) => countReleases(database, { by, filter }))),
    listCategories: () => database.read(() => tallyCategories(database, { by: 'release', filter: {} })),
    nameCategories: ({ ids }) => {
      const categories = database.read(() => new Categories(database));
      return Object.fromEntries(ids.map((id) => [id, categories.pathTo(id).at(-1)?.name ?? null]));
    },
    listPriceBands: () => PRICE_BANDS,
    listReleaseKeys: (query) => {
      const ids = database.read(() => releaseIds(database, query, MOST_ROWS_EDITED + 1));
      if (ids.length > MOST_ROWS_EDITED) throw new UserError('too-many-rows', { limit: MOST_ROWS_EDITED });
      return ids.map(String);
    },
    getRelease: ({ by, key }) => database.read(() => loadRelease(database, by, Number(key))),
    getReleaseCharts: (selection) => database.read(() => releaseCharts(database, selection)),
    editRows: (edit) => context.edit(ARTICLES, () => editor.run('editRows', edit)),
    mergeReleases: (args) => context.edit(RELEASES, () => editor.run('mergeReleases', args.releaseIds.map(Number))),
    splitRelease: ({ keys }) => context.edit(RELEASES, () => editor.run('splitRelease', keys.map(Number))),
    dismissSuggestion: ({ releaseIds: [a, b] }) =>
      context.edit(RELEASES, () => editor.run('dismissSuggestion', [Number(a), Number(b)])),
    setMemo: ({ releaseId, text }) =>
      context.edit(RELEASES, () => editor.run('setMemo', { releaseId: Number(releaseId), text })),
    listViews: ({ since }) => database.read(() => listViews(database, since)),
    saveView: ({ name, ...query }) => context.write(RELEASES, () => saveView(database, name, query)),
    deleteView: ({ name }) => context.write(RELEASES, () => deleteView(database, name)),
    listCompanies: ({ search, offset, limit }) => database.read(() => listCompanies(database, search, offset, limit)),
    findSimilarCompanies: ({ names }) => similarCompanies(database, names),
    setCompanyAliases: (edit) => context.edit(ARTICLES, () => editor.run('setAliases', edit)),
  };
}
