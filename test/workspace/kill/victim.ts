// The process that rounds.ts kills. It imports a folder while some writers work.
import { setTimeout as sleep } from 'node:timers/promises';
import { addNew } from '../../../core/collections.ts';
import type { Notice } from './notices.ts';
import { finish, type Place, place, tell, told, workspace } from './session.ts';
import { type Writer, WRITERS } from './writers.ts';

/** Its one argument, as JSON. */
export interface Plan extends Place {
  writers: Writer[];
  /** The kill follows soon after the first notice of these kinds. */
  moment: Notice['kind'][];
  /** Joins in at that moment. */
  latecomer: Writer;
}

const { folder, writers, moment, latecomer } = place as Plan;
const working = new Set<Writer>();

async function keepOn(writer: Writer): Promise<void> {
  if (!addNew(working, writer)) return;
  const [work, pauseMs] = WRITERS[writer];
  for (;;) await work().then(() => sleep(pauseMs));
}

workspace.subscribe((event) => {
  if (event.kind !== 'job' || event.job.state !== 'running' || !event.job.fraction) return;
  if (event.job.kind === 'import') tell({ kind: 'importing' });
  if (event.job.kind === 'training') tell({ kind: 'training' });
});

void finish(workspace.importPaths({ paths: [folder] })).then(() => tell({ kind: 'imported', folder }));
for (const writer of writers) void keepOn(writer);
for (const kind of moment) told.once(kind, () => void keepOn(latecomer));
