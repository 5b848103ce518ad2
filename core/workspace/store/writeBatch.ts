import type { TypeId } from '../../hierarchy/hierarchy.ts';
import type { Database } from './database.ts';
import { Pending } from '../catalogue/pending.ts';
import { regroup } from '../catalogue/regroup.ts';
import { textTokens, typeToken } from './searchIndex.ts';

/** What writes to articles leave to be done once, at the end of their transaction. */
export interface WriteBatch {
  catalogue: Pending;
  /** To index, by article id. FTS5 writes a segment whenever another statement comes between two of its inserts. */
  texts: Map<number, string>;
  types: Map<number, TypeId[]>;
}

/** Call it inside a transaction. */
export function inBatch<Result>(database: Database, work: (batch: WriteBatch) => Result): Result {
  const batch: WriteBatch = { catalogue: new Pending(), texts: new Map(), types: new Map() };
  const result = work(batch);
  regroup(database, batch.catalogue);
  for (const id of batch.types.keys()) database.run('DELETE FROM type_index WHERE rowid = ?', id);
  for (const [id, types] of batch.types) {
    database.run('INSERT INTO type_index (rowid, types) VALUES (?, ?)', id, types.map(typeToken).join(' '));
  }
  for (const [id, text] of batch.texts) {
    database.run('INSERT INTO text_index (rowid, characters) VALUES (?, ?)', id, textTokens(text));
  }
  return result;
}
