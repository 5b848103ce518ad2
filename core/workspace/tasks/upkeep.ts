import { discardReceived } from '../imports/received.ts';
import { writeBackup } from '../store/backup.ts';
import { needsPurge, needsVacuum, purge, vacuum } from '../store/purge.ts';
import { loadHierarchy } from '../store/types.ts';
import type { Scope } from './engine.ts';

/** A larger file would keep edits waiting, so it is rewritten when it is closed. */
const LARGEST_REWRITTEN_WHILE_OPEN = 32 * 2 ** 20;

export async function eraseRemoved({ database }: Scope, { isClosing }: { isClosing: boolean }): Promise<void> {
  if (needsPurge(database)) await purge(database, (paths) => discardReceived(database.path, paths));
  const bytes = database.value<number>('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size') ?? 0;
  if (needsVacuum(database) && (isClosing || bytes <= LARGEST_REWRITTEN_WHILE_OPEN)) await vacuum(database);
  database.checkpoint();
}

export function backUp({ database }: Scope, path: string): Promise<void> {
  return writeBackup(database, path);
}

export function prepareToEdit({ database }: Scope): void {
  loadHierarchy(database);
}
