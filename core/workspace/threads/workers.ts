import type { ResourceLimits } from 'node:worker_threads';
import type { Reply } from '../api/dispatch.ts';
import { UserError } from '../../errors.ts';
import { Gauge } from './gauge.ts';
import { ThreadPool } from './threadPool.ts';
import type { TaskCall, Tasks } from '../worker.ts';

const IDLE_MS = 60_000;
/**
 * A niceness on Linux, and THREAD_PRIORITY_BELOW_NORMAL on Windows. Elsewhere a niceness belongs to the whole process,
 * and cannot be taken back.
 */
const BACKGROUND_PRIORITY: Partial<Record<NodeJS.Platform, number>> = { linux: 5, win32: -1 };

/** A pool of threads that run the tasks of worker.ts on one workspace, each through its own connection. */
export class Workers {
  readonly #pool: ThreadPool<TaskCall, Reply>;
  readonly #workspacePath: string;

  /** With `threads`, a pool for long work, which gives way to the window; without, one thread that is always ready. */
  constructor(workerPath: string, workspacePath: string, threads?: number, resourceLimits?: ResourceLimits) {
    this.#workspacePath = workspacePath;
    this.#pool = new ThreadPool(
      workerPath,
      threads === undefined
        ? { maxThreads: 1, concurrentTasksPerWorker: 16, idleTimeout: Infinity }
        : {
            maxThreads: threads,
            resourceLimits,
            idleTimeout: IDLE_MS,
            niceIncrement: BACKGROUND_PRIORITY[process.platform] ?? 0,
          },
    );
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    args: Parameters<Tasks[Name]>[1],
    gauge = new Gauge(),
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const reply = await this.#pool.run({ name, args, path: this.#workspacePath, gauge: gauge.memory });
    if (!reply.ok) throw UserError.from(reply.error);
    return reply.value as Awaited<ReturnType<Tasks[Name]>>;
  }

  /** Call it when no task runs: SQLite's driver does not survive being ended in the middle of a statement. */
  close(): Promise<void> {
    return this.#pool.close();
  }
}
