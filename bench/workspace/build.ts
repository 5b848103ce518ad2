// Builds the large workspace of bench/workspace/main.ts. Each corpus article is analysed once and then stored many times
// through the import's own writes; every second copy has its products renamed, so releases are both many and large.
import { renameSync, rmSync } from 'node:fs';
import { readArticles } from '../../core/articles/readFile.ts';
import { findFiles } from '../../core/articles/walk.ts';
import type { Article } from '../../core/articles/article.ts';
import { encodeModel, starterModel } from '../../core/extraction/model/modelFile.ts';
import { type Findings, insertReadArticle, saveFindings } from '../../core/workspace/store/articles.ts';
import { connect, openStore } from '../../core/workspace/store/file.ts';
import { STARTER_MODEL_ID } from '../../core/workspace/store/models.ts';
import { inBatch } from '../../core/workspace/store/writeBatch.ts';
import { insertBatch } from '../../core/workspace/store/origins.ts';
import { ensureFile } from '../../core/workspace/store/sources.ts';
import { recountUntypedWords } from '../../core/workspace/store/untypedWords.ts';
import { fillNewWorkspace } from '../../core/workspace/create.ts';
import { PARCEL_SIZE, parcels } from '../../core/workspace/threads/queue.ts';
import { Engine } from '../../core/workspace/tasks/engine.ts';
import { findingsOf } from '../../core/workspace/tasks/findings.ts';
import { corpusPath } from '../../tools/corpus.ts';

interface Original {
  name: string;
  article: Article;
  findings: Findings;
}

function copyOf({ name, article, findings }: Original, copy: number): Original {
  const suffix = copy % 2 === 0 ? '' : String(copy);
  const templates = findings.templates.map((each) => ({
    ...each,
    product: { ...each.product, text: each.product.text + suffix },
  }));
  return {
    name: `/copy-${copy}/${name}`,
    article: copy === 0 ? article : { ...article, text: `${article.text}\n${copy}` },
    findings: {
      ...findings,
      templates,
      productTypes: findings.productTypes.map(([key, type]) => [key + suffix, type]),
    },
  };
}

export async function buildLargeWorkspace(path: string, size: number): Promise<void> {
  const draft = `${path}.draft`;
  for (const suffix of ['', '-wal', '-shm']) rmSync(draft + suffix, { force: true });
  const { database, close } = await openStore(draft, fillNewWorkspace);
  const engine = new Engine(draft);
  const pipeline = await engine.pipeline();
  engine.database.close();
  const originals: Original[] = [];
  for (const { path: file, name } of findFiles([corpusPath('releases', 'articles')])) {
    if (originals.length === size) break;
    if (name.endsWith('LICENSE.txt')) continue;
    const [{ article }] = await readArticles(file);
    originals.push({ name, article, findings: findingsOf(pipeline, article) });
  }
  const batchOfCopy: number[] = [];
  for (const positions of parcels([...Array(size).keys()], PARCEL_SIZE)) {
    await database.write(() =>
      inBatch(database, (batch) => {
        for (const at of positions) {
          const copy = Math.floor(at / originals.length);
          const { name, article, findings } = copyOf(originals[at % originals.length], copy);
          batchOfCopy[copy] ??= insertBatch(database, `copy-${copy}`);
          const id = insertReadArticle(database, { article }, ensureFile(database, name), batchOfCopy[copy], batch);
          saveFindings(database, id, findings, batch);
        }
      }),
    );
  }
  await recountUntypedWords(database);
  close();
  renameSync(draft, path);
}

/** The workspace may have been built for an earlier run, with an earlier starter model. */
export function renewStarter(path: string): void {
  const [database, model] = [connect(path), starterModel()];
  const update = 'UPDATE model_files SET rules = ?, bytes = ? WHERE id = ?';
  database.run(update, JSON.stringify(model.rules), encodeModel(model), STARTER_MODEL_ID);
  database.close();
}
