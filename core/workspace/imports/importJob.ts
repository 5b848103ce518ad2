// Runs one import: lists the files, shares them among the threads, and settles what they leave.
import { failedWith, failureOf, UserError } from '../../errors.ts';
import type { ImportResult, JobOf } from '../api/jobs.ts';
import type { Context } from '../context.ts';
import type { Gauge } from '../threads/gauge.ts';
import { addCounts, noCounts } from './counts.ts';
import { PARCEL_SIZE, parcels, inParallel } from '../threads/queue.ts';
import { deleteEmptyBatches, hasBatch } from '../store/origins.ts';
import { nextFileId } from '../store/sources.ts';
import { saveRefusal } from '../store/unreadFiles.ts';
import type { ImportOptions } from '../tasks/importFiles.ts';
import type { FileToImport, Unsettled } from './intake.ts';

export interface ImportPlan extends ImportOptions {
  roots: string[];
  /** Runs when the import's turn has come, and gives the batch for its articles. */
  begin: () => Promise<number>;
}

interface Run {
  context: Context;
  gauge: Gauge;
  options: ImportOptions & { batchId: number };
  result: ImportResult;
  pending: Unsettled[];
}

/** If a thread dies, the files are tried one by one, and the one that ends it again is refused. */
async function importSome(run: Run, files: FileToImport[]): Promise<void> {
  const { context, gauge, options, result } = run;
  gauge.throwIfStopped();
  try {
    const { counts, pending } = await context.background.run('importFiles', { files, ...options }, gauge);
    addCounts(result, counts);
    run.pending.push(pending);
  } catch (error) {
    if (!failedWith(error, 'worker-crashed')) throw error;
    if (files.length > 1) {
      for (const file of files) await importSome(run, [file]);
      return;
    }
    const refusal = { path: files[0].path, ...failureOf(new UserError('file-crashed-reader')) };
    await context.database.write(() => saveRefusal(context.database, refusal));
    result.refused++;
  }
}

async function importAll(run: Run, roots: string[]): Promise<void> {
  const { context, gauge, options, result } = run;
  const { database, background, threads } = context;
  const { paths, counts } = await background.run('listFiles', { roots, ...options }, gauge);
  addCounts(result, counts);
  gauge.total = paths.length;
  const firstId = nextFileId(database);
  const files = paths.map((path, position) => ({ path, id: firstId + position }));
  const size = Math.max(1, Math.min(PARCEL_SIZE, Math.ceil(files.length / threads)));
  await inParallel(parcels(files, size), threads, (some) => importSome(run, some));
  gauge.throwIfStopped();
  const pending = {
    flagged: run.pending.flatMap(({ flagged }) => flagged),
    copies: run.pending.flatMap(({ copies }) => copies),
    revisions: run.pending.flatMap(({ revisions }) => revisions),
  };
  addCounts(result, await background.run('settleImport', { roots, batchId: options.batchId, pending }));
  await database.write(() => deleteEmptyBatches(database));
  if (hasBatch(database, options.batchId)) result.batchId = options.batchId;
  if (result.added + result.updated > 0) await background.run('recountWords', undefined);
}

export function startImport(context: Context, { roots, begin, ...options }: ImportPlan): JobOf<'import'> {
  const result: ImportResult = { ...noCounts(), batchId: null };
  const work = async (gauge: Gauge): Promise<ImportResult> => {
    await importAll({ context, gauge, options: { ...options, batchId: await begin() }, result, pending: [] }, roots);
    return result;
  };
  return context.jobs.start('import', (gauge) => context.extraction.add(() => work(gauge), gauge.stopped), result);
}
