// The entry of a thread that works for `runBatch`.
import { workerData } from 'node:worker_threads';
import { failureOf, type Failure } from '../../errors.ts';
import type { Item } from './items.ts';
import { loadProcessor, type Outcome, type Processor, type Task } from './tasks.ts';

let loading: Promise<Processor> | undefined;

/** A failure, such as a damaged model file, is returned: an error thrown across threads loses its code. */
export default async function processParcel(parcel: Item[]): Promise<Outcome[] | Failure> {
  try {
    const processor = await (loading ??= loadProcessor(workerData as Task));
    return await processor(parcel);
  } catch (error) {
    return failureOf(error);
  }
}
