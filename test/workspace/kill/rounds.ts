import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { seededRandom } from '../../../core/random.ts';
import { resourcePath } from '../../../core/resources.ts';
import { openWorkspace } from '../../../core/workspace/open.ts';
import type { Bundle } from '../bundle.ts';
import { stories } from '../stories.ts';
import type { Notice } from './notices.ts';
import type { Plan } from './victim.ts';
import type { Writer } from './writers.ts';
import { checkWorkspace, FILES_PER_ROUND } from './checks.ts';

export const VICTIM_ENTRY = { victim: resourcePath('test', 'workspace', 'kill', 'victim.ts') };

const LONGEST_DELAY_MS = 300;
/**
 * Each round runs one of these writers, and is killed a random time after the first notice of those kinds. A fast job
 * may end before it tells of progress.
 */
const MOMENTS: [Writer, ...Notice['kind'][]][] = [
  ['review', 'opening'],
  ['review', 'importing', 'imported'],
  ['review', 'imported'],
  ['review', 'reviewed'],
  ['accept', 'accepted'],
  ['hierarchy', 'resetting'],
  ['hierarchy', 'typeMerged'],
  ['rules', 'ruleSwitched'],
  ['training', 'training', 'trained'],
  ['training', 'trained'],
  ['models', 'slotAdded'],
  ['models', 'modelDeleted'],
  ['groupings', 'labelled'],
  ['groupings', 'viewDeleted'],
  ['rows', 'dated'],
  ['history', 'redone'],
  ['tidying', 'exported'],
  ['removal', 'pasted'],
  ['removal', 'backedUp'],
  ['files', 'extended'],
  ['files', 'keptWhole'],
  ['migration', 'migrating'],
];

/** One for each moment. */
export const FEWEST_ROUNDS = MOMENTS.length;

async function killOnce(victim: string, plan: Plan, delayMs: number): Promise<Notice[]> {
  const child = spawn(process.execPath, [victim, JSON.stringify(plan)], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const notices: Notice[] = [];
  let timer: NodeJS.Timeout | undefined;
  for await (const line of createInterface(child.stdout)) {
    const notice = JSON.parse(line) as Notice;
    notices.push(notice);
    if (plan.moment.includes(notice.kind)) timer ??= setTimeout(() => child.kill('SIGKILL'), delayMs);
  }
  await closed;
  assert.ok(child.killed, 'The process failed by itself before it was killed.');
  return notices;
}

/** Kills a working process `rounds` times and checks the workspace after each. Gives every notice that it printed. */
export async function killRepeatedly(bundle: Bundle, root: string, rounds: number, seed = 1): Promise<Notice[]> {
  const path = join(root, 'work.hatsubai');
  const articles = join(root, 'articles');
  const random = seededRandom(seed);
  const notices: Notice[] = [];
  for (let round = 0; round < rounds; round++) {
    const folder = join(articles, String(round));
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(stories(FILES_PER_ROUND, round * FILES_PER_ROUND)))
      writeFileSync(join(folder, name), text);
    const [writer, ...moment] = MOMENTS[round % MOMENTS.length];
    const [latecomer] = MOMENTS[Math.floor(random() * MOMENTS.length)];
    // An undo takes back the latest step, whoever made it, so that writer works alone.
    const isAlone = writer === 'history';
    const plan: Plan = {
      path,
      workerPath: bundle.workerPath,
      folder,
      round,
      writers: isAlone ? [writer] : ['review', writer],
      moment,
      latecomer: isAlone || latecomer === 'history' ? writer : latecomer,
    };
    notices.push(...(await killOnce(bundle.entry('victim'), plan, random() * LONGEST_DELAY_MS)));
    checkWorkspace(path, notices);
  }
  const workspace = await openWorkspace(path, { workerPath: bundle.workerPath });
  await workspace.waitForJob(await workspace.importPaths({ paths: [articles] }));
  const { total } = await workspace.listArticles({ filter: { folder: articles } }).finally(() => workspace.close());
  assert.equal(total, rounds * FILES_PER_ROUND, 'A last import completes those that were cut short.');
  return notices;
}
