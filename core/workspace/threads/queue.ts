/** Articles in one task, and in one of its transactions: few enough that an edit never waits long for the lock. */
export const PARCEL_SIZE = 32;

/** Runs work one piece at a time, in the order given. A failure does not hold up the rest. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  /** Resolves when the work added so far has ended. */
  get idle(): Promise<unknown> {
    return this.#last;
  }

  /** Work that is aborted before its turn leaves the queue at once, and fails with the signal's reason. */
  add<Result>(work: () => Result | Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = (): void => reject(signal!.reason);
      signal?.addEventListener('abort', leave);
      this.#last = this.#last
        .then(() => {
          signal?.removeEventListener('abort', leave);
          signal?.throwIfAborted();
          return work();
        })
        .then(resolve, reject);
    });
  }
}

/** Works through the items `width` at a time. After a failure it starts no more, and throws once the rest have ended. */
export async function inParallel<Item>(
  items: Item[],
  width: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < items.length && failures.length === 0)
      await work(items[next++]).catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: width }, lane));
  if (failures.length > 0) throw failures[0];
}

export function parcels<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
