import { isDeepStrictEqual } from 'node:util';
import type { Template } from '../../extraction/templates/template.ts';
import type { ArticleDetail } from '../api/articles.ts';
import type { ReviewEdit } from '../api/review.ts';
import { loadArticle, loadDetail, loadState } from '../store/articles.ts';
import type { ArticleState } from '../store/articleState.ts';
import { generationOf, OUTDATED } from '../store/changes.ts';
import type { Database } from '../store/database.ts';
import { takeStep } from '../store/history.ts';
import { applyReviewEdit } from './reviewEdits.ts';

const SHOWN_KEPT = 100;

/** What a person last saw of unreviewed articles. An edit builds on that, though a job may have extracted them since. */
export class ShownTemplates {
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

export function saveArticleEdit(
  database: Database,
  shown: ShownTemplates,
  id: number,
  edit: ReviewEdit,
): ArticleDetail {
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
