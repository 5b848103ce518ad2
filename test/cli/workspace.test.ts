import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BODY, CLEAN, scratchFolder, TITLE } from '../articles/fixtures.ts';
import { commandIn, jsonLines, SAMPLE_LABELS, SAMPLES } from './command.ts';

const { folder, put } = scratchFolder();
const { run } = commandIn(folder);
const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const inWorkspace = (...args: string[]) => run(...args, '--workspace', '仕事 1.hatsubai');

test('a workspace is filled, reviewed, exported and backed up', async () => {
  put('more/empty.txt', '');
  const first = await inWorkspace('import', SAMPLES, 'more');
  expect([first.code, first.stderr]).toEqual([1, expect.stringMatching(/empty\.txt: .*\n12 articles added/)]);
  expect(await inWorkspace('import', SAMPLES)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^0 articles added/),
  });

  expect((await inWorkspace('import-labels', SAMPLE_LABELS)).stderr).toContain('12 articles now reviewed');
  await inWorkspace('export', '--out', 'releases.jsonl', '--status', 'reviewed');
  const labels = jsonLines(readFileSync(SAMPLE_LABELS, 'utf8'));
  expect(jsonLines(read('releases.jsonl'))).toHaveLength(labels.flatMap(({ templates }) => templates).length);
  await inWorkspace('export-labels', '--out', 'labels.jsonl');
  expect(jsonLines(read('labels.jsonl'))).toHaveLength(12);
  await inWorkspace('export-labels', '--out', 'labels.xlsx');
  expect((await inWorkspace('import-labels', 'labels.xlsx')).stderr).toContain('12 articles now reviewed');
  expect((await inWorkspace('export-labels', '--to', 'doccano', '--out', 'labels.csv')).code).toBe(2);
  expect((await inWorkspace('export-labels', '--to', 'sheet', '--out', 'labels.jsonl')).code).toBe(2);
  await inWorkspace('export-model', '--out', 'model.json');
  expect((await run('rules', '--model', 'model.json')).stdout).toBe((await run('rules')).stdout);

  const copy = (await inWorkspace('backup')).stdout.trim();
  expect((await run('status', '--workspace', copy)).stdout).toMatch(/^reviewed +12$/m);
  expect((await inWorkspace('export', '--out', '仕事 1.hatsubai')).code).toBe(1);
  expect((await inWorkspace('export', '--out', copy)).stderr).toContain('is a workspace');
  expect((await inWorkspace('status')).stdout).toMatch(/^articles +12$/m);
});

test('no export replaces an imported file, and a backup replaces only a backup that was never opened', async () => {
  const table = `本文\n"${BODY}"\n`;
  put('inbox/week.csv', table);
  await run('import', 'inbox/*.csv', '-w', 'ours.hatsubai');
  for (const command of ['export', 'export-model', 'backup']) {
    const { stderr } = await run(command, '-w', 'ours.hatsubai', '-o', 'inbox/week.csv');
    expect(stderr).toContain('is also an input');
  }
  expect(read('inbox/week.csv')).toBe(table);

  const backUp = () => run('backup', '-w', 'ours.hatsubai', '-o', 'nightly.hatsubai');
  expect([(await backUp()).code, (await backUp()).code]).toEqual([0, 0]);
  await run('import', put('later.txt', CLEAN), '-w', 'nightly.hatsubai');
  expect(await backUp()).toMatchObject({ code: 1, stderr: expect.stringContaining('is a workspace') });
  expect((await run('status', '-w', 'nightly.hatsubai')).stdout).toMatch(/^articles +2$/m);
});

test('the hierarchy goes out as text and comes back edited', async () => {
  const { stdout } = await run('types', 'export');
  expect(stdout.split('\n').length).toBeGreaterThan(3000);
  const indent = /^\s+/m.exec(stdout)![0];
  put('types.txt', `${stdout}${indent}試しの型\n`);
  await run('import', SAMPLES, '-w', 'types.hatsubai');
  expect((await run('types', 'import', 'types.txt', '-w', 'types.hatsubai')).code).toBe(0);
  await run('types', 'export', '-w', 'types.hatsubai', '-o', 'again.txt');
  expect(read('again.txt')).toContain('試しの型');
  expect((await run('extract', SAMPLES, '--types', 'again.txt')).stdout).toBe((await run('extract', SAMPLES)).stdout);
});

test('a misspelt workspace is not created by reading it', async () => {
  expect(await run('status', '-w', 'none.hatsubai')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no workspace'),
  });
  expect(existsSync(join(folder, 'none.hatsubai'))).toBe(false);
});

test.each(['extract', 'frames'])('%s -o - prints just what it prints with no -o', async (command) => {
  const article = put('one.txt', CLEAN);
  const printed = await run(command, article);
  expect(printed.stdout).toContain(TITLE);
  expect(await run(command, article, '-o', '-')).toEqual(printed);
});

test.each([
  ...['export', 'report', 'export-labels', 'export-model', 'backup', 'rules', 'types export'].map(
    (command) => `${command} -w any.hatsubai`,
  ),
  'train --labels any.jsonl',
  'convert-labels --labels any.jsonl',
])('%s only writes files, so -o - is a wrong call', async (call) => {
  expect(await run(...call.split(' '), '-o', '-')).toMatchObject({ code: 2, stderr: expect.stringContaining('--out') });
});

test('an empty name for the output is a wrong call', async () => {
  expect((await run('extract', SAMPLES, '-o', '')).code).toBe(2);
  expect((await inWorkspace('backup', '-o', '')).code).toBe(2);
});
