import { findFiles } from '../../articles/walk.ts';
import type { Refusal } from '../api/imports.ts';
import { isOwnOutput } from '../../exchange/ownFiles.ts';
import type { ImportCounts } from '../api/jobs.ts';
import { noCounts } from '../imports/counts.ts';
import { batchOf, deleteArticle, loadRow } from '../store/articles.ts';
import { inBatch } from '../store/writeBatch.ts';
import { isStoreFailure } from '../store/failures.ts';
import { forgetArticles } from '../store/history.ts';
import { articleWithIdentity, identityOf } from '../store/identity.ts';
import { pathKey } from '../store/pathKey.ts';
import {
  chooseBodyColumn,
  chosenBodyColumn,
  countIfStamped,
  ensureFile,
  isInFile,
  stampFile,
} from '../store/sources.ts';
import { partsKeptWhole, saveSplit } from '../store/splits.ts';
import { savePassedOver, saveRefusal, unlist, unreadUnder } from '../store/unreadFiles.ts';
import type { Engine, Scope } from './engine.ts';
import { findingsOf } from './findings.ts';
import { readAsChosen, readContents, refusalOf, stampOf } from '../imports/fileContents.ts';
import { type FileToImport, Intake, type Unsettled } from '../imports/intake.ts';
import type { Examine } from '../imports/predecessors.ts';
import { settle } from '../imports/settle.ts';

export interface ImportOptions {
  bodyColumn?: string;
  /** Unchanged files are not opened, and removed articles stay out. */
  onlyNew?: boolean;
}

/** Workspaces, their backups and what lies beside an open one are no files that the user meant to import. */
const WORKSPACE_FILE = /\.hatsubai(?:-wal|-shm|-lock)?$/i;

async function examinerOf(engine: Engine): Promise<Examine> {
  const pipeline = await engine.pipeline();
  return (article) => findingsOf(pipeline, article);
}

/** Finds the files to read, and lists those that the walk itself refuses or passes over in place of those it did before. */
export async function listFiles(
  { database, gauge }: Scope,
  { roots, onlyNew }: ImportOptions & { roots: string[] },
): Promise<{ paths: string[]; counts: ImportCounts }> {
  const counts = noCounts();
  const paths: string[] = [];
  const readable = new Set<string>();
  const refusals: Refusal[] = [];
  const passedOver = new Set<string>();
  for (const found of findFiles(roots, (path) => WORKSPACE_FILE.test(path) || passedOver.add(path))) {
    const { path, refusal } = found;
    gauge.throwIfStopped();
    if (refusal) {
      refusals.push(refusalOf(path, [{ error: refusal }]));
      continue;
    }
    const held = onlyNew ? countIfStamped(database, path, stampOf(path)) : undefined;
    if (held === undefined && (await isOwnOutput(found, roots))) {
      passedOver.add(path);
      continue;
    }
    readable.add(pathKey(path));
    if (held === undefined) paths.push(path);
    else counts.unchanged += held;
  }
  await database.write(() => {
    const listed = roots.flatMap((root) => unreadUnder(database, root));
    for (const path of listed) if (!readable.has(pathKey(path))) unlist(database, path);
    for (const refusal of refusals) saveRefusal(database, refusal);
    for (const path of passedOver) savePassedOver(database, { path });
  });
  return { paths, counts: { ...counts, refused: refusals.length, passedOver: passedOver.size } };
}

export async function importFiles(
  { engine, database, gauge }: Scope,
  { files, batchId, bodyColumn, onlyNew = false }: ImportOptions & { files: FileToImport[]; batchId: number },
): Promise<{ counts: ImportCounts; pending: Unsettled }> {
  const intake = new Intake(database, gauge, await examinerOf(engine), { batchId, keepsRemovedOut: onlyNew });
  for (const file of files) {
    if (gauge.isStopped) break;
    try {
      const contents = await readAsChosen(database, file.path, bodyColumn);
      if (bodyColumn && contents.read.some(({ row }) => row)) {
        await database.write(() => chooseBodyColumn(database, file.path, bodyColumn));
      }
      await intake.take(file, contents);
    } catch (error) {
      if (isStoreFailure(error)) throw error;
      intake.refuse(file, refusalOf(file.path, [{ error }]));
    }
  }
  await intake.flush();
  return { counts: intake.counts, pending: intake.pending };
}

export async function settleImport(
  { engine, database }: Scope,
  args: Parameters<typeof settle>[2],
): Promise<ImportCounts> {
  return settle(database, await examinerOf(engine), args);
}

/**
 * Records whether a text is to be whole, and removes the unreviewed articles that the other choice gave. It reads the
 * file first, so nothing goes that the import which follows cannot give back. Gives the batch that they were in.
 */
export async function chooseSplit(
  { database }: Scope,
  { path, part, isWhole }: { path: string; part: string; isWhole: boolean },
): Promise<number | undefined> {
  const heldWith = async (whole: boolean): Promise<number[]> => {
    const parts = partsKeptWhole(database, path);
    parts[whole ? 'add' : 'delete'](part);
    const { read } = await readContents(path, chosenBodyColumn(database, path), parts);
    return read.flatMap(({ article }) => articleWithIdentity(database, identityOf(article)) ?? []);
  };
  const [before, after] = [new Set(await heldWith(!isWhole)), new Set(await heldWith(isWhole))];
  return database.write(() => {
    const replaced = [...before].filter((id) => !after.has(id) && isInFile(database, id, path));
    const batchId = replaced.map((id) => batchOf(database, id)).find(Boolean);
    const unreviewed = replaced.filter((id) => loadRow(database, id).status === 'unreviewed');
    inBatch(database, (batch) => unreviewed.forEach((id) => deleteArticle(database, id, batch)));
    forgetArticles(database, unreviewed);
    saveSplit(database, ensureFile(database, path), part, isWhole ? 'whole' : []);
    stampFile(database, path, null);
    return batchId;
  });
}
