// The workspace of the process that is killed, and how it tells what it has done.
import { EventEmitter } from 'node:events';
import { writeSync } from 'node:fs';
import type { Job } from '../../../core/workspace/api/index.ts';
import { openWorkspace } from '../../../core/workspace/open.ts';
import type { Notice } from './notices.ts';

export interface Place {
  path: string;
  workerPath: string;
  /** The articles that this round imports. */
  folder: string;
  round: number;
}

export const place = JSON.parse(process.argv[2]) as Place;
/** Emits the kind of each notice. */
export const told = new EventEmitter();

let serial = place.round * 100_000;

/** Rises through all rounds, so that a later edit has a higher price. */
export const nextSerial = (): number => ++serial;

export function tell(notice: Notice): void {
  writeSync(1, `${JSON.stringify(notice)}\n`);
  told.emit(notice.kind);
}

tell({ kind: 'opening' });
export const workspace = await openWorkspace(place.path, { workerPath: place.workerPath });

export async function finish(started: Promise<Job>): Promise<Job> {
  const job = await workspace.waitForJob({ id: (await started).id });
  if (job.state !== 'done') throw new Error(`The ${job.kind} ended as ${job.state}: ${job.error?.message}`);
  return job;
}
