// The measurements of bench/workspace/main.ts, which runs this as a bundle, as the product runs.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from '../../core/workspace/api/index.ts';
import { findFiles } from '../../core/articles/walk.ts';
import { openWorkspace } from '../../core/workspace/open.ts';
import { corpusPath } from '../../tools/corpus.ts';
import { startCpuTimer } from '../cpuTime.ts';
import { buildLargeWorkspace, renewStarter } from './build.ts';
import { callsOn } from './calls.ts';
import { percentile } from './percentile.ts';

const ROUNDS = 22;
const IMPORTED = 2000;
const REVIEWS = 50;
const PREVIEW_MS = 10_000;

const [workerPath, commandPath, givenSize, ...givenParts] = process.argv.slice(2);
const size = Number(givenSize ?? 100_000);
const parts = givenParts.length > 0 ? givenParts : ['calls', 'export', 'preview', 'import', 'training', 'removal'];
const built = join(tmpdir(), `hatsubai-bench-${size}.hatsubai`);
const scratch = mkdtempSync(join(tmpdir(), 'hatsubai-bench-'));

async function timed<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const [start, cpuMs] = [performance.now(), startCpuTimer()];
  const result = await work();
  console.log(
    `${label}: ${((performance.now() - start) / 1000).toFixed(2)} s (${(cpuMs() / 1000).toFixed(2)} s of CPU)`,
  );
  return result;
}

if (!existsSync(built)) await timed(`build ${size} articles`, () => buildLargeWorkspace(built, size));
const path = join(scratch, 'work.hatsubai');
copyFileSync(built, path);
renewStarter(path);
const workspace = await timed('open, with the summary and first page', async () => {
  const opened = await openWorkspace(path, { workerPath });
  await Promise.all([opened.getSummary(), opened.listArticles({})]);
  return opened;
});

async function finish(started: Promise<Job>): Promise<Job> {
  const job = await workspace.waitForJob({ id: (await started).id });
  if (job.error) throw new Error(job.error.message);
  return job;
}

async function stopJobs(): Promise<void> {
  for (const { id } of await workspace.listJobs())
    await workspace.cancelJob({ id }).then(() => workspace.waitForJob({ id }));
}

async function timeCalls(heading: string): Promise<void> {
  const table: Record<string, Record<string, number>> = {};
  for (const [name, call] of Object.entries(await callsOn(workspace))) {
    const [times, costs]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await sleep(5);
      const [start, cpuMs] = [performance.now(), startCpuTimer()];
      await call(round);
      times.push(performance.now() - start);
      costs.push(cpuMs());
    }
    table[name] = { median: percentile(times, 0.5), p95: percentile(times, 0.95), 'CPU p95': percentile(costs, 0.95) };
  }
  const running = (await workspace.listJobs()).filter(({ state }) => state === 'running').map(({ kind }) => kind);
  console.log(
    `${heading}, in ms; load ${loadavg()[0].toFixed(1)}; running at the end: ${running.join(', ') || 'nothing'}`,
  );
  console.table(table);
  await stopJobs();
}

/** Corpus articles that the workspace does not hold yet. */
function freshFolder(name: string, count: number): string {
  const folder = join(scratch, name);
  const files = [...findFiles([corpusPath('releases', 'articles')])];
  mkdirSync(folder);
  for (let at = 0; at < count; at++) {
    writeFileSync(
      join(folder, `${at}.txt`),
      `${readFileSync(files[(at * 7) % files.length].path, 'utf8')}\n${name}${at}`,
    );
  }
  return folder;
}

async function timeImport(): Promise<void> {
  const folder = freshFolder('timed', IMPORTED);
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  await timed(`import ${IMPORTED} more`, () => finish(workspace.importPaths({ paths: [folder] })));
  console.log(`longest stall of the main thread meanwhile: ${Math.round(stalls.max / 1e6)} ms`);
  await timed('open that folder again', () => finish(workspace.importPaths({ paths: [folder] })));
  await timed('read its new files', () => finish(workspace.rereadFolders()));
  const extract = [commandPath, 'extract', folder, '--jobs', '2'];
  await timed('hatsubai extract --jobs 2 on it', async () =>
    execFileSync(process.execPath, extract, { stdio: 'ignore' }),
  );
  await workspace.importPaths({ paths: [freshFolder('busy', IMPORTED * 10)] });
  await sleep(2000);
  await timeCalls('During an import');
}

async function timeFirstEffect(label: string, start: () => Promise<Job>): Promise<void> {
  await timed(`${label}, until it lists a product or ends`, async () => {
    const { id } = await start();
    const isRunning = async (): Promise<boolean> =>
      (await workspace.listJobs()).some((job) => job.id === id && job.state === 'running');
    while ((await workspace.getEffect({ jobId: id })).total === 0 && (await isRunning())) await sleep(20);
  });
  await stopJobs();
}

/** A rule that changes many articles, and one that changes few, which the search index must find. */
async function timePreviews(): Promise<void> {
  const start = (text: string): Promise<Job> =>
    workspace.previewUserRule({
      draft: { conclusion: { effect: 'noRelease' }, conditions: [{ test: 'headline_has', text }] },
    });
  for (const text of ['発売', 'カメラ']) await timeFirstEffect(`preview a rule on ${text}`, () => start(text));
  const { id } = await start('発');
  await sleep(PREVIEW_MS);
  const { total } = await timed('a page of its list', () => workspace.getEffect({ jobId: id }));
  await timed('cancel it', stopJobs);
  const { done } = await workspace.waitForJob({ id });
  console.log(`in ${PREVIEW_MS / 1000} s it had checked ${done} articles and listed ${total} products`);
}

async function timeTraining(): Promise<void> {
  const labels = join(scratch, 'labels.jsonl');
  const lines = readFileSync(corpusPath('releases', 'train.jsonl'), 'utf8').trim().split('\n');
  const review = async (count: number): Promise<void> => {
    const chosen = lines.filter((_, at) => at % Math.floor(lines.length / count) === 0).slice(0, count);
    writeFileSync(labels, chosen.map((line) => line.replace(/"file": ?"/, '$&copy-0/')).join('\n'));
    await workspace.importLabels({ path: labels, format: 'jsonl' });
  };
  await review(REVIEWS);
  const { reviewed } = (await workspace.getSummary()).byStatus;
  await timed(`retrain on ${reviewed} reviews, with comparison and curve`, () => finish(workspace.train({})));
  await timed('the same again', () => finish(workspace.train({})));
  const [{ id }] = await workspace.listModels();
  await timeFirstEffect('preview that model', () => workspace.previewModel({ id }));
  await timeFirstEffect('activate it', () => workspace.activateModel({ id }));
  await timed('retrain while it is active', () => finish(workspace.train({})));
  await review(lines.length);
  await workspace.evaluate({ protocol: { kind: 'leave-one-out' } });
  await timeCalls('During training');
}

try {
  const { articles, templates } = await workspace.getSummary();
  console.log(`${articles} articles, ${templates} templates, ${Math.round(statSync(path).size / 1e6)} MB`);
  await timed('first runners-up', () => workspace.getRunnersUp({ id: 1 }));
  for (const format of parts.includes('export') ? (['csv', 'xlsx', 'jsonl'] as const) : []) {
    await timed(`export as ${format}`, () =>
      finish(workspace.exportReleases({ path: join(scratch, `out.${format}`), format })),
    );
  }
  for (const format of parts.includes('export') ? (['xlsx', 'html'] as const) : []) {
    await timed(`report as ${format}`, () =>
      finish(workspace.exportDigest({ path: join(scratch, `report.${format}`), format, by: 'release' })),
    );
  }
  if (parts.includes('export')) await timed('backup', () => workspace.backup({}));
  if (parts.includes('preview')) await timePreviews();
  if (parts.includes('training')) await timeTraining();
  if (parts.includes('import')) await timeImport();
  if (parts.includes('calls')) {
    await timeCalls('At rest');
    await timed('accept everything in bulk', () => workspace.acceptInBulk({ minConfidence: 0 }));
    const [{ aliases }] = (await workspace.listCompanies({})).rows;
    await timed('rename the largest company', () => workspace.setCompanyAliases({ name: '最大手', aliases }));
  }
  if (parts.includes('removal')) {
    await timed('remove an article and erase its traces', () => workspace.removeArticles({ ids: [articles] }));
    await timed('close after that', () => workspace.close());
  }
} finally {
  await workspace.close();
  rmSync(scratch, { recursive: true });
}
