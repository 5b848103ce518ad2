import type {
  ArticleDetail,
  ArticleFilter,
  ArticleOrder,
  ReviewEdit,
  ReviewStatus,
  Span,
} from '../../core/workspace/api/index.ts';
import { failedWith } from '../../core/errors.ts';
import { ANCHOR_SLOT } from '../../core/extraction/templates/slots.ts';
import { navigation, type ArticleLink } from '../app/navigation.svelte.ts';
import { attempt, dismissNotice, notify } from '../app/notices.svelte.ts';
import { api, inTurn } from '../engine/api.ts';
import { common } from '../language/common.ts';
import { translated } from '../language/translated.ts';

const t = translated({
  end: [
    '保存しました。この一覧で確認する記事は、これが最後です。',
    'Saved. That was the last article to review in this list.',
  ],
});

export const NOT_REVIEWED: ReviewStatus[] = ['unreviewed', 'edited', 'accepted'];

interface Listing {
  filter: ArticleFilter;
  order: ArticleOrder;
}

/** A value that is being typed, and has not been saved. */
interface Draft {
  articleId: number;
  template: number;
  slot: string;
  original: string;
  text: string;
  /** How often saving it has failed. */
  refusals: number;
}

/** The list being worked through, the open article, and the slot that the keys act on. */
class Review {
  filter = $state<ArticleFilter>({});
  order = $state<ArticleOrder>('file');
  filtersOpen = $state(false);
  article = $state.raw<ArticleDetail>();
  template = $state(0);
  slot = $state(ANCHOR_SLOT);
  draft = $state<Draft>();
  /** The text that the user has selected. */
  selection = $state.raw<Span>();
  spanToReveal = $state.raw<Span>();
  fill = $derived(this.article?.templates[this.template]?.[this.slot]);

  get listing(): Listing {
    return { filter: $state.snapshot(this.filter), order: this.order };
  }

  showOnly(filter: ArticleFilter): void {
    [this.filter, this.filtersOpen, this.article, navigation.screen] = [filter, true, undefined, 'review'];
  }

  choose(template: number, slot = this.slot): void {
    this.template = Math.max(0, Math.min(template, (this.article?.templates.length ?? 0) - 1));
    this.slot = slot;
    this.spanToReveal = this.fill;
  }

  open(link: ArticleLink): Promise<void> {
    return this.#act(() => this.#load(link));
  }

  openRow(offset: number): Promise<unknown> {
    return this.#act(() => this.#loadFirst(this.listing, offset));
  }

  /** Where the work stopped: the list's first article that is not reviewed. */
  resume(): Promise<unknown> {
    return this.#act(async () => (await this.#loadFirst(this.#toReview())) || this.#loadFirst(this.listing));
  }

  step(to: 'next' | 'previous'): Promise<void> {
    const backwards = to === 'previous';
    return this.#act(async () => {
      const id = this.article && (await api.nextArticle({ id: this.article.id, ...this.listing, backwards }));
      if (id) await this.#load({ id });
    });
  }

  /** Takes in what a job, an undo or another window changed. */
  refresh(): void {
    void inTurn(async () => {
      if (!this.article) return;
      try {
        const fresh = await api.getArticle({ id: this.article.id });
        if (JSON.stringify(fresh) !== JSON.stringify(this.article)) this.#show(fresh);
      } catch (error) {
        // An import has read it anew, or it was removed.
        if (failedWith(error, 'article-not-found')) void this.resume();
      }
    });
  }

  /** Edits the article that was on screen when the key was pressed. True if it was saved. */
  async edit(edit: ReviewEdit, then?: () => void): Promise<boolean> {
    const id = this.article!.id;
    const replacesDraft = 'slot' in edit && edit.slot === this.draft?.slot && edit.template === this.draft.template;
    if (replacesDraft) this.dropDraft();
    const saved = await this.#act(async () => {
      const edited = await api.editArticle({ id, edit });
      if (this.article?.id !== id) return true;
      this.#show(edited);
      then?.();
      return true;
    });
    return saved ?? false;
  }

  /** The next article loads while this one is saved, and shows only once it has been. */
  finish(kind: 'confirm' | 'noRelease'): Promise<void> {
    const { id } = this.article!;
    if (kind === 'noRelease') this.dropDraft();
    return this.#act(async () => {
      // Asked for first, so that it does not wait behind the lists that load again after the save.
      const loading = api
        .nextArticle({ id, ...this.#toReview() })
        .then((next) => (next ? api.getArticle({ id: next }) : undefined));
      const saving = api.editArticle({ id, edit: { kind } });
      const [saved, next] = await Promise.all([saving, loading]);
      if (this.article?.id !== id) return;
      if (next) return this.#arrive(next);
      this.#show(saved);
      const wrapsRound = !this.filter.statuses?.includes('reviewed') && (await this.#loadFirst(this.#toReview()));
      if (!wrapsRound)
        notify(t.end, { action: { label: common.toTraining, run: () => (navigation.screen = 'training') } });
    });
  }

  setFill(slot: string, { start, end }: Span, template = this.template): Promise<boolean> {
    getSelection()?.removeAllRanges();
    return this.edit({ kind: 'setFill', template, slot, start, end }, () => this.choose(template, slot));
  }

  /** The new template shares the present one's company and dates, and takes any selected text as its product. */
  addTemplate(): Promise<boolean> {
    const [product, added] = [this.selection, this.article!.templates.length];
    getSelection()?.removeAllRanges();
    const copyOf = added ? this.template : undefined;
    return this.edit({ kind: 'addTemplate', copyOf, product }, () => this.choose(added, ANCHOR_SLOT));
  }

  startDraft(template: number, slot: string): void {
    this.choose(template, slot);
    // One value is typed at a time, and one that is refused comes first.
    if (this.draft) return void this.#act(async () => this.startDraft(template, slot));
    const text = this.fill?.text ?? '';
    this.draft = { articleId: this.article!.id, template: this.template, slot, original: text, text, refusals: 0 };
  }

  /** `#act` saves the draft before any work, so no work is needed. */
  saveDraft(): Promise<void> {
    return this.#act(async () => {});
  }

  dropDraft(): void {
    if (this.draft?.refusals) dismissNotice();
    this.draft = undefined;
  }

  /** Every action saves the value being typed first. If that is refused, it stays in its field and nothing else happens. */
  #act<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const { draft } = this;
    return attempt(() =>
      inTurn(async () => {
        if (draft && draft === this.draft) await this.#save(draft);
        return work();
      }),
    );
  }

  async #save(draft: Draft): Promise<void> {
    const { articleId: id, template, slot, original } = draft;
    const text = draft.text.trim();
    if (text !== original && id === this.article?.id) {
      const edit: ReviewEdit = text
        ? { kind: 'editValue', template, slot, text }
        : { kind: 'clearFill', template, slot };
      try {
        this.#show(await api.editArticle({ id, edit }));
      } catch (error) {
        if (draft !== this.draft) return;
        // Without its template or slot, the value has no field in which to be corrected.
        if (failedWith(error, 'article-not-found', 'template-not-found', 'slot-not-found')) this.draft = undefined;
        draft.refusals++;
        this.choose(template, slot);
        throw error;
      }
    }
    if (draft === this.draft) this.draft = undefined;
  }

  #toReview(): Listing {
    const { filter, order } = this.listing;
    return { filter: { ...filter, statuses: filter.statuses ?? NOT_REVIEWED }, order };
  }

  async #loadFirst(listing: Listing, offset = 0): Promise<boolean> {
    const [row] = (await api.listArticles({ ...listing, offset, limit: 1 })).rows;
    if (row) await this.#load({ id: row.id });
    return row !== undefined;
  }

  async #load(link: ArticleLink): Promise<void> {
    this.#arrive(await api.getArticle({ id: link.id }), link);
  }

  #arrive(article: ArticleDetail, { template, slot, span }: Partial<ArticleLink> = {}): void {
    if (article.id !== this.article?.id)
      [this.template, this.slot, this.draft, this.selection] = [0, ANCHOR_SLOT, undefined, undefined];
    this.article = article;
    this.choose(template ?? this.template, slot);
    // Without a link to a place, an article opens at its headline.
    this.spanToReveal = span ?? (slot ? this.fill : undefined);
  }

  #show(article: ArticleDetail): void {
    this.article = article;
    this.template = Math.max(0, Math.min(this.template, article.templates.length - 1));
  }
}

export const review = new Review();
