import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Topic, WorkspaceEvent } from './api/events.ts';
import type { JobOf } from './api/jobs.ts';
import { UserError } from '../errors.ts';
import { isSameFile, realPath } from '../exchange/sameFile.ts';
import type { Database } from './store/database.ts';
import { needsPurge, needsVacuum } from './store/purge.ts';
import { articlesOfFile } from './store/sources.ts';
import { countStale, hasInvalidations, staleArticles } from './store/staleness.ts';
import { Effects, type Recorder } from './effect/effects.ts';
import type { Gauge } from './threads/gauge.ts';
import { Jobs } from './threads/jobs.ts';
import { PARCEL_SIZE, parcels, inParallel, Queue } from './threads/queue.ts';
import { Workers } from './threads/workers.ts';

const PARCELS_PER_TURN = 8;
/** A job's first articles go in small parcels, so that its first results show soon. */
const OPENING_PARCEL_SIZE = 4;
/** Started only when needed, so that a training, export or backup does not wait for an import. */
const SPARE_THREADS = 2;
const CHECKPOINT_RETRY_MS = 1000;
/** V8 lets a heap grow to four times what is live in it, but to only twice that if its limit is under 2 GB. */
const FRUGAL_HEAP = { maxOldGenerationSizeMb: 2000 };

export interface Changed {
  topics: Topic[];
}

/** What the handlers of one open workspace share. It lives on the main thread. */
export class Context {
  readonly path: string;
  readonly database: Database;
  readonly threads: number;
  /** For analysis that a person is waiting on. */
  readonly foreground: Workers;
  /** For a person's larger edits, which thus never wait for analysis. */
  readonly editor: Workers;
  readonly background: Workers;
  readonly jobs: Jobs;
  readonly effects: Effects;
  readonly listeners = new Set<(event: WorkspaceEvent) => void>();
  /** Imports and analysis take turns, so that an invalidation is applied to every article extracted before it. */
  readonly extraction = new Queue();
  isClosing = false;
  readonly #edits = new Queue();
  readonly #erasures = new Queue();
  readonly #workerPath: string;
  #checkpointRetry: NodeJS.Timeout | undefined;

  constructor(path: string, database: Database, workerPath: string, threads: number) {
    this.path = path;
    this.database = database;
    this.threads = threads;
    this.#workerPath = workerPath;
    this.jobs = new Jobs(path, (event) => {
      if (event.kind === 'job' && event.job.state !== 'running') this.#checkpoint();
      this.emit(event);
    });
    this.effects = new Effects(database, this.jobs);
    this.foreground = new Workers(workerPath, path);
    this.editor = new Workers(workerPath, path);
    this.background = new Workers(workerPath, path, threads + SPARE_THREADS);
  }

  emit(event: WorkspaceEvent): void {
    // In a task of its own, so that a listener's failure cannot make a saved edit look failed.
    for (const listener of this.listeners) queueMicrotask(() => listener(event));
  }

  /** Runs a person's edits in the order asked, whichever thread writes them, and announces each. */
  async edit<Result>(changed: Changed, work: () => Promise<Result>): Promise<Result> {
    const result = await this.#edits.add(work);
    this.announce(changed);
    return result;
  }

  /** An edit that is short enough for this thread. */
  write<Result>(changed: Changed, work: () => Result): Promise<Result> {
    return this.edit(changed, () => this.database.write(work));
  }

  announce(changed: Changed): void {
    this.#checkpoint();
    this.emit({ kind: 'changed', ...changed });
    if (!this.isClosing && hasInvalidations(this.database)) this.analyse();
  }

  /** The job that brings stale articles up to date. It goes on until none is left, so one is enough. */
  analyse(): JobOf<'analysis'> {
    return (
      this.jobs.running('analysis') ??
      this.effects.start('analysis', (gauge, record) => this.#analyseStale(gauge, record))
    );
  }

  /**
   * Shares a job's articles out among the threads. A background thread may have to start and load the dictionary, so at
   * the start of the job, until one of them answers, the thread that is always ready takes parcels too.
   */
  inParcels(ids: number[], gauge: Gauge, work: (workers: Workers, parcel: number[]) => Promise<void>): Promise<void> {
    // With one parcel at a time the foreground thread would never be busy, and so would take them all.
    let isBackgroundReady = gauge.done > 0 || this.threads === 1;
    let isForegroundBusy = false;
    const opening = gauge.done > 0 ? 0 : PARCEL_SIZE;
    const all = [...parcels(ids.slice(0, opening), OPENING_PARCEL_SIZE), ...parcels(ids.slice(opening), PARCEL_SIZE)];
    return inParallel(all, this.threads, async (parcel) => {
      if (isBackgroundReady || isForegroundBusy) {
        await work(this.background, parcel);
        isBackgroundReady = true;
      } else {
        isForegroundBusy = true;
        await work(this.foreground, parcel);
        isForegroundBusy = false;
      }
    });
  }

  /** For work that takes much memory: only the end of a thread gives its heap back to the system. */
  async onNewThread<Result>(work: (workers: Workers) => Promise<Result>): Promise<Result> {
    const workers = new Workers(this.#workerPath, this.path, 1, FRUGAL_HEAP);
    try {
      return await work(workers);
    } finally {
      await workers.close();
    }
  }

  get hasStaleArticles(): boolean {
    return hasInvalidations(this.database) || countStale(this.database) > 0;
  }

  /** Where to write a file that the user named. It is never the workspace, under whatever name, or an article's file. */
  outputPath(path: string): string {
    const isOwn = ['', '-wal', '-shm', '-lock'].some((suffix) => isSameFile(path, this.path + suffix));
    if (isOwn) throw new UserError('path-is-workspace', { path });
    const isSource = [resolve(path), realPath(path)].some((name) => articlesOfFile(this.database, name).length > 0);
    if (isSource && existsSync(path)) throw new UserError('path-is-input', { path });
    return resolve(path);
  }

  /** Erases what removed articles have left in the file, if anything. */
  eraseRemoved(): Promise<void> {
    return this.#erasures.add(async () => {
      const { database, isClosing } = this;
      if (database.hasMoved || !(needsPurge(database) || needsVacuum(database))) return;
      await this.background.run('eraseRemoved', { isClosing });
    });
  }

  /** The log stays behind when the file is moved or copied, so what has been acknowledged must not stay in it. */
  #checkpoint(): void {
    clearTimeout(this.#checkpointRetry);
    if (this.database.checkpoint() || this.isClosing) return;
    this.#checkpointRetry = setTimeout(() => this.#checkpoint(), CHECKPOINT_RETRY_MS).unref();
  }

  async #analyseStale(gauge: Gauge, record: Recorder): Promise<{ articles: number }> {
    do {
      while (this.hasStaleArticles) await this.extraction.add(() => this.#analyseTurn(gauge, record), gauge.stopped);
      if (gauge.done > 0) await this.background.run('recountWords', undefined);
    } while (this.hasStaleArticles);
    return { articles: Math.round(gauge.done) };
  }

  async #analyseTurn(gauge: Gauge, record: Recorder): Promise<void> {
    if (hasInvalidations(this.database)) await this.background.run('findStale', undefined);
    gauge.total = Math.round(gauge.done) + countStale(this.database);
    const ids = staleArticles(this.database, PARCEL_SIZE * PARCELS_PER_TURN * this.threads);
    await this.inParcels(ids, gauge, (workers, parcel) => workers.run('reanalyse', parcel, gauge).then(record));
  }
}
