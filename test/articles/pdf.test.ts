import { expect, test } from 'vitest';
import { runsOfItems } from '../../core/articles/formats/pdf/runs.ts';
import { LIMITS } from '../../core/articles/limits.ts';
import { readArticles } from '../../core/articles/readFile.ts';
import { BODY, CLEAN, type PdfLine, pdfOf, scratchFolder, TITLE } from './fixtures.ts';

const { put } = scratchFolder();
const read = async (name: string, content: string | Uint8Array) => (await readArticles(put(name, content)))[0].article;

const lines = ['青空電機は1日、掃除機「ガーベラ X1」を4', '月5日に発売すると発表した。価格は29,800', '円（税込）。'];

test('wrapped lines are rejoined across pages, without page numbers', async () => {
  const first: PdfLine[] = [
    [TITLE, 50, 780, 14],
    ['2024年3月1日', 50, 750],
    [lines[0], 50, 720],
    ['- 1 -', 280, 30],
  ];
  const second: PdfLine[] = [
    [lines[1], 50, 780],
    [lines[2], 50, 765],
    ['- 2 -', 280, 30],
  ];
  expect(await read('a.pdf', pdfOf([first, second]))).toMatchObject({
    text: CLEAN,
    title: TITLE,
    date: '2024-03-01',
  });
});

test('the lines of a list stay apart', async () => {
  const all = [...lines, '色：白', '重さ：1kg'].map((text, index): PdfLine => [text, 50, 700 - 15 * index]);
  expect((await read('b.pdf', pdfOf([all]))).text).toBe(`${BODY}\n色：白\n重さ：1kg\n`);
});

test('vertical writing', async () => {
  const columns = ['青空電機は一日、軽い掃除機を四月五', '日に発売すると発表した。'];
  const bytes = pdfOf([columns.map((text, index): PdfLine => [text, 500 - 15 * index, 780])], 'V');
  expect((await read('c.pdf', bytes)).text).toBe(`${columns.join('')}\n`);
});

test('a scan, too many pages and a stream that unpacks without end', async () => {
  await expect(read('scan.pdf', pdfOf([[]]))).rejects.toMatchObject({ code: 'file-scanned' });
  await expect(read('long.pdf', pdfOf(Array(LIMITS.pdfPages + 1).fill([])))).rejects.toThrow('200 pages');
  await expect(read('bomb.pdf', pdfOf([Buffer.alloc(LIMITS.unpackedPdfBytes + 2, ' ')]))).rejects.toThrow(
    'unpacks to more',
  );
});

const textOf = async (lines: PdfLine[], drawing = '') =>
  (await read('d.pdf', pdfOf([[[BODY, 50, 800], ...lines]], 'H', drawing))).text.slice(BODY.length).trimStart();

test.each<[string, PdfLine[]]>([
  [
    'a word at a time',
    [
      ['価格は', 50, 700],
      ['980', 80, 700],
      ['980', 80.3, 700],
      ['980', 80, 700.3],
      ['980円。', 80.3, 700.3],
    ],
  ],
  [
    'a character at a time',
    [
      ['価格は9', 50, 700],
      ['98', 80.3, 700],
      ['80', 85.3, 700],
      ['0円。', 90.3, 700],
    ],
  ],
  [
    'in a second pass',
    [
      ['価格は980円。', 50, 700],
      ['980', 80.3, 700],
    ],
  ],
])('bold overprinted %s is read once', async (_, lines) => expect(await textOf(lines)).toBe('価格は980円。\n'));

test.each([
  ['a stroke', '80 703.5 m 115 703.5 l S', '価格は980円。'],
  ['two thin bars', '80 703 35 0.4 re f 80 704.5 35 0.4 re f', '価格は980円。'],
  ['a stroke through the whole line', '50 703.5 m 150 703.5 l S', ''],
  ['an underline', '80 699 m 115 699 l S', '価格は1,200円980円。'],
  ['a divider that passes behind it', '20 703.5 m 500 703.5 l S', '価格は1,200円980円。'],
])('text with %s is read as it is seen', async (_, drawing, seen) => {
  expect((await textOf([['価格は1,200円980円。', 50, 700]], drawing)).trim()).toBe(seen);
});

test('struck-out text leaves no gap in its line', async () => {
  const pieces: PdfLine[] = [
    ['価格は', 50, 700],
    ['1,200円', 80, 700, 11],
    ['980円。', 118.5, 700],
  ];
  expect(await textOf(pieces, '80 703.5 m 118.5 703.5 l S')).toBe('価格は980円。\n');
});

test('a figure that really repeats is kept', async () => {
  expect(
    await textOf([
      ['1', 50, 700],
      ['1', 55, 700],
      ['00', 60, 700],
      ['00円', 70, 700],
    ]),
  ).toBe('110000円\n');
});

test('a radical stands for the Japanese form of its kanji', () => {
  const item = {
    str: '神\u2f3e\u2fca\u2ed8\u2f49',
    dir: 'ltr',
    transform: [10, 0, 0, 10, 0, 0],
    width: 50,
    height: 10,
  };
  expect(runsOfItems([item])[0].text).toBe('神戸黒青月');
});

test('a font with no descriptor', async () => {
  const bytes = pdfOf([[[BODY, 50, 700]]])
    .toString('latin1')
    .replace(/\/FontDescriptor<<.*?>>/, (found) => ' '.repeat(found.length));
  expect((await read('e.pdf', Buffer.from(bytes, 'latin1'))).text).toBe(`${BODY}\n`);
});

const CELLS: PdfLine[] = [
  ['発売日', 55, 700],
  ['価格', 155, 700],
  ['品名', 255, 700],
  ['4月1日', 55, 670],
  ['980円', 155, 680],
  ['ルミエ', 255, 680],
  ['ソラ', 255, 660],
  ['5月1日', 55, 640],
  ['500円', 155, 640],
  ['ナギ', 255, 640],
];

test('a ruled table keeps its spans and empty cells, in whatever order it is drawn', async () => {
  const down = [50, 150, 250, 350].map((x) => `${x} 634 0.5 80 re f`);
  const across = [714, 694, 654, 634].map((y) => `50 ${y} m 350 ${y} l S`);
  const drawing = [...down, ...across, 'q 1 0 0 1 100 0 cm 50 674 m 250 674 l S Q', '255 678 m 285 678 l S'].join('\n');
  for (const cells of [CELLS, CELLS.toReversed()]) {
    expect(await textOf(cells, drawing)).toBe(
      '発売日\t価格\t品名\n4月1日\t980円\tルミエ\n4月1日\t\tソラ\n5月1日\t500円\tナギ\n',
    );
  }
});

test('a table with no rules is read by its columns', async () => {
  const expected = '発売日\t価格\t品名\n4月1日\t980円\tルミエ\n4月1日\t700円\tソラ\n5月1日\t500円\tナギ\n';
  const cells = CELLS.toSpliced(6, 0, ['700円', 155, 660]);
  expect(await textOf(cells)).toBe(expected);
  expect(await textOf(cells.filter(([text]) => text !== '500円'))).toBe(expected.replace('500円', ''));
});

test('larger type is a heading', async () => {
  expect(
    await textOf([
      ['特長', 50, 700, 14],
      ['軽い。', 50, 670],
    ]),
  ).toBe('■特長\n軽い。\n');
});

test('a value that pages of one layout repeat is kept, and their running head and foot are not', async () => {
  const pageFor = (product: string): PdfLine[] => [
    ['青空電機の報道資料', 50, 810],
    [`品名：${product}`, 50, 750],
    ['発売元：青空電機', 50, 720],
    [`型番：${product}-1`, 50, 690],
    ['発売日：4月5日', 50, 675],
    ['価格：980円', 50, 660],
    ['広報部 03-0000-0000', 50, 645, 8],
  ];
  const textFor = (product: string) =>
    `品名：${product}\n発売元：青空電機\n型番：${product}-1\n発売日：4月5日\n価格：980円\n`;
  const { text } = await read('pages.pdf', pdfOf([pageFor('甲'), pageFor('乙')]));
  expect(text).toBe(`青空電機の報道資料\n${textFor('甲')}${textFor('乙')}`);
});
