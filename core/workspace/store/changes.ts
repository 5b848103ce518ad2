import type { ReviewStatus } from '../api/articles.ts';
import type { SlotRule } from '../../extraction/rules/slotRule.ts';
import { hasArticle, saveState } from './articles.ts';
import type { ArticleState } from './articleState.ts';
import { inBatch } from './writeBatch.ts';
import { type Alias, saveAliases } from '../catalogue/companies.ts';
import { LIST } from './conditions.ts';
import type { Database } from './database.ts';
import { type Decisions, type Grouping, saveDecisions } from '../catalogue/groupings.ts';
import { type Memo, saveMemos } from '../catalogue/memos.ts';
import { regroup } from '../catalogue/regroup.ts';
import { saveReportStatuses } from '../catalogue/reports.ts';
import { activateModel } from './models.ts';
import { saveSwitch } from './ruleSwitches.ts';
import { setting } from './settings.ts';
import { invalidate, type Invalidation, mayBeStale } from './staleness.ts';
import { saveTypes, type TypePatch } from './types.ts';
import { saveUserRules, type UserRuleRow } from './userRules.ts';

/**
 * A write as data, so that the history can hold it and its inverse. `generation` is the value that the setting of that
 * name had when the templates were extracted.
 */
export type Change =
  | { kind: 'articles'; states: ArticleState[]; generation: number; groupings?: Grouping[] }
  | { kind: 'statuses'; ids: number[]; from: ReviewStatus; to: ReviewStatus; generation: number }
  | { kind: 'types'; patch: TypePatch; affects: Invalidation | null }
  | ({ kind: 'groupings' } & Decisions)
  | { kind: 'memos'; memos: Memo[] }
  | { kind: 'aliases'; aliases: Alias[] }
  | { kind: 'switch'; rule: SlotRule }
  | { kind: 'userRules'; rows: UserRuleRow[] }
  | { kind: 'activation'; modelId: number };

/** It equals no real generation, so unreviewed articles that are saved with it are extracted again. */
export const OUTDATED = -1;

/** That of these articles' templates, which may still be waiting for the job that follows a change. */
export function generationOf(database: Database, ids: number[]): number {
  return mayBeStale(database, ids) ? OUTDATED : setting(database, 'generation');
}

/** An article that becomes unreviewed again has missed whatever changed in the model or hierarchy meanwhile. */
function catchUp(database: Database, ids: number[], generation: number): void {
  if (ids.length > 0 && generation !== setting(database, 'generation')) invalidate(database, { kind: 'articles', ids });
}

function saveStates(database: Database, states: ArticleState[], generation: number): void {
  const present = states.filter(({ id }) => hasArticle(database, id));
  inBatch(database, (batch) => present.forEach((state) => saveState(database, state, batch)));
  catchUp(
    database,
    present.filter(({ status }) => status === 'unreviewed').map(({ id }) => id),
    generation,
  );
}

/** Between `unreviewed` and `accepted`. */
function saveStatuses(database: Database, { ids, from, to, generation }: Change & { kind: 'statuses' }): void {
  database.run(`UPDATE articles SET status = ? WHERE +status = ? AND id IN ${LIST}`, to, from, JSON.stringify(ids));
  regroup(database, saveReportStatuses(database, ids, from, to));
  if (to === 'unreviewed') catchUp(database, ids, generation);
}

export function applyChange(database: Database, change: Change): void {
  switch (change.kind) {
    case 'articles':
      saveStates(database, change.states, change.generation);
      return change.groupings && regroup(database, saveDecisions(database, { groupings: change.groupings }));
    case 'statuses':
      return saveStatuses(database, change);
    case 'groupings':
      return regroup(database, saveDecisions(database, change));
    case 'memos':
      return saveMemos(database, change.memos);
    case 'aliases':
      return regroup(database, saveAliases(database, change.aliases));
    case 'switch':
      return saveSwitch(database, change.rule);
    case 'userRules':
      return saveUserRules(database, change.rows);
    case 'activation':
      return activateModel(database, change.modelId);
    case 'types':
      saveTypes(database, change.patch);
      if (change.affects) invalidate(database, change.affects);
  }
}
