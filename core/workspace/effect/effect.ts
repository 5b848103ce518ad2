import type { Template } from '../../extraction/templates/template.ts';
import type { ChangeKind, EffectCounts, EffectPage, EffectRow, ProductChange } from '../api/effect.ts';
import type { ValueSource } from '../api/releases.ts';
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import { contains } from '../../span.ts';
import { sentenceAround } from '../presentation/excerpt.ts';
import { captionOf, countDeleted, hasArticle, loadArticle, loadState } from '../store/articles.ts';
import type { Database } from '../store/database.ts';
import { storedSlots } from '../store/slots.ts';
import { productChanges } from './productChanges.ts';

/** Two extractions of an article. */
export interface Reextraction {
  id: number;
  before: Template[];
  after: Template[];
}

function sentencesOf(database: Database, articleId: number, { product, values }: ProductChange): ValueSource[] {
  const article = loadArticle(database, articleId);
  const position = loadState(database, articleId).templates.findIndex(
    (template) => template[ANCHOR_SLOT]?.text === product.text,
  );
  const place = { articleId, template: Math.max(0, position), title: captionOf(article) };
  const others = values.filter(({ slot }) => slot !== ANCHOR_SLOT);
  const sentences: ValueSource[] = [];
  for (const { slot, before, after } of [{ slot: ANCHOR_SLOT, after: product, before: undefined }, ...others]) {
    const { start, end } = (after ?? before)!;
    const value = { slot, start, end };
    const shared = sentences.find((each) => contains({ start: each.start, end: each.start + each.text.length }, value));
    if (shared) shared.values = [...shared.values, value].sort((a, b) => a.start - b.start);
    else sentences.push({ ...place, ...sentenceAround(article.text, value), values: [value] });
  }
  return sentences;
}

/** The products that one job finds to come, go and change. It is kept in memory only. */
export class Effect {
  readonly #articles = new Map<number, { before: Template[]; changes: ProductChange[] }>();
  readonly #database: Database;
  #deleted: number;

  constructor(database: Database) {
    this.#database = database;
    this.#deleted = countDeleted(database);
  }

  /** An article that the job extracts twice is compared with how it was at first. */
  record(reextractions: readonly Reextraction[]): void {
    const slots = storedSlots(this.#database);
    for (const { id, before: latest, after } of reextractions.filter(({ id }) => hasArticle(this.#database, id))) {
      const before = this.#articles.get(id)?.before ?? latest;
      this.#articles.set(id, { before, changes: productChanges(before, after, slots) });
    }
  }

  page(kind: ChangeKind | undefined, offset: number, limit: number): EffectPage {
    this.#forgetDeleted();
    const counts: EffectCounts = { added: 0, removed: 0, changed: 0 };
    const rows: EffectRow[] = [];
    let total = 0;
    for (const [articleId, { changes }] of this.#articles) {
      for (const change of changes) {
        counts[change.kind]++;
        if (kind && change.kind !== kind) continue;
        if (total++ < offset || rows.length === limit) continue;
        rows.push({ ...change, articleId, sentences: sentencesOf(this.#database, articleId, change) });
      }
    }
    return { counts, total, rows };
  }

  #forgetDeleted(): void {
    const deleted = countDeleted(this.#database);
    if (deleted === this.#deleted) return;
    this.#deleted = deleted;
    for (const id of this.#articles.keys()) if (!hasArticle(this.#database, id)) this.#articles.delete(id);
  }
}
