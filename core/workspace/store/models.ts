import type { LearnerName, ModelVersion } from '../api/training.ts';
import { UserError } from '../../errors.ts';
import { LEARNER } from '../../extraction/learners.ts';
import type { SlotRule } from '../../extraction/rules/slotRule.ts';
import type { Database } from './database.ts';
import { putSetting, setting } from './settings.ts';
import { invalidate } from './staleness.ts';

export interface NewModel {
  /** Without one it is named after its id. */
  name?: string;
  origin: ModelVersion['origin'];
  learner: LearnerName;
  bytes: Uint8Array;
  /** Kept beside the file, so that listing them needs no weights. */
  rules: SlotRule[];
  /** The articles that no comparison may count as held out from it. */
  trainedOn: number[];
  training: Omit<NonNullable<ModelVersion['training']>, 'modelId'> | null;
}

/** The starter model that the workspace was made with. */
export const STARTER_MODEL_ID = 1;

/** The starter model that this model was trained from. Without a model, the newest starter. */
export function starterBefore(database: Database, modelId = Number.MAX_SAFE_INTEGER): number {
  return database.value<number>(`SELECT max(id) FROM models WHERE origin = 'starter' AND id < ?`, modelId)!;
}

export function insertModel(database: Database, model: NewModel): number {
  const { origin, learner, training, trainedOn, rules, bytes } = model;
  const insert = `INSERT INTO models (name, origin, created, learner, training) VALUES ('', ?, ?, ?, ?)`;
  const id = Number(
    database.run(insert, origin, new Date().toISOString(), learner, JSON.stringify(training)).lastInsertRowid,
  );
  database.run(
    'INSERT INTO model_files VALUES (?, ?, ?, ?)',
    id,
    JSON.stringify(trainedOn),
    JSON.stringify(rules),
    bytes,
  );
  renameModel(database, id, model.name ?? `v${id}`);
  return id;
}

export function activeModelId(database: Database): number {
  return setting(database, 'active_model');
}

function field<Value>(database: Database, id: number, column: string, table = 'models'): Value {
  const value = database.value<Value>(`SELECT ${column} FROM ${table} WHERE id = ?`, id);
  if (value === undefined) throw new UserError('model-not-found');
  return value;
}

export function requireModel(database: Database, id: number): void {
  field(database, id, 'id');
}

export function modelName(database: Database, id: number): string {
  return field(database, id, 'name');
}

export function modelBytes(database: Database, id: number): Uint8Array {
  return field(database, id, 'bytes', 'model_files');
}

export function modelRules(database: Database, id: number): SlotRule[] {
  return JSON.parse(field(database, id, 'rules', 'model_files')) as SlotRule[];
}

export function trainedOn(database: Database, id: number): number[] {
  return JSON.parse(field(database, id, 'trained_on', 'model_files')) as number[];
}

export function usesRules(database: Database, id: number): boolean {
  return LEARNER[field<LearnerName>(database, id, 'learner')].usesRules;
}

export function listModels(database: Database): ModelVersion[] {
  const active = activeModelId(database);
  const sql = 'SELECT id, name, origin, created, learner, training FROM models ORDER BY id DESC';
  return database
    .rows<Omit<ModelVersion, 'active' | 'usesRules' | 'training'> & { training: string }>(sql)
    .map((row) => {
      const training = JSON.parse(row.training) as NewModel['training'];
      return {
        ...row,
        active: row.id === active,
        usesRules: usesRules(database, row.id),
        training: training && { ...training, modelId: row.id },
      };
    });
}

export function renameModel(database: Database, id: number, name: string): void {
  requireModel(database, id);
  database.run('UPDATE models SET name = ? WHERE id = ?', name, id);
}

export function activateModel(database: Database, id: number): void {
  requireModel(database, id);
  putSetting(database, 'active_model', id);
  putSetting(database, 'offered_model', 0);
  invalidate(database, { kind: 'unreviewed' });
}

export function deleteModel(database: Database, id: number): void {
  if (field(database, id, 'origin') === 'starter' || id === activeModelId(database)) {
    throw new UserError('model-in-use');
  }
  database.run('DELETE FROM models WHERE id = ?', id);
}
