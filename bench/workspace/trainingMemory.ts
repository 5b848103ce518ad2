// npm run build && npx tsx bench/workspace/trainingMemory.ts [LABELS]
// Trains in a workspace on that many labelled articles, copies of the corpus's, and gives the memory of the process.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readArticles } from '../../core/articles/readFile.ts';
import { WORKSPACE_WORKER } from '../../core/workspace/host/program.ts';
import { openWorkspace } from '../../core/workspace/open.ts';
import { corpusPath } from '../../tools/corpus.ts';

async function writeLabels(path: string, count: number): Promise<void> {
  const originals = readFileSync(corpusPath('releases', 'train.jsonl'), 'utf8').trim().split('\n');
  const lines: string[] = [];
  for (let at = 0; at < count; at++) {
    const { file, templates } = JSON.parse(originals[at % originals.length]) as { file: string; templates: unknown };
    const [{ article }] = await readArticles(corpusPath('releases', 'articles', file));
    lines.push(JSON.stringify({ text: `${article.text}\n${at}`, templates }));
  }
  writeFileSync(path, lines.join('\n'));
}

async function buildWorkspace(path: string, count: number): Promise<void> {
  const labels = `${path}.jsonl`;
  await writeLabels(labels, count);
  const workspace = await openWorkspace(path, { workerPath: WORKSPACE_WORKER });
  await workspace.importLabels({ path: labels });
  for (const { id } of await workspace.listJobs()) await workspace.waitForJob({ id });
  await workspace.close();
}

const IDLE_THREADS_END_MS = 65_000;

const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

async function measureTraining(path: string): Promise<void> {
  const workspace = await openWorkspace(path, { workerPath: WORKSPACE_WORKER });
  const { reviewed } = (await workspace.getSummary()).byStatus;
  const before = process.memoryUsage.rss();
  const { error } = await workspace.waitForJob(await workspace.train({}));
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const after = process.memoryUsage.rss();
  await sleep(IDLE_THREADS_END_MS);
  const atRest = process.memoryUsage.rss();
  await workspace.close();
  if (error) throw new Error(error.message);
  console.log(
    `${reviewed} labels: ${megabytes(before)} before training, ${megabytes(maxRSS * 1024)} at the peak,`,
    `${megabytes(after)} after, ${megabytes(atRest)} a minute later; ${Math.round((userCPUTime + systemCPUTime) / 1e6)} s of processor time`,
  );
}

const [first = '5000', given] = process.argv.slice(2);
if (first === '--workspace') await measureTraining(given);
else {
  const folder = mkdtempSync(join(tmpdir(), 'hatsubai-bench-'));
  try {
    const path = join(folder, 'work.hatsubai');
    await buildWorkspace(path, Number(first));
    // In a new process, so that what the import took is not counted.
    spawnSync(process.execPath, [...process.execArgv, process.argv[1], '--workspace', path], { stdio: 'inherit' });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
