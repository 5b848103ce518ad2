import { UserError } from '../../errors.ts';
import type { Monitor } from '../../progress.ts';

const STOP = 0;
const DONE = 1;
const TOTAL = 2;
const PARTS = 1e6;

/** A job's progress and stop flag, in shared memory: a thread that is busy training reads no messages. */
export class Gauge {
  readonly memory: SharedArrayBuffer;
  readonly #cells: BigInt64Array;
  readonly #stopping = new AbortController();

  constructor(memory = new SharedArrayBuffer(3 * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.memory = memory;
    this.#cells = new BigInt64Array(memory);
  }

  get done(): number {
    return Number(Atomics.load(this.#cells, DONE)) / PARTS;
  }

  get total(): number {
    return Number(Atomics.load(this.#cells, TOTAL));
  }

  set total(amount: number) {
    Atomics.store(this.#cells, TOTAL, BigInt(amount));
  }

  get isStopped(): boolean {
    return Atomics.load(this.#cells, STOP) !== 0n;
  }

  /** Only on the thread that stops it. */
  get stopped(): AbortSignal {
    return this.#stopping.signal;
  }

  advance(amount: number): void {
    Atomics.add(this.#cells, DONE, BigInt(Math.ceil(amount * PARTS)));
  }

  stop(): void {
    Atomics.store(this.#cells, STOP, 1n);
    this.#stopping.abort(new UserError('cancelled'));
  }

  throwIfStopped(): void {
    if (this.isStopped) throw new UserError('cancelled');
  }

  /** For a step that makes up `amount` of the total. */
  monitor(amount: number): Monitor {
    let reached = 0;
    return {
      shouldStop: () => this.isStopped,
      onProgress: (fraction) => {
        if (fraction <= reached) return;
        this.advance((fraction - reached) * amount);
        reached = fraction;
      },
    };
  }
}
