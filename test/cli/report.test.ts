import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { beforeAll, expect, test } from 'vitest';
import { openWorkspace, type Workspace } from '../../core/workspace/open.ts';
import { scratchFolder } from '../articles/fixtures.ts';
import { commandIn, jsonLines, SAMPLE_LABELS, SAMPLES } from './command.ts';
import { bundleWorker } from '../workspace/bundle.ts';

const { folder } = scratchFolder();
const { run } = commandIn(folder);
const inWorkspace = (...args: string[]) => run(...args, '-w', 'work.hatsubai');

async function exported(...options: string[]) {
  expect(await inWorkspace('export', '-o', 'rows.jsonl', ...options)).toMatchObject({ code: 0 });
  return jsonLines(readFileSync(join(folder, 'rows.jsonl'), 'utf8')).map(({ template }) => template);
}

async function inApp(work: (workspace: Workspace) => Promise<void>) {
  const bundle = await bundleWorker({});
  const workspace = await openWorkspace(join(folder, 'work.hatsubai'), { workerPath: bundle.workerPath });
  await work(workspace);
  await workspace.close();
  bundle.remove();
}

beforeAll(async () => {
  await inWorkspace('import', SAMPLES);
  await inWorkspace('import-labels', SAMPLE_LABELS);
  await inApp((workspace) =>
    workspace.saveView({
      name: '高額品',
      by: 'release',
      filter: { minPrice: 10_000 },
      sort: 'price',
      descending: false,
    }),
  );
}, 120_000);

test('a view gives its rows and order, and an option replaces one of its conditions', async () => {
  const prices = async (...options: string[]) =>
    (await exported('--view', '高額品', ...options)).map(({ price }) => price.amount);
  const high = await prices();
  expect(high[0]).toBeGreaterThanOrEqual(10_000);
  expect(high).toEqual(high.toSorted((a, b) => a - b));
  expect((await prices('--min-price', '１，０００円')).length).toBeGreaterThan(high.length);
  expect((await inWorkspace('status')).stdout).toMatch(/^batch 1 .*samples\nview +高額品$/m);

  await inWorkspace('report', '--view', '高額品', '-o', 'weekly.xlsx');
  const book = await new ExcelJS.Workbook().xlsx.readFile(join(folder, 'weekly.xlsx'));
  expect(book.getWorksheet('一覧')!.rowCount).toBe(high.length + 1);
  expect(book.getWorksheet('条件')!.getCell('B1').value).toBe('高額品');
});

test('filters take values as they are typed', async () => {
  const found = await exported(
    '--company',
    'ホクト電器',
    '--month',
    '2025年10月',
    '--to',
    '2025/10/1',
    '--only',
    'new',
  );
  expect(found.map(({ product }) => product.text)).toEqual(['かまど小町']);
  expect(await exported('--category', '製品', '未分類')).toEqual(await exported());
});

test('a product that was excluded and is reported again can be listed', async () => {
  await inApp(async (workspace) => {
    const { rows } = await workspace.listReleases({ by: 'release', filter: { search: 'かまど小町' } });
    await workspace.editRows({ keys: rows.map(({ key }) => key), edit: { kind: 'excludeRows' } });
  });
  expect(await exported('--excluded-before')).toEqual([]);
  writeFileSync(join(folder, 'again.txt'), '新しい炊飯器\n\nホクト電器は、炊飯器「かまど小町」を10月1日に発売する。');
  await inWorkspace('import', 'again.txt');
  expect((await exported('--excluded-before')).map(({ product }) => product.text)).toEqual(['かまど小町']);
}, 120_000);

test.for([
  [['--view', '高級品'], 'It has: 高額品'],
  [['--category', 'ないカテゴリ'], 'no category'],
  [['--since', '9'], 'no batch'],
  [['--from', '2025-02-30'], 'Give a day'],
  [['-o', 'weekly.csv'], 'Name the output .xlsx'],
] as const)('%s is a wrong call', async ([options, message]) => {
  const result = await inWorkspace('report', '-o', 'none.html', ...options);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
