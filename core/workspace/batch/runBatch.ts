import { setImmediate as nextTurn } from 'node:timers/promises';
import { failureOf, UserError, type Failure } from '../../errors.ts';
import { type BatchReading, type Item, parcelsOf } from './items.ts';
import type { Outcome, Task } from './tasks.ts';

export interface BatchOptions extends BatchReading {
  /** The most threads to work on. */
  jobs: number;
  /** The built worker.ts. */
  workerPath: string;
}

/** A thread takes as long to start as this many parcels take to do. */
const PARCELS_PER_THREAD = 24;
/** How far each thread may run ahead of the oldest unfinished parcel. It bounds memory. */
const LEAD = 16;
/** Parcels in a thread's hands, so that it never waits for the next. */
const BACKLOG = 2;

async function take(parcels: AsyncGenerator<Item[]>, count: number): Promise<Item[][]> {
  const taken: Item[][] = [];
  while (taken.length < count) {
    const next = await parcels.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

async function* joined(first: readonly Item[][], rest: AsyncGenerator<Item[]>): AsyncGenerator<Item[]> {
  yield* first;
  yield* rest;
}

async function* runHere(parcels: readonly Item[][], task: Task): AsyncGenerator<Outcome[]> {
  const processor = await (await import('./tasks.ts')).loadProcessor(task);
  for (const parcel of parcels) {
    yield await processor(parcel);
    // Lets signals in.
    await nextTurn();
  }
}

async function* runOnThreads(
  parcels: AsyncIterable<Item[]>,
  task: Task,
  threadCount: number,
  workerPath: string,
): AsyncGenerator<Outcome[]> {
  const { ThreadPool } = await import('../threads/threadPool.ts');
  const pool = new ThreadPool<Item[], Outcome[] | Failure>(workerPath, {
    minThreads: threadCount,
    maxThreads: threadCount,
    concurrentTasksPerWorker: BACKLOG,
    workerData: task,
  });
  const running: Promise<Outcome[] | Failure>[] = [];
  const oldest = async (): Promise<Outcome[]> => {
    const answer = await running.shift()!;
    if (!Array.isArray(answer)) throw UserError.from(answer);
    return answer;
  };
  try {
    for await (const parcel of parcels) {
      if (running.push(pool.run(parcel).catch(failureOf)) >= LEAD * threadCount) yield await oldest();
    }
    while (running.length > 0) yield await oldest();
  } finally {
    await pool.close();
  }
}

/**
 * The outcomes for everything below the paths, a parcel at a time, in the same order for any number of jobs.
 * Nothing runs far ahead of a slow consumer. A long run takes a thread even for one job, because only a new thread
 * can be given a heap that suits analysis.
 */
export async function* runBatch(
  paths: readonly string[],
  task: Task,
  options: BatchOptions,
): AsyncGenerator<Outcome[]> {
  const parcels = parcelsOf(paths, options);
  const first = await take(parcels, Math.max(1, options.jobs - 1) * PARCELS_PER_THREAD);
  if (first.length < PARCELS_PER_THREAD) return yield* runHere(first, task);
  const threadCount = Math.min(options.jobs, 1 + Math.floor(first.length / PARCELS_PER_THREAD));
  yield* runOnThreads(joined(first, parcels), task, threadCount, options.workerPath);
}
