// npm run build && npx tsx bench/window/main.ts WORKSPACE [rest] [import] [training]
// Times the window's actions in Chromium on a copy of WORKSPACE, at rest, during an import and during a training.
// `drawn` runs from the key or click to the painted frame. An edit of a row and a move of a type are drawn before they
// are saved, so for those `saved` runs on to the engine's acknowledgement. Other edits are drawn only once saved.
// ONLY=pattern in the environment keeps the actions whose names match.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findFiles } from '../../core/articles/walk.ts';
import type { JobKind } from '../../core/workspace/api/index.ts';
import { openWindow } from '../../test/ui/window.ts';
import { corpusPath } from '../../tools/corpus.ts';
import { percentile } from '../workspace/percentile.ts';
import { type Action, actionsOn } from './actions.ts';

const ROUNDS = 20;
const IMPORTED = 20_000;
const TRAINED_ON = 600;
/** A person's pause between two actions. */
const PAUSE_MS = 150;

const [workspace, ...givenParts] = process.argv.slice(2);
if (!workspace) throw new Error('Name a workspace: npx tsx bench/window/main.ts FILE.hatsubai');
const scratch = mkdtempSync(join(tmpdir(), 'hatsubai-bench-'));
copyFileSync(workspace, join(scratch, 'work.hatsubai'));
const { page, api, problems, close } = await openWindow(scratch, 'work.hatsubai');
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable');

/** Runs in the page: from the next key, click or input to the end of the first frame that shows its result. */
const STOPWATCH = `({ changes = [], ready, savedBy }) => {
  const read = (selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent).join();
  const before = changes.map(read);
  const acknowledged = savedBy && new Promise((resolve) => new PerformanceObserver((list, observer) => {
    const call = list.getEntries().find(({ name }) => name.endsWith('/' + savedBy));
    if (!call) return;
    observer.disconnect();
    resolve(call.responseEnd);
  }).observe({ type: 'resource' }));
  window.elapsed = new Promise((resolve, reject) => {
    setTimeout(reject, 20000, new Error('The window did not answer in 20 s.'));
    const armed = new AbortController();
    const start = async ({ timeStamp, key }) => {
      if (key === 'Alt') return;
      armed.abort();
      do await new Promise(requestAnimationFrame);
      while (changes.some((selector, at) => read(selector) === before[at]) || (ready && !document.querySelector(ready)));
      setTimeout(async () => resolve({ drawn: performance.now() - timeStamp, saved: (await acknowledged) - timeStamp }));
    };
    for (const type of ['keydown', 'click', 'input']) addEventListener(type, start, { capture: true, signal: armed.signal });
  });
}`;

async function pageCpuMs(): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'ThreadTime')!.value * 1000;
}

async function timeAction({ setUp, prepare, act, ...signs }: Action): Promise<Record<string, number>> {
  const [drawn, saved, costs]: number[][] = [[], [], []];
  await setUp?.();
  for (let round = 0; round < ROUNDS; round++) {
    await prepare?.(round);
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(`(${STOPWATCH})(${JSON.stringify(signs)})`);
    const cpu = await pageCpuMs();
    await act(round);
    const elapsed = await page.evaluate<{ drawn: number; saved: number }>('elapsed');
    drawn.push(elapsed.drawn);
    saved.push(elapsed.saved);
    costs.push((await pageCpuMs()) - cpu);
  }
  return {
    'drawn, median': percentile(drawn, 0.5),
    'drawn, p95': percentile(drawn, 0.95),
    ...(signs.savedBy && { 'saved, median': percentile(saved, 0.5), 'saved, p95': percentile(saved, 0.95) }),
    'page CPU, median': percentile(costs, 0.5),
  };
}

/** Corpus articles, each changed a little so that the workspace does not hold it yet. */
function freshFolder(batch: number): string {
  const folder = join(scratch, `fresh-${batch}`);
  const texts = [...findFiles([corpusPath('releases', 'articles')])].map(({ path }) => readFileSync(path, 'utf8'));
  mkdirSync(folder);
  for (let at = 0; at < IMPORTED; at++)
    writeFileSync(join(folder, `${at}.txt`), `${texts[at % texts.length]}\n${batch}-${at}`);
  return folder;
}

async function isRunning(kind: JobKind): Promise<boolean> {
  return (await api.listJobs()).some((job) => job.kind === kind && job.state === 'running');
}

let batches = 0;
async function keepImporting(): Promise<void> {
  if (!(await isRunning('import'))) await api.importPaths({ paths: [freshFolder(batches++)] });
}

async function keepTraining(): Promise<void> {
  if (await isRunning('training')) return;
  const { rows } = await api.listReleases({ by: 'template', limit: TRAINED_ON });
  await api.editRows({ by: 'template', keys: rows.map(({ key }) => key), edit: { kind: 'confirmRows' } });
  await api.train({});
}

async function stopJobs(): Promise<void> {
  for (const { id } of await api.listJobs()) await api.cancelJob({ id }).then(() => api.waitForJob({ id }));
}

const PARTS: Record<string, { heading: string; keepBusy?: () => Promise<void> }> = {
  rest: { heading: 'At rest' },
  import: { heading: 'During an import', keepBusy: keepImporting },
  // Last, since it confirms the first articles, which the other parts need unreviewed.
  training: { heading: 'During a training', keepBusy: keepTraining },
};
const parts = givenParts.length > 0 ? givenParts : Object.keys(PARTS);

try {
  await page.locator('article').waitFor();
  console.log(`${(await api.getSummary()).articles} articles`);
  for (const part of parts) {
    const table: Record<string, Record<string, number>> = {};
    for (const [name, action] of Object.entries(actionsOn(page, api))) {
      if (process.env.ONLY && !name.match(process.env.ONLY)) continue;
      await PARTS[part].keepBusy?.();
      table[name] = await timeAction(action).catch((cause) => Promise.reject(new Error(`${part}: ${name}`, { cause })));
    }
    console.log(`${PARTS[part].heading}, in ms; load ${loadavg()[0].toFixed(1)}`);
    console.table(table);
    await stopJobs();
  }
  if (problems.length > 0) throw new Error(problems.join('\n'));
} finally {
  await close();
  rmSync(scratch, { recursive: true });
}
