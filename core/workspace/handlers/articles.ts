import { isDeepStrictEqual } from 'node:util';
import type { ArticleDetail, articleMethods } from '../api/articles.ts';
import type { explainMethods } from '../api/explain.ts';
import type { Handlers } from '../api/method.ts';
import type { ReviewEdit, reviewMethods } from '../api/review.ts';
import { countArticles, listArticles, locateArticle, nextArticle, withStatus } from '../store/articleList.ts';
import { type ArticleState, loadArticle, loadDetail, loadState } from '../store/articles.ts';
import { generationOf, OUTDATED } from '../store/changes.ts';
import type { Database } from '../store/database.ts';
import { takeStep } from '../store/history.ts';
import type { Template } from '../../extraction/templates/template.ts';
import type { Context } from '../context.ts';
import { removeArticles } from '../edits/removal.ts';
import { applyReviewEdit } from '../edits/reviewEdits.ts';

const SHOWN_KEPT = 100;

/** What a person last saw of unreviewed articles. An edit builds on that, though a job may have extracted them since. */
class Shown {
  readonly #templates = new Map<number, Template[]>();

  note(article: ArticleDetail): ArticleDetail {
    this.#templates.delete(article.id);
    if (article.status === 'unreviewed') this.#templates.set(article.id, structuredClone(article.templates));
    for (const old of [...this.#templates.keys()].slice(0, -SHOWN_KEPT)) this.#templates.delete(old);
    return article;
  }

  asSeen(state: ArticleState): ArticleState {
    return { ...state, templates: (state.status === 'unreviewed' && this.#templates.get(state.id)) || state.templates };
  }
}

function saveEdit(database: Database, shown: Shown, id: number, edit: ReviewEdit): ArticleDetail {
  const before = loadState(database, id);
  const article = loadArticle(database, id);
  const after = applyReviewEdit(shown.asSeen(before), edit, article, database);
  if (!isDeepStrictEqual(before, after)) {
    const generation = edit.kind === 'setDate' ? OUTDATED : generationOf(database, [id]);
    takeStep(
      database,
      { area: 'review', action: edit.kind, articleId: id },
      { kind: 'articles', states: [after], generation },
      { kind: 'articles', states: [before], generation },
    );
  }
  return loadDetail(database, id);
}

export function articleHandlers(
  context: Context,
): Handlers<typeof articleMethods & typeof reviewMethods & typeof explainMethods> {
  const { database, foreground } = context;
  const shown = new Shown();
  return {
    listArticles: ({ offset, limit, ...listing }) => listArticles(database, listing, offset, limit),
    locateArticle: ({ id, ...listing }) => locateArticle(database, listing, id),
    nextArticle: ({ id, backwards, ...listing }) => nextArticle(database, listing, id, backwards),
    getArticle: ({ id }) => shown.note(database.read(() => loadDetail(database, id))),
    getRunnersUp: ({ id }) => foreground.run('runnersUp', id),
    explainCategories: ({ id }) => foreground.run('explainCategories', id),
    explainFill: (args) => foreground.run('explainFill', args),
    listFeatures: (args) => foreground.run('listFeatures', args),
    getRuleExample: ({ id }) => foreground.run('ruleExample', id),
    analyseText: (args) => foreground.run('analyseText', args),
    editArticle: ({ id, edit }) =>
      context.edit({ topics: ['articles', 'releases'] }, async () =>
        shown.note(await database.write(() => saveEdit(database, shown, id, edit))),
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
