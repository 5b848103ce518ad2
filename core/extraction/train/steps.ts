import { UserError } from '../../errors.ts';
import type { Monitor } from '../../progress.ts';

/** Runs a job as equal steps of one progress bar, and stops it between or within them. */
export class Steps {
  readonly #count: number;
  readonly #monitor: Monitor;
  #done = 0;

  constructor(count: number, monitor: Monitor) {
    this.#count = count;
    this.#monitor = monitor;
  }

  run<T>(step: (monitor: Monitor) => T): T {
    const report = (fraction: number): void =>
      this.#monitor.onProgress?.(Math.min(1, (this.#done + fraction) / this.#count));
    this.checkStop();
    const result = step({ onProgress: report, shouldStop: this.#monitor.shouldStop });
    this.checkStop();
    report(1);
    this.#done++;
    return result;
  }

  /** One step that goes through the items. */
  map<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Result[] {
    return this.run(({ onProgress }) =>
      items.map((item, at) => {
        this.checkStop();
        onProgress?.(at / items.length);
        return work(item);
      }),
    );
  }

  checkStop(): void {
    if (this.#monitor.shouldStop?.()) throw new UserError('cancelled');
  }
}
