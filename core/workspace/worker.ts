// The entry of every worker thread.
import { failureOf } from '../errors.ts';
import type { Reply } from './api/dispatch.ts';
import { explained } from './store/failures.ts';
import { Gauge } from './threads/gauge.ts';
import * as bulkEdits from './tasks/bulkEdits.ts';
import * as catalogueEdits from './tasks/catalogueEdits.ts';
import { Engine, type Scope } from './tasks/engine.ts';
import * as explaining from './tasks/explain.ts';
import * as exporting from './tasks/exports.ts';
import * as importing from './tasks/importFiles.ts';
import * as labels from './tasks/labels.ts';
import * as models from './tasks/models.ts';
import * as previewing from './tasks/preview.ts';
import * as reanalysing from './tasks/reanalyse.ts';
import * as replacingHierarchy from './tasks/replaceHierarchy.ts';
import * as ruleExamples from './tasks/ruleExamples.ts';
import * as ruleOffers from './tasks/ruleOffers.ts';
import * as training from './tasks/training.ts';
import * as upkeep from './tasks/upkeep.ts';

const tasks = {
  ...importing,
  ...reanalysing,
  ...previewing,
  ...bulkEdits,
  ...catalogueEdits,
  ...replacingHierarchy,
  ...explaining,
  ...ruleExamples,
  ...ruleOffers,
  ...training,
  ...models,
  ...exporting,
  ...labels,
  ...upkeep,
};

export type Tasks = typeof tasks;

export interface TaskCall {
  name: keyof Tasks;
  args: unknown;
  /** The workspace: the same in every call to one thread. */
  path: string;
  gauge: SharedArrayBuffer;
}

let engine: Engine | undefined;

export default async function runTask({ name, args, path, gauge }: TaskCall): Promise<Reply> {
  try {
    engine ??= new Engine(path);
    const task = tasks[name] as (scope: Scope, args: unknown) => unknown;
    return { ok: true, value: await task({ engine, database: engine.database, gauge: new Gauge(gauge) }, args) };
  } catch (error) {
    return { ok: false, error: failureOf(explained(error, path)) };
  }
}
