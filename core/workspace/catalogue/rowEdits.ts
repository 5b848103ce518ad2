// An edit of rows in the table is a review of the articles behind them.
import { isDeepStrictEqual } from 'node:util';
import type { RowEdit, RowsEdit } from '../api/releases.ts';
import type { ReviewEdit } from '../api/review.ts';
import { UserError } from '../../errors.ts';
import { mapValues } from '../../extraction/model/model.ts';
import { fillKey } from '../../extraction/templates/fill.ts';
import { ANCHOR_SLOT, type Slot } from '../../extraction/templates/slots.ts';
import type { Fill, Template } from '../../extraction/templates/template.ts';
import { nameKey } from '../../language/mentions/names/key.ts';
import { applyReviewEdit, asReviewed } from '../edits/reviewEdits.ts';
import { loadArticle, loadState } from '../store/articles.ts';
import type { ArticleState } from '../store/articleState.ts';
import { LIST } from '../store/conditions.ts';
import type { Database } from '../store/database.ts';
import { findSlot } from '../store/slots.ts';
import { Categories } from './categories.ts';
import { fillsOf, loadStoredRow, sourcesOf, type StoredRow, templateOf } from './storedRows.ts';
import { locateReport } from './tables.ts';

/** Once every value of an article is confirmed, so is the article, and training learns from it. */
function settled(state: ArticleState): ArticleState {
  const isDone = (template: Template): boolean =>
    ANCHOR_SLOT in template && Object.values(template).every(({ confirmed }) => confirmed);
  return state.status === 'reviewed' || state.templates.every(isDone)
    ? asReviewed(state)
    : { ...state, status: 'edited' };
}

/** The articles that one edit changes. Removals wait until the end, so that positions hold meanwhile. */
class Drafts {
  readonly #database: Database;
  readonly #drafts = new Map<number, { before: ArticleState; after: ArticleState; removed: Set<number> }>();

  constructor(database: Database) {
    this.#database = database;
  }

  review(reportId: number, editAt: (position: number) => ReviewEdit): void {
    const { draft, position } = this.#locate(reportId);
    const article = loadArticle(this.#database, draft.after.id);
    draft.after = applyReviewEdit(draft.after, editAt(position), article, this.#database);
  }

  changeFills(reportId: number, change: (fill: Fill, slot: string) => Fill): void {
    const { draft, position } = this.#locate(reportId);
    const { templates } = draft.after;
    draft.after = { ...draft.after, templates: templates.with(position, mapValues(templates[position], change)) };
  }

  /** The product is remembered if its whole release goes, not if only one of its reports is wrong. */
  remove(reportId: number, isWholeRelease: boolean): void {
    const { draft, position } = this.#locate(reportId);
    draft.removed.add(position);
    if (!isWholeRelease) return;
    const { templates, excluded = [] } = draft.after;
    draft.after = { ...draft.after, excluded: [...excluded, nameKey(templates[position][ANCHOR_SLOT].text)] };
  }

  get changes(): { before: ArticleState; after: ArticleState }[] {
    return [...this.#drafts.values()]
      .map(({ before, after, removed }) => ({
        before,
        after: settled({ ...after, templates: after.templates.filter((_, at) => !removed.has(at)) }),
      }))
      .filter(({ before, after }) => !isDeepStrictEqual(before, after));
  }

  #locate(reportId: number): { draft: { after: ArticleState; removed: Set<number> }; position: number } {
    const { articleId, position } = locateReport(reportId);
    if (!this.#drafts.has(articleId)) {
      const before = loadState(this.#database, articleId);
      this.#drafts.set(articleId, { before, after: before, removed: new Set() });
    }
    return { draft: this.#drafts.get(articleId)!, position };
  }
}

/** A row, with the ids of the reports that it stands for. */
interface Target {
  row: StoredRow;
  reports: number[];
}

function agree({ kind }: Slot, a: Fill | undefined, b: Fill | undefined): boolean {
  return a && b ? fillKey(kind, a) === fillKey(kind, b) : a === b;
}

/**
 * The reports to change, and what to write in them. Other articles may truly give another date or price, but a name that
 * is wrong in one report is wrong in all.
 */
function correctionOf(database: Database, { row, reports }: Target, slot: Slot, text: string): [number[], string] {
  const source = sourcesOf(row)[slot.id] ?? row.best_report;
  const old = templateOf(database, source)[slot.id];
  if (!old || slot.kind !== 'name') return [[source], text];
  const companies = row.companies.split('\n');
  if (slot.id !== 'company' || companies.length === 1) {
    return [reports.filter((id) => agree(slot, old, templateOf(database, id)[slot.id])), text];
  }
  const typed = text
    .split('、')
    .map((name) => name.trim())
    .filter(Boolean);
  const kept = typed.every((name) => companies.includes(name)) ? typed : [];
  const select = `SELECT id FROM reports WHERE release_id = ? AND company NOT NULL AND company NOT IN ${LIST}`;
  return [database.column(select, row.release_id, JSON.stringify(kept)), kept[0] ?? text];
}

function setValue(database: Database, drafts: Drafts, target: Target, slot: Slot, typed: string): void {
  const [reports, text] = correctionOf(database, target, slot, typed);
  for (const id of reports) {
    const { category } = templateOf(database, id)[slot.id] ?? {};
    drafts.review(id, (template) => ({ kind: 'editValue', template, slot: slot.id, text }));
    drafts.changeFills(id, (fill, at) =>
      at === slot.id ? { ...fill, ...(category && { category }), confirmed: true } : fill,
    );
  }
}

/** Confirms the values that the row shows: in the reports that supply them, and in any that says exactly the same. */
function confirm(database: Database, drafts: Drafts, { row, reports }: Target): void {
  const shown = fillsOf(database, row);
  const suppliers = new Set([row.best_report, ...Object.values(sourcesOf(row))]);
  const isShown = (fill: Fill | undefined, slot: string): boolean => agree(findSlot(database, slot), fill, shown[slot]);
  const saysTheSame = (template: Template): boolean =>
    Object.keys({ ...shown, ...template }).every((slot) => isShown(template[slot], slot));
  for (const id of reports.filter((id) => suppliers.has(id) || saysTheSame(templateOf(database, id)))) {
    drafts.changeFills(id, (fill, slot) => (isShown(fill, slot) ? { ...fill, confirmed: true } : fill));
  }
}

function editorOf(database: Database, drafts: Drafts, edit: RowEdit): (target: Target) => void {
  switch (edit.kind) {
    case 'setValue':
      return (target) => setValue(database, drafts, target, findSlot(database, edit.slot), edit.text);
    case 'clearValue': {
      const { id: slot } = findSlot(database, edit.slot);
      if (slot === ANCHOR_SLOT) throw new UserError('product-required');
      // From every report, or the next one's value would take its place.
      return ({ reports }) =>
        reports
          .filter((id) => slot in templateOf(database, id))
          .forEach((id) => drafts.review(id, (template) => ({ kind: 'clearFill', template, slot })));
    }
    case 'setCategory': {
      const category = new Categories(database).chosen(edit.category);
      return ({ row }) =>
        drafts.changeFills(row.category_report, (fill, slot) => (slot === ANCHOR_SLOT ? { ...fill, category } : fill));
    }
    case 'confirmRows':
      return (target) => confirm(database, drafts, target);
    case 'excludeRows':
      return ({ row, reports }) => reports.forEach((id) => drafts.remove(id, reports.length === row.reports));
  }
}

export interface RowsPlan {
  articles: { before: ArticleState; after: ArticleState }[];
  /** The reports of each row. */
  rows: number[][];
}

export function planRowsEdit(database: Database, { by, keys, edit }: RowsEdit): RowsPlan {
  const targets = [...new Set(keys.map(Number))].map((id): Target => ({
    row: loadStoredRow(database, by, id),
    reports: by === 'release' ? database.column('SELECT id FROM reports WHERE release_id = ?', id) : [id],
  }));
  const drafts = new Drafts(database);
  targets.forEach(editorOf(database, drafts, edit));
  return { articles: drafts.changes, rows: targets.map(({ reports }) => reports) };
}
