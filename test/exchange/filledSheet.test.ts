import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ExcelJS from 'exceljs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { articlesInFolder } from '../../core/exchange/labels/articleFolder.ts';
import { exportTemplates } from '../../core/exchange/export/exportTemplates.ts';
import { readLabels, writeLabels } from '../../core/exchange/labels/labels.ts';
import { RELEASE_SLOTS as slots } from '../../core/extraction/templates/slots.ts';
import { scratchFolder } from '../articles/fixtures.ts';

const { folder, put } = scratchFolder();
const TEXT = `青空電機が「X1」を発売
2024年3月1日
X1の噂は前からあった。青空電機は1日、「Ｘ10」と「Ｘ１」を4月5日に発売すると発表した。価格は２万9800円。
「+Air」は6月上旬に出る。`;
put('articles/b.txt', '値上げのお知らせ\n来月から値上げする。');
const findArticle = articlesInFolder(dirname(put('articles/a.txt', TEXT)));
const read = (path: string) => readLabels(path, 'sheet', { slots, findArticle });
const SHEET = `新製品の一覧

ファイル名,会社名,商品名,発売日,発表日,価格
a,青空電機株式会社,x1,2024/4/5,3月1日,"29,800"
,青空電機,+Air,2024年6月,,-
b.txt,,,,,`;

test('typed values are found by meaning, in the sentence that holds most of them', async () => {
  const { labelled, problems } = await read(put('sheet.csv', SHEET));
  expect(problems).toEqual([]);
  expect(labelled.map(({ templates }) => templates)).toMatchObject([
    [
      {
        company: { text: '青空電機', start: TEXT.lastIndexOf('青空電機') },
        product: { text: 'Ｘ１' },
        release_date: { text: '4月5日', value: '2024-04-05' },
        announce_date: { text: '1日', start: TEXT.indexOf('1日、'), value: '2024-03-01' },
        price: { text: '２万9800円', amount: 29800 },
      },
      { product: { text: '+Air' }, release_date: { text: '6月上旬', precision: 'part-of-month' } },
    ],
    [],
  ]);
});

test('values that the article does not state are listed, and it is left out', async () => {
  const { labelled, problems } = await read(
    put('wrong.csv', 'file,product,price,release date\na.txt,X2,800,2024-04-06'),
  );
  expect(labelled).toEqual([]);
  expect(problems.map(({ message }) => /"(.*)"/.exec(message)?.[1])).toEqual(['X2', '800', '2024-04-06']);
});

test.each(['ファイル,製品,価格\n', 'ファイル,製品,価格\n,,（円）\n,,\n'])(
  'a sheet with nothing filled in under its header is refused, with the reason (%#)',
  async (sheet) => {
    await expect(read(put('blank.csv', sheet))).rejects.toThrow(/^blank\.csv: The file holds no labels/);
  },
);

test('a cell that Excel shows as a month states no day, and a headline names the article', async () => {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet('一覧');
  sheet.addRows([
    ['見出し', '製品', '発売日'],
    ['青空電機が「X1」を発売', '+Air', new Date('2024-06-01')],
  ]);
  sheet.getCell('C2').numFmt = 'yyyy"年"m"月"';
  await book.xlsx.writeFile(join(folder, 'month.xlsx'));
  expect((await read(join(folder, 'month.xlsx'))).labelled).toMatchObject([
    { templates: [{ release_date: { value: '2024-06' } }] },
  ]);
});

test('a merged cell holds for each product beside it', async () => {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet('一覧');
  sheet.addRows([
    ['見出し', '企業', '製品', 'メモ', 'ファイル'],
    ['新しい掃除機', '青空電機', 'X1', null, 'a.txt'],
    [null, null, 'X10', '上位機'],
    [null, null, null, '色は2つ'],
  ]);
  for (const range of ['A2:A4', 'B2:B4', 'C3:C4']) sheet.mergeCells(range);
  const { labelled } = await read(put('merged.xlsx', Buffer.from(await book.xlsx.writeBuffer())));
  const templates = ['Ｘ１', 'Ｘ10'].map((text) => ({ company: { text: '青空電機' }, product: { text } }));
  expect(labelled).toMatchObject([{ templates }]);
});

test('the article settles whether the day or the month comes first, and a row of units is passed over', async () => {
  const sheet = (date: string) => put('order.csv', `file,product,release date,price\n,,,円\na.txt,X1,${date},`);
  for (const date of ['05/04/2024', '04/05/2024']) {
    expect(await read(sheet(date))).toMatchObject({
      labelled: [{ templates: [{ release_date: { value: '2024-04-05' } }] }],
      problems: [],
    });
  }
  expect((await read(sheet('07/08/2024'))).problems).toMatchObject([{ code: 'label-date-order', place: { row: 3 } }]);
});

test('a sheet of labels takes a corrected cell, a new row and a deleted one', async () => {
  const path = join(folder, 'labels.csv');
  const { labelled } = await read(put('sheet.csv', SHEET));
  await writeLabels(path, 'sheet', labelled);
  const [header, first, , ...rest] = Papa.parse<string[]>(readFileSync(path, 'utf8')).data;
  const rows = [header, first.with(header.indexOf('価格'), '3万円'), ['', 'Ｘ10'], ...rest];
  const { price, ...unchanged } = labelled[0].templates[0];
  expect((await read(put('edited.csv', Papa.unparse(rows)))).labelled).toMatchObject([
    { templates: [{ ...unchanged, price: { text: '3万円', value: '30000' } }, { product: { text: 'Ｘ10' } }] },
    { templates: [] },
  ]);
});

test('a sheet may hold the articles itself', async () => {
  const { labelled } = await readLabels(put('own.csv', `本文,製品\n"${TEXT}",X10`), 'sheet', { slots });
  expect(labelled).toMatchObject([{ article: { date: '2024-03-01' }, templates: [{ product: { text: 'Ｘ10' } }] }]);
});

test.each([
  ['csv', 'ja'],
  ['xlsx', 'en'],
] as const)('an export as %s comes back as labels', async (format, language) => {
  const [{ article, templates }] = (await read(put('sheet.csv', SHEET))).labelled;
  const path = join(folder, `export.${format}`);
  const rows = templates.map((template) => ({ file: 'a.txt', title: article.title, date: article.date, template }));
  await exportTemplates(path, rows, { format, slots, language });
  expect((await read(path)).labelled[0].templates).toEqual(templates);
});

test('a reviewed row may hold a value that its article lacks, unless the file is now another article', async () => {
  const template = { product: { text: 'Y9', start: 0, end: 0 } };
  const readRow = async (title: string) => {
    const path = join(folder, 'reviewed.csv');
    await exportTemplates(path, [{ file: 'a.txt', title, date: null, status: 'reviewed', template }], {
      format: 'csv',
      slots,
    });
    return read(path);
  };
  expect((await readRow('青空電機が「X1」を発売')).labelled).toMatchObject([
    { article: { date: null }, templates: [template] },
  ]);
  expect(await readRow('先週の記事')).toMatchObject({ labelled: [], problems: [{ code: 'value-not-found' }] });
});

test.each(['会社,価格\n青空,1', '会社,製品\n青空,X1', 'file,製品,商品名\na,X1,X1'])(
  '%j is refused',
  async (content) => {
    await expect(read(put('refused.csv', content))).rejects.toMatchObject({ code: 'labels-invalid' });
  },
);
