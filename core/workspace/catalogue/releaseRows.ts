import type { ReleaseQuery, ReleaseRow, RowCategory } from '../api/releases.ts';
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import type { Database } from '../store/database.ts';
import { type StoredSlot, storedSlots } from '../store/slots.ts';
import { Categories } from './categories.ts';
import { wasExcluded } from './exclusions.ts';
import { memoOf } from './memos.ts';
import { changesOf } from './news.ts';
import { priceBandOf } from './priceBands.ts';
import { fillsOf, loadStoredRow, type StoredRow } from './storedRows.ts';
import { suggestionsFor } from './suggestions.ts';
import { hasChosenCategory } from './summarise.ts';
import { locateReport, type Report } from './tables.ts';

/** Reads rows as the table shows them. Make one for each read transaction. */
export class RowReader {
  readonly #database: Database;
  readonly #categories: Categories;
  readonly #slots: StoredSlot[];
  readonly #since: number | undefined;

  /** With `since`, a row tells what has changed from that batch on. */
  constructor(database: Database, since?: number) {
    this.#since = since;
    this.#database = database;
    this.#categories = new Categories(database);
    this.#slots = storedSlots(database);
  }

  row(by: ReleaseQuery['by'], id: number): ReleaseRow {
    const database = this.#database;
    const row = loadStoredRow(database, by, id);
    const fills = fillsOf(database, row);
    const { start, end } = fills[ANCHOR_SLOT];
    return {
      key: String(id),
      releaseId: String(row.release_id),
      fills,
      checked: this.#slots.filter(({ bit }) => row.checked & bit).map(({ id }) => id),
      company: row.company,
      companies: row.companies.split('\n').filter(Boolean),
      category: this.#categoryOf(row),
      period: row.period,
      priceBand: priceBandOf(row.yen),
      confidence: row.confidence,
      reports: row.reports,
      conflicts: row.conflicts.split(' ').filter(Boolean),
      changes: this.#since ? changesOf(database, { ...row, id: row.release_id }, this.#since) : [],
      suggestions: suggestionsFor(database, row.release_id).length,
      excludedBefore: wasExcluded(database, row.release_id),
      memo: memoOf(database, row.release_id),
      articleId: row.article_id,
      template: locateReport(row.best_report).position,
      span: start < end ? { start, end } : null,
      title: database.value<string>('SELECT caption FROM texts WHERE id = ?', row.article_id)!,
      articleDate: row.article_date,
      status: row.status,
    };
  }

  #categoryOf({ category, category_confidence: confidence, category_report }: StoredRow): RowCategory | null {
    const path = this.#categories.pathTo(category);
    if (path.length === 0) return null;
    const report = this.#database.row<Report>('SELECT * FROM reports WHERE id = ?', category_report)!;
    return { ...path.at(-1)!, path, confidence, checked: hasChosenCategory(report) };
  }
}
