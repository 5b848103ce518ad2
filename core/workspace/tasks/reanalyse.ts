import type { Reextraction } from '../effect/effect.ts';
import { productChanges } from '../effect/productChanges.ts';
import { hasArticle, loadArticle, loadState, saveFindings } from '../store/articles.ts';
import { inBatch } from '../store/writeBatch.ts';
import { storedSlots } from '../store/slots.ts';
import { markFresh, markStale } from '../store/staleness.ts';
import { recountUntypedWords } from '../store/untypedWords.ts';
import type { Scope } from './engine.ts';
import { findingsOf } from './findings.ts';

export function findStale({ database }: Scope): Promise<void> {
  return markStale(database);
}

export function recountWords({ database }: Scope): Promise<void> {
  return recountUntypedWords(database);
}

/** Gives the articles whose products have changed. */
export async function reanalyse({ engine, database, gauge }: Scope, ids: number[]): Promise<Reextraction[]> {
  gauge.throwIfStopped();
  const pipeline = await engine.pipeline();
  const results = database
    .read(() => ids.filter((id) => hasArticle(database, id)).map((id) => ({ id, article: loadArticle(database, id) })))
    .map(({ id, article }) => ({ id, findings: findingsOf(pipeline, article) }));
  const reextractions = await database.write(() =>
    inBatch(database, (batch) =>
      results.flatMap(({ id, findings }): Reextraction[] => {
        if (!markFresh(database, id)) return [];
        const { status, templates: before } = loadState(database, id);
        saveFindings(database, id, findings, batch);
        return status === 'unreviewed' ? [{ id, before, after: findings.templates }] : [];
      }),
    ),
  );
  gauge.advance(ids.length);
  const slots = storedSlots(database);
  return reextractions.filter(({ before, after }) => productChanges(before, after, slots).length > 0);
}
