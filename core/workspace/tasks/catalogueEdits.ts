// Edits of the catalogue. A release may have a great many reports, so they stay off the main thread.
import type { CatalogueAction, Company, CompanyEdit, RowsEdit } from '../api/releases.ts';
import { UserError } from '../../errors.ts';
import { loadCompany, planAliases } from '../catalogue/companies.ts';
import { type Plan, planDismissal, planMerge, planSplit } from '../catalogue/groupings.ts';
import { planMemo } from '../catalogue/memos.ts';
import { planRowsEdit } from '../catalogue/rowEdits.ts';
import { loadStoredRow, releaseOfReport } from '../catalogue/storedRows.ts';
import { applyChange, type Change, generationOf } from '../store/changes.ts';
import type { Database } from '../store/database.ts';
import { takeStep } from '../store/history.ts';
import type { Scope } from './engine.ts';

function record(database: Database, action: CatalogueAction, redo: Change, undo: Change): void {
  takeStep(database, { area: 'releases', action }, redo, undo);
}

function decide(database: Database, action: CatalogueAction, { before, after }: Plan): void {
  record(database, action, { kind: 'groupings', ...after }, { kind: 'groupings', ...before });
}

/** A corrected name may no longer resemble the other spellings in its row, which are then merged with it. */
function mergesToKeep(database: Database, rows: number[][]): Plan[] {
  return rows
    .map((reports) => [...new Set(reports.map((id) => releaseOfReport(database, id)))])
    .filter((releaseIds) => releaseIds.length > 1)
    .map((releaseIds) => planMerge(database, releaseIds));
}

export function editRows({ database }: Scope, edit: RowsEdit): Promise<void> {
  return database.write(() => {
    const { articles, rows } = planRowsEdit(database, edit);
    if (articles.length === 0) return;
    const generation = generationOf(
      database,
      articles.map(({ before }) => before.id),
    );
    const changeTo = (time: keyof Plan, merges: Plan[]): Change => ({
      kind: 'articles',
      states: articles.map((article) => article[time]),
      generation,
      groupings: merges.flatMap((merge) => merge[time].groupings),
    });
    const mayRename = edit.edit.kind === 'setValue' || edit.edit.kind === 'clearValue';
    if (mayRename) applyChange(database, changeTo('after', []));
    const merges = mayRename ? mergesToKeep(database, rows) : [];
    record(database, edit.edit.kind, changeTo('after', merges), changeTo('before', merges));
  });
}

export function mergeReleases({ database }: Scope, ids: number[]): Promise<{ releaseId: string }> {
  return database.write(() => {
    const report = loadStoredRow(database, 'release', ids[0]).best_report;
    decide(database, 'mergeReleases', planMerge(database, ids));
    return { releaseId: String(releaseOfReport(database, report)) };
  });
}

export function splitRelease({ database }: Scope, reportIds: number[]): Promise<{ releaseId: string }> {
  return database.write(() => {
    decide(database, 'splitRelease', planSplit(database, reportIds));
    return { releaseId: String(releaseOfReport(database, reportIds[0])) };
  });
}

export function dismissSuggestion({ database }: Scope, ids: [number, number]): Promise<void> {
  return database.write(() => decide(database, 'dismissSuggestion', planDismissal(database, ids)));
}

export function setMemo({ database }: Scope, { releaseId, text }: { releaseId: number; text: string }): Promise<void> {
  return database.write(() => {
    const { before, after } = planMemo(database, releaseId, text);
    if (after.length === 0) throw new UserError('release-not-found');
    record(database, 'setMemo', { kind: 'memos', memos: after }, { kind: 'memos', memos: before });
  });
}

export function setAliases({ database }: Scope, edit: CompanyEdit): Promise<Company> {
  return database.write(() => {
    const { before, after } = planAliases(database, edit);
    record(database, 'setCompanyAliases', { kind: 'aliases', aliases: after }, { kind: 'aliases', aliases: before });
    return loadCompany(database, edit.name);
  });
}
