import { Piscina } from 'piscina';
import { UserError } from '../../errors.ts';

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/**
 * V8 gives a third of this to new objects. With the default, the analyses of a parcel of articles are still in use at
 * the next collection, and must be copied.
 */
const YOUNG_GENERATION_MB = 96;

/** Threads that each run the default export of one script. */
export class ThreadPool<Task, Result> {
  readonly #pool: Piscina<Task, Result>;
  readonly #scriptPath: string;

  constructor(scriptPath: string, options: PoolOptions) {
    this.#scriptPath = scriptPath;
    // Without a minimum, piscina replaces no crashed thread, and the tasks in its queue would wait for ever.
    this.#pool = new Piscina({
      minThreads: 1,
      atomics: 'disabled',
      recordTiming: false,
      ...options,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB, ...options.resourceLimits },
    });
    // A thread that dies while idle has lost nothing, and the next task starts another.
    this.#pool.on('error', () => undefined);
  }

  run(task: Task): Promise<Result> {
    // Named for each task, so that a script that fails to load fails the task.
    return this.#pool.run(task, { filename: this.#scriptPath }).catch((error: Error) => {
      throw new UserError('worker-crashed', { detail: error.message });
    });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
