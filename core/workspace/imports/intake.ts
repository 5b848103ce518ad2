// Stores what was read from files: a new article is added, a known one is met again, and one that is gone is flagged.
// It deletes nothing. What depends on the import's other files is left in `pending`, for settle.ts.
import { existsSync } from 'node:fs';
import type { PlaceInFile } from '../../articles/article.ts';
import type { ReadArticle } from '../../articles/readFile.ts';
import type { Refusal } from '../api/imports.ts';
import type { Gauge } from '../threads/gauge.ts';
import { noCounts } from './counts.ts';
import { PARCEL_SIZE } from '../threads/queue.ts';
import * as articles from '../store/articles.ts';
import { type WriteBatch, inBatch } from '../store/writeBatch.ts';
import type { Database } from '../store/database.ts';
import { adoptReadDate, articleWithIdentity, type Identity, identityOf, wasRemoved } from '../store/identity.ts';
import * as sources from '../store/sources.ts';
import { clearSplits, saveSplit } from '../store/splits.ts';
import { savePassedOver, saveRefusal, unlist } from '../store/unreadFiles.ts';
import type { FileContents } from './fileContents.ts';
import { type Examine, type Predecessor, Predecessors } from './predecessors.ts';
import { addTo } from '../../collections.ts';

export interface FileToImport {
  path: string;
  /** The id that it takes if it is new. */
  id: number;
}

export interface Unsettled {
  /** Articles that this import has flagged. */
  flagged: number[];
  /** Articles of other files that were met again, and can move here if they lose their own. */
  copies: { id: number; file: FileToImport; place: PlaceInFile }[];
  revisions: (Predecessor & { file: FileToImport; entry: ReadArticle })[];
}

export interface IntakeOptions {
  batchId: number;
  keepsRemovedOut: boolean;
}

/** Analyses outside the write lock, and then writes a few dozen articles in one transaction. */
export class Intake {
  readonly counts = noCounts();
  readonly pending: Unsettled = { flagged: [], copies: [], revisions: [] };
  readonly #database: Database;
  readonly #gauge: Gauge;
  readonly #examine: Examine;
  readonly #options: IntakeOptions;
  readonly #writes: ((batch: WriteBatch) => void)[] = [];
  /** Files with an article that is not stored under them, which must therefore be read every time. */
  readonly #unsettled = new Set<FileToImport>();
  #analysed = 0;

  constructor(database: Database, gauge: Gauge, examine: Examine, options: IntakeOptions) {
    this.#database = database;
    this.#gauge = gauge;
    this.#examine = examine;
    this.#options = options;
  }

  async take(file: FileToImport, contents: FileContents): Promise<void> {
    const database = this.#database;
    const entries = contents.read.map((entry) => {
      const identity = identityOf(entry.article);
      return { entry, identity, known: articleWithIdentity(database, identity) };
    });
    const present = new Set(entries.map(({ known }) => known));
    const gone = sources.articlesOfFile(database, file.path).filter(({ id }) => !present.has(id));
    const predecessors = new Predecessors(database, this.#examine, file.path, gone);
    const seen = new Set<string>();
    const newlySplit = new Set<string>();
    for (const { entry, identity, known } of entries) {
      if (this.#gauge.isStopped) return;
      this.#gauge.advance(1 / entries.length);
      const key = identity.readDate + identity.fingerprint.toString('hex');
      const staysOut = known === undefined && this.#options.keepsRemovedOut && wasRemoved(database, identity);
      if (staysOut) continue;
      if (seen.has(key)) this.counts.unchanged++;
      else if (known === undefined) this.#takeNew(file, entry, identity, predecessors);
      else this.#writes.push((batch) => this.#store(file, entry, identity, batch));
      seen.add(key);
      if (known === undefined && entry.splitFrom !== undefined) newlySplit.add(entry.splitFrom);
      if (this.#analysed >= PARCEL_SIZE) await this.flush();
    }
    this.counts.split += newlySplit.size;
    this.#writes.push(() => this.#saveSplits(file, entries));
    this.#finish(file, gone, contents);
  }

  /** The articles that the file gave before are kept. */
  refuse(file: FileToImport, refusal: Refusal): void {
    this.#gauge.advance(1);
    const isStillTheSame = refusal.columns !== undefined || refusal.code === 'file-unreadable';
    const gone = isStillTheSame ? [] : sources.articlesOfFile(this.#database, file.path);
    this.#finish(file, gone, { read: [], refusal, passedOver: [], stamp: null });
  }

  async flush(): Promise<void> {
    if (this.#writes.length === 0) return;
    await this.#database.write(() => inBatch(this.#database, (batch) => this.#writes.forEach((write) => write(batch))));
    // Writes that failed stay queued, so that the final flush reports the failure and no file is lost unnoticed.
    this.#writes.length = 0;
    this.#analysed = 0;
  }

  #takeNew(file: FileToImport, entry: ReadArticle, identity: Identity, predecessors: Predecessors): void {
    const findings = this.#examine(entry.article);
    this.#analysed++;
    const predecessor = predecessors.of(entry, findings);
    if (predecessor) {
      this.pending.revisions.push({ ...predecessor, file, entry });
      this.#unsettled.add(file);
    } else this.#writes.push((batch) => this.#store(file, entry, identity, batch, findings));
  }

  /** Another thread may have added or removed the article since it was read. */
  #store(
    file: FileToImport,
    entry: ReadArticle,
    identity: Identity,
    batch: WriteBatch,
    findings?: articles.Findings,
  ): void {
    const database = this.#database;
    const known = articleWithIdentity(database, identity);
    if (known !== undefined) return this.#meetAgain(known, file, entry, identity);
    const fileId = sources.ensureFile(database, file.path, file.id);
    const id = articles.insertReadArticle(database, entry, fileId, this.#options.batchId, batch);
    articles.saveFindings(database, id, findings ?? this.#examine(entry.article), batch);
    this.counts.added++;
  }

  /** It moves to this file, with its review, unless it has a file of its own that still holds it. */
  #meetAgain(id: number, file: FileToImport, { article, part, row }: ReadArticle, identity: Identity): void {
    const database = this.#database;
    this.counts.unchanged++;
    articles.completeProvenance(database, id, article);
    const belongsHere =
      adoptReadDate(database, id, identity) ||
      sources.isInFile(database, id, file.path) ||
      sources.isFlagged(database, id) ||
      !existsSync(articles.loadSource(database, id).path);
    if (belongsHere)
      return sources.placeArticle(database, id, sources.ensureFile(database, file.path, file.id), { part, row });
    this.pending.copies.push({ id, file, place: { part, row } });
    this.#unsettled.add(file);
  }

  #saveSplits(file: FileToImport, entries: { entry: ReadArticle; identity: Identity }[]): void {
    const database = this.#database;
    const pieces = new Map<string, number[]>();
    for (const { entry, identity } of entries) {
      if (entry.splitFrom === undefined) continue;
      const id = articleWithIdentity(database, identity);
      if (id !== undefined) addTo(pieces, entry.splitFrom, id);
    }
    clearSplits(database, file.path);
    for (const [part, ids] of pieces) saveSplit(database, sources.ensureFile(database, file.path, file.id), part, ids);
  }

  #finish(file: FileToImport, gone: sources.HeldArticle[], { refusal, passedOver, stamp }: FileContents): void {
    const database = this.#database;
    const { path } = file;
    if (refusal) this.counts.refused++;
    this.counts.passedOver += passedOver.length;
    this.#writes.push(() => {
      for (const { id, part, row } of gone) {
        const flag = part === '' && row === 0 ? 'changed' : 'missing';
        if (sources.isInFile(database, id, path) && sources.flagArticle(database, id, flag))
          this.pending.flagged.push(id);
      }
      unlist(database, path);
      if (refusal) saveRefusal(database, refusal);
      for (const part of passedOver) savePassedOver(database, { path, part });
      sources.stampFile(database, path, refusal || this.#unsettled.has(file) ? null : stamp);
    });
  }
}
