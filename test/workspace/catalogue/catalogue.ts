import { articleFromText } from '../../../core/articles/formats/plainText.ts';
import { fillOfWording } from '../../../core/extraction/templates/fill.ts';
import { RELEASE_SLOTS } from '../../../core/extraction/templates/slots.ts';
import type { Fill, Template } from '../../../core/extraction/templates/template.ts';
import { shippedHierarchy } from '../../../core/hierarchy/shipped.ts';
import type { ReleaseFilter, ReleaseQuery, ReviewStatus, RowEdit } from '../../../core/workspace/api/index.ts';
import { releaseIds } from '../../../core/workspace/catalogue/releaseList.ts';
import { RowReader } from '../../../core/workspace/catalogue/releaseRows.ts';
import { insertReadArticle, loadState, saveState } from '../../../core/workspace/store/articles.ts';
import { type WriteBatch, inBatch } from '../../../core/workspace/store/writeBatch.ts';
import { Database } from '../../../core/workspace/store/database.ts';
import { retrace } from '../../../core/workspace/store/history.ts';
import { migrate } from '../../../core/workspace/store/migration.ts';
import { MIGRATIONS } from '../../../core/workspace/store/schema.ts';
import { addSlot } from '../../../core/workspace/store/slots.ts';
import { ensureFile } from '../../../core/workspace/store/sources.ts';
import { rememberHierarchy } from '../../../core/workspace/store/types.ts';
import { editRows } from '../../../core/workspace/tasks/catalogueEdits.ts';
import type { Scope } from '../../../core/workspace/tasks/engine.ts';

/** Slot id → wording, with `category` for the product's. */
export type Wordings = Record<string, string | undefined>;

export interface Arrival {
  date?: string | null;
  status?: ReviewStatus;
  batch?: number;
  outlet?: string;
  path?: string;
  confidence?: number;
}

const hierarchy = shippedHierarchy();

function templateOf({ category, ...wordings }: Wordings, text: string, date: string | null, confidence: number) {
  const template: Template = {};
  for (const { id, kind } of RELEASE_SLOTS) {
    const wording = wordings[id];
    if (wording === undefined) continue;
    const start = text.indexOf(wording);
    template[id] = { ...fillOfWording(kind, wording, date), start, end: start + wording.length, confidence } as Fill;
  }
  if (category) template.product.category = { id: category, name: category, path: [], confidence: 0.8 };
  return template;
}

/** A workspace in memory whose articles have the templates that they are given, whatever a model would find. */
export class Catalogue {
  readonly database = new Database(':memory:');
  readonly scope = { database: this.database } as Scope;
  #batch: WriteBatch | undefined;

  constructor() {
    migrate(this.database, MIGRATIONS);
    for (const slot of RELEASE_SLOTS) addSlot(this.database, slot);
    rememberHierarchy(this.database, hierarchy);
  }

  /** Whatever is added meanwhile is grouped once, at the end, as in an import. */
  together<Result>(work: (batch: WriteBatch) => Result): Result {
    if (this.#batch) return work(this.#batch);
    const result = inBatch(this.database, (batch) => work((this.#batch = batch)));
    this.#batch = undefined;
    return result;
  }

  addTemplates(text: string, templates: Template[], arrival: Arrival = {}) {
    const { date = null, status = 'unreviewed', batch: batchId = 1, outlet, path = '/news/a.txt' } = arrival;
    const article = { ...articleFromText(text), date, outlet };
    return this.together((batch) => {
      const id = insertReadArticle(this.database, { article }, ensureFile(this.database, path), batchId, batch);
      saveState(this.database, { id, status, date, templates }, batch);
      return id;
    });
  }

  add(reported: Wordings | Wordings[], arrival: Arrival = {}) {
    const { date = '2025-03-01', confidence = 0.7 } = arrival;
    const all = [reported].flat();
    const text = `見出し\n\n${all.map(({ category, ...wordings }) => `${Object.values(wordings).join('、')}。`).join('')}`;
    const templates = all.map((wordings) => templateOf(wordings, text, date, confidence));
    return this.addTemplates(text, templates, { ...arrival, date });
  }

  rows(filter: ReleaseFilter = {}, query: Partial<ReleaseQuery> = {}) {
    const whole: ReleaseQuery = { by: 'release', sort: 'product', descending: false, filter, ...query };
    const reader = new RowReader(this.database, filter.news?.since);
    return releaseIds(this.database, whole).map((id) => reader.row(whole.by, id));
  }

  products(filter: ReleaseFilter = {}) {
    return this.rows(filter).map(({ fills }) => fills.product.text);
  }

  sizes() {
    return this.rows()
      .map(({ reports }) => reports)
      .sort();
  }

  state(id: number) {
    return loadState(this.database, id);
  }

  /** Edits the rows that a search finds. */
  edit(search: string, edit: RowEdit) {
    return editRows(this.scope, { by: 'release', keys: this.rows({ search }).map(({ key }) => key), edit });
  }

  undo() {
    return retrace(this.database, 'undo');
  }
}
