import { failureOf } from '../../core/errors.ts';
import { resourcePath } from '../../core/resources.ts';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { runBatch } from '../../core/workspace/batch/runBatch.ts';
import { CLEAN, scratchFolder } from '../articles/fixtures.ts';

const BUILT_WORKER = resourcePath('out', 'cli', 'batchWorker.js');
const { put } = scratchFolder();
const paths = Array.from({ length: 1000 }, (_, number) => put(`articles/${number}.txt`, CLEAN));

test('a thread that dies ends the batch with a message', async () => {
  const workerPath = put('dying.mjs', 'process.exit(3);');
  const drain = async () => {
    for await (const outcomes of runBatch(paths, { kind: 'frames' }, { jobs: 2, workerPath }))
      await sleep(outcomes.length * 10);
  };
  await expect(drain()).rejects.toMatchObject({ code: 'worker-crashed' });
});

test('a small input starts no thread', async () => {
  const small = [];
  const options = { jobs: 4, workerPath: 'there is none' };
  for await (const outcomes of runBatch(paths.slice(0, 20), { kind: 'frames' }, options)) small.push(...outcomes);
  expect(small.map(({ file }) => file)).toEqual(paths.slice(0, 20));
});

test('a thread that cannot load its model says why', async () => {
  const model = put('damaged.json', '{"format": 2');
  const refusalFor = (files: string[]) =>
    runBatch(files, { kind: 'templates', model }, { jobs: 1, workerPath: BUILT_WORKER }).next().catch(failureOf);
  const refusal = await refusalFor(paths);
  expect(refusal).toMatchObject({ message: expect.stringContaining(model) });
  expect(refusal).toEqual(await refusalFor(paths.slice(0, 1)));
});

test('nothing is read far ahead of the consumer', async () => {
  const batch = runBatch(paths, { kind: 'frames' }, { jobs: 1, workerPath: BUILT_WORKER });
  await batch.next();
  await sleep(1000);
  put('articles/140.txt', '');
  const rest = [];
  for await (const outcomes of batch) rest.push(...outcomes);
  expect(rest.filter((outcome) => 'refusal' in outcome)).toMatchObject([{ file: paths[140] }]);
});
