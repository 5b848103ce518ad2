// The end of an import, once every file has been read: only then is it known which articles no file holds any more.
import { existsSync } from 'node:fs';
import type { ImportCounts } from '../api/jobs.ts';
import { noCounts } from './counts.ts';
import { parcels } from '../threads/queue.ts';
import { discardReceived } from './received.ts';
import {
  batchOf,
  deleteArticle,
  hasArticle,
  insertReadArticle,
  loadRow,
  saveFindings,
  setDate,
} from '../store/articles.ts';
import { type WriteBatch, inBatch } from '../store/writeBatch.ts';
import type { Database } from '../store/database.ts';
import { forgetArticles } from '../store/history.ts';
import { articleWithIdentity, dateSetByHand, identityOf } from '../store/identity.ts';
import * as sources from '../store/sources.ts';
import { unreadUnder } from '../store/unreadFiles.ts';
import type { Unsettled } from './intake.ts';
import { type Examine, heldVersion } from './predecessors.ts';
import { isRetouch } from './revisions.ts';

const SMALL_WRITES_AT_ONCE = 1000;
/** Few, since they are analysed under the write lock. */
const REVISIONS_AT_ONCE = 4;

async function writeEach<Item>(
  database: Database,
  items: Item[],
  atOnce: number,
  write: (item: Item, batch: WriteBatch) => void,
): Promise<void> {
  for (const some of parcels(items, atOnce)) {
    await database.write(() => inBatch(database, (batch) => some.forEach((item) => write(item, batch))));
  }
}

/** Gives the articles that were not flagged before. */
async function flagMissing(database: Database, roots: string[]): Promise<number[]> {
  const paths = new Set(roots.flatMap((root) => sources.filesUnder(database, root)));
  const missing = [...paths].filter((path) => !existsSync(path));
  const flagged: number[] = [];
  await writeEach(database, missing, SMALL_WRITES_AT_ONCE, (path) => {
    sources.stampFile(database, path, null);
    for (const { id } of sources.articlesOfFile(database, path)) {
      if (sources.flagArticle(database, id, 'missing')) flagged.push(id);
    }
  });
  return flagged;
}

/** The old version gives way only if no file holds it and no person has worked on it. Gives what to count. */
function takeRevision(
  database: Database,
  { oldId, isReread, file, entry }: Unsettled['revisions'][number],
  examine: Examine,
  batchId: number,
  batch: WriteBatch,
): keyof ImportCounts | undefined {
  if (articleWithIdentity(database, identityOf(entry.article)) !== undefined) return 'unchanged';
  const isSuperseded = hasArticle(database, oldId) && sources.isFlagged(database, oldId);
  const givesWay = isSuperseded && loadRow(database, oldId).status === 'unreviewed';
  const chosenDate = givesWay ? dateSetByHand(database, oldId) : undefined;
  const article = chosenDate === undefined ? entry.article : { ...entry.article, date: chosenDate };
  const findings = examine(article);
  const isNoNews = (): boolean =>
    isReread
      ? entry.splitFrom === undefined
      : isRetouch({ article, ...findings }, heldVersion(database, oldId, examine));
  const ownBatchId = givesWay && isReread ? batchOf(database, oldId) : batchId;
  if (givesWay) {
    deleteArticle(database, oldId, batch);
    forgetArticles(database, [oldId]);
  } else if (isSuperseded && isNoNews()) {
    return undefined;
  }
  const id = insertReadArticle(database, entry, sources.ensureFile(database, file.path, file.id), ownBatchId, batch);
  setDate(database, id, article.date);
  saveFindings(database, id, findings, batch);
  return givesWay ? 'updated' : 'added';
}

export async function settle(
  database: Database,
  examine: Examine,
  { roots, batchId, pending }: { roots: string[]; batchId: number; pending: Unsettled },
): Promise<ImportCounts> {
  const counts = noCounts();
  const flagged = [...pending.flagged, ...(await flagMissing(database, roots))];
  const homeless = pending.copies.filter(({ id }) => sources.isFlagged(database, id));
  await writeEach(database, homeless, SMALL_WRITES_AT_ONCE, ({ id, file, place }) => {
    sources.placeArticle(database, id, sources.ensureFile(database, file.path, file.id), place);
  });
  await writeEach(database, pending.revisions, REVISIONS_AT_ONCE, (revision, batch) => {
    const outcome = takeRevision(database, revision, examine, batchId, batch);
    if (outcome) counts[outcome]++;
  });
  const onlyCopies = [...new Set(pending.copies.map(({ file }) => file.path))].filter(
    (path) => sources.findFile(database, path) === undefined && unreadUnder(database, path).length === 0,
  );
  await discardReceived(database.path, onlyCopies);
  counts.flagged = flagged.filter((id) => sources.isFlagged(database, id)).length;
  return counts;
}
