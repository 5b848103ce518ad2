import type { articleMethods } from '../api/articles.ts';
import type { explainMethods } from '../api/explain.ts';
import type { Handlers } from '../api/method.ts';
import type { reviewMethods } from '../api/review.ts';
import type { Context } from '../context.ts';
import { saveArticleEdit, ShownTemplates } from '../edits/articleEdit.ts';
import { removeArticles } from '../edits/removal.ts';
import { countArticles, listArticles, locateArticle, nextArticle, withStatus } from '../store/articleList.ts';
import { loadDetail } from '../store/articles.ts';

export function articleHandlers(
  context: Context,
): Handlers<typeof articleMethods & typeof reviewMethods & typeof explainMethods> {
  const { database, foreground } = context;
  const shown = new ShownTemplates();
  return {
    listArticles: ({ offset, limit, ...listing }) => listArticles(database, listing, offset, limit),
    locateArticle: ({ id, ...listing }) => locateArticle(database, listing, id),
    nextArticle: ({ id, backwards, ...listing }) => nextArticle(database, listing, id, backwards),
    getArticle: ({ id }) => shown.note(database.read(() => loadDetail(database, id))),
    getRunnersUp: ({ id }) => foreground.run('runnersUp', id),
    explainCategories: ({ id }) => foreground.run('explainCategories', id),
    explainFill: (args) => foreground.run('explainFill', args),
    listFeatures: (args) => foreground.run('listFeatures', args),
    analyseText: (args) => foreground.run('analyseText', args),
    editArticle: ({ id, edit }) =>
      context.edit({ topics: ['articles', 'releases'] }, async () =>
        shown.note(await database.write(() => saveArticleEdit(database, shown, id, edit))),
      ),
    removeArticles: ({ ids }) => removeArticles(context, ids),
    acceptInBulk: async ({ minConfidence, filter, dryRun }) => {
      const chosen = {
        ...withStatus(filter, 'unreviewed'),
        minConfidence: Math.max(minConfidence, filter.minConfidence ?? 0),
      };
      if (dryRun) return { count: countArticles(database, chosen) };
      return {
        count: await context.edit({ topics: ['articles', 'releases'] }, () => context.editor.run('acceptAll', chosen)),
      };
    },
  };
}
