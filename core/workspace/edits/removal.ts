import type { Context } from '../context.ts';
import { deleteArticle } from '../store/articles.ts';
import { inBatch } from '../store/writeBatch.ts';
import { forgetArticles } from '../store/history.ts';
import { rememberRemoval } from '../store/identity.ts';
import { deleteEmptyBatches } from '../store/origins.ts';
import { forgetProducts, productsOf } from '../store/purge.ts';
import { advance } from '../store/settings.ts';

/** The articles leave every list at once. It answers when the traces of their text are gone too. */
export async function removeArticles(context: Context, ids: number[]): Promise<void> {
  const { database } = context;
  await context.write({ topics: ['articles', 'releases', 'sources'] }, () => {
    const products = ids.flatMap((id) => productsOf(database, id));
    for (const id of ids) rememberRemoval(database, id);
    inBatch(database, (batch) => ids.forEach((id) => deleteArticle(database, id, batch)));
    forgetArticles(database, ids);
    forgetProducts(database, products);
    // An import that has been told to stop may still store its last parcel.
    if (!context.jobs.list().some(({ kind, state }) => kind === 'import' && state === 'running'))
      deleteEmptyBatches(database);
    advance(database, 'removals');
  });
  await context.eraseRemoved();
  context.announce({ topics: ['hierarchy', 'sources'] });
}
