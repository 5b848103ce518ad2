// Edits that may touch a great many rows, and so stay off the main thread.
import type { ArticleFilter } from '../api/articles.ts';
import type { UndoStep } from '../api/history.ts';
import { articleIds } from '../store/articleList.ts';
import { generationOf } from '../store/changes.ts';
import { type Direction, retrace, takeStep } from '../store/history.ts';
import type { Scope } from './engine.ts';

export function retraceStep({ database }: Scope, direction: Direction): Promise<UndoStep | null> {
  return database.write(() => retrace(database, direction));
}

export function acceptAll({ database }: Scope, filter: ArticleFilter): Promise<number> {
  return database.write(() => {
    const ids = articleIds(database, filter);
    if (ids.length === 0) return 0;
    const change = { kind: 'statuses', ids, generation: generationOf(database, ids) } as const;
    takeStep(
      database,
      { area: 'articles', action: 'acceptInBulk', count: ids.length },
      { ...change, from: 'unreviewed', to: 'accepted' },
      { ...change, from: 'accepted', to: 'unreviewed' },
    );
    return ids.length;
  });
}
