import { sep } from 'node:path';
import type { ArticleFilter } from '../api/articles.ts';
import type { LabelImportResult } from '../api/exchange.ts';
import type { ExportResult } from '../api/jobs.ts';
import { Categories } from '../catalogue/categories.ts';
import { fillsOf, loadStoredRow, releaseOfReport } from '../catalogue/storedRows.ts';
import { REPORTS_PER_ARTICLE } from '../catalogue/tables.ts';
import type { HeldTemplate } from '../../exchange/labels/labelled.ts';
import { labelFormatOf, type LabelledArticle, readLabels, writeLabels } from '../../exchange/labels/labels.ts';
import { addedSlotsIn, withDeclared } from '../../exchange/labels/slotNames.ts';
import type { Language } from '../../messages/message.ts';
import { articleFinder } from '../store/articleFinder.ts';
import { articleIds, withStatus } from '../store/articleList.ts';
import { insertArticle, loadArticle, loadSource, loadState } from '../store/articles.ts';
import type { ArticleState } from '../store/articleState.ts';
import { inBatch } from '../store/writeBatch.ts';
import { OUTDATED } from '../store/changes.ts';
import type { Database } from '../store/database.ts';
import { takeStep } from '../store/history.ts';
import { addSlot, storedSlots } from '../store/slots.ts';
import { commonFolder, ensureFile } from '../store/sources.ts';
import { invalidate } from '../store/staleness.ts';
import type { Scope } from './engine.ts';
import type { LabelFormat } from '../../exchange/formats.ts';

export function exportLabels(
  { database, gauge }: Scope,
  { path, format, filter, language }: { path: string; format: LabelFormat; filter: ArticleFilter; language: Language },
): Promise<ExportResult> {
  function* reviewed(): Generator<LabelledArticle> {
    const ids = articleIds(database, withStatus(filter, 'reviewed'));
    const folder = commonFolder(database);
    const slots = storedSlots(database);
    const categories = new Categories(database);
    gauge.total = ids.length;
    for (const id of ids) {
      gauge.throwIfStopped();
      const source = loadSource(database, id);
      const file = source.path.slice(folder.length).replaceAll(sep, '/');
      const templates = loadState(database, id)
        .templates.filter((template) => Object.keys(template).length > 0)
        .map((template) => categories.updated(template));
      const article = loadArticle(database, id);
      yield { file, row: source.row ?? undefined, article, templates, slots: addedSlotsIn(templates, slots) };
      gauge.advance(1);
    }
  }
  return database.readSlowly(async () => ({ path, rows: await writeLabels(path, format, reviewed(), language) }));
}

/** Articles that only the label file holds are added as its rows, and analysed by the job that follows. */
function saveLabels(database: Database, path: string, labelled: LabelledArticle[]): number {
  const slots = storedSlots(database);
  const declared = labelled.flatMap((each) => each.slots ?? []);
  for (const slot of withDeclared(slots, declared).slice(slots.length)) addSlot(database, slot);
  const added = new Map<string, number>();
  const add = ({ article }: LabelledArticle, row: number): number => {
    const key = `${article.date}\n${article.text}`;
    const id =
      added.get(key) ??
      inBatch(database, (batch) => insertArticle(database, article, ensureFile(database, path), row, batch));
    added.set(key, id);
    return id;
  };
  const states = labelled.map((each, position): ArticleState => {
    const { id = add(each, position + 1), article, templates } = each;
    return { id, status: 'reviewed', date: article.date, templates };
  });
  takeStep(
    database,
    { area: 'articles', action: 'importLabels', count: states.length },
    { kind: 'articles', states, generation: OUTDATED },
    { kind: 'articles', states: states.map(({ id }) => loadState(database, id)), generation: OUTDATED },
  );
  if (added.size > 0) invalidate(database, { kind: 'articles', ids: [...added.values()] });
  return added.size;
}

/** A sheet that lacks a template's row removes it only if it is unreviewed and an export by release would show it. */
function heldTemplates(database: Database, id: number): HeldTemplate[] {
  const { status, templates } = loadState(database, id);
  return templates.map((template, position) => {
    const reportId = id * REPORTS_PER_ARTICLE + position;
    const releaseId = releaseOfReport(database, reportId);
    const release = releaseId ? loadStoredRow(database, 'release', releaseId) : undefined;
    const hasOwnRow = release?.best_report === reportId;
    return {
      template,
      release: release ? fillsOf(database, release) : {},
      isKept: status !== 'unreviewed' || !hasOwnRow,
    };
  });
}

export async function importLabels(
  { database }: Scope,
  { path, format = labelFormatOf(path) }: { path: string; format?: LabelFormat },
): Promise<LabelImportResult> {
  const find = articleFinder(database);
  const { labelled, problems } = await readLabels(path, format, {
    slots: storedSlots(database),
    findArticle: (reference) => {
      const id = find(reference);
      if (id === undefined) return undefined;
      return {
        id,
        article: loadArticle(database, id),
        heldTemplates: () => heldTemplates(database, id),
      };
    },
  });
  const added = labelled.length > 0 ? await database.write(() => saveLabels(database, path, labelled)) : 0;
  return { labelled: labelled.length, added, problems };
}
