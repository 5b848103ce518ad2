// npx tsx bench/workspace/origins.ts
// Times the filters by batch, folder, outlet and date on 100,000 articles. They never read an article's text, so the
// texts are one line each, and the workspace is built in seconds.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ArticleFilter } from '../../core/workspace/api/index.ts';
import { articleOrder } from '../../core/workspace/api/articles.ts';
import { fillNewWorkspace } from '../../core/workspace/create.ts';
import { listArticles } from '../../core/workspace/store/articleList.ts';
import { insertReadArticle } from '../../core/workspace/store/articles.ts';
import { inBatch } from '../../core/workspace/store/writeBatch.ts';
import { openStore } from '../../core/workspace/store/file.ts';
import * as origins from '../../core/workspace/store/origins.ts';
import { ensureFile } from '../../core/workspace/store/sources.ts';
import { startCpuTimer } from '../cpuTime.ts';
import { percentile } from './percentile.ts';

const ARTICLES = 100_000;
/** The first import brings half of all articles, and each later one this many. */
const WEEKLY = 1000;
const ROUNDS = 20;

const scratch = mkdtempSync(join(tmpdir(), 'hatsubai-bench-'));
const news = join(scratch, 'news');
const { database, close } = await openStore(join(scratch, 'work.hatsubai'), fillNewWorkspace);

await database.write(() =>
  inBatch(database, (batch) => {
    let batchId = origins.insertBatch(database, 'archive');
    for (let at = 0; at < ARTICLES; at++) {
      if (at >= ARTICLES / 2 && at % WEEKLY === 0) batchId = origins.insertBatch(database, 'news');
      const date = new Date(Date.UTC(2020, 0, 1 + ((at * 7919) % 1500))).toISOString().slice(0, 10);
      const outlet = `新聞${at % 2 === 0 ? 0 : at % 200}`;
      const article = { text: `記事${at}`, title: '', headline: null, date, outlet, metadata: [] };
      const folder = join(news, String(batchId));
      insertReadArticle(
        database,
        { article },
        ensureFile(database, join(folder, `${(at * 7919) % ARTICLES}.txt`)),
        batchId,
        batch,
      );
    }
  }),
);

const listing = (filter: ArticleFilter) => (round: number) =>
  listArticles(database, { filter, order: articleOrder.options[round % articleOrder.options.length] }, 0, 100);

const calls: Record<string, (round: number) => unknown> = {
  'batch, a week': listing({ batch: 30 }),
  'batch, half of all': listing({ batch: 1 }),
  'folder, a week': listing({ folder: join(news, '30') }),
  'folder, all': listing({ folder: news }),
  'outlet, half of all': listing({ outlet: '新聞0' }),
  'article date': listing({ dateFrom: '2021-01-01', dateTo: '2021-12-31' }),
  'all four': listing({ batch: 1, folder: news, outlet: '新聞0', dateFrom: '2021-01-01' }),
  'list the batches': () => origins.listBatches(database),
  'list the outlets': () => origins.listOutlets(database),
};

for (const [name, call] of Object.entries(calls)) {
  const costs = Array.from({ length: ROUNDS }, (_, round) => {
    const cpuMs = startCpuTimer();
    call(round);
    return cpuMs();
  });
  console.log(`${name}: ${percentile(costs, 0.95)} ms of CPU at the 95th percentile`);
}
close();
rmSync(scratch, { recursive: true });
