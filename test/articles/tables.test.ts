import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../core/articles/limits.ts';
import { readArticles } from '../../core/articles/readFile.ts';
import { BODY, CLEAN, scratchFolder, TITLE, zipOf } from './fixtures.ts';

const { folder, put } = scratchFolder();
const ARTICLE = { text: `${TITLE}\n${BODY}`, title: TITLE, date: '2024-03-01' };

describe('delimited tables', () => {
  test.each([
    ['a.csv', `日付,見出し,本文\r\n2024/3/1,${TITLE},"${BODY}"\r\n`, 2],
    ['a.tsv', `Title\tBody\tPublished At\n${TITLE}\t${BODY}\t20240301`, 2],
    ['b.csv', `記事一覧, 3月\n\n;;\n掲載日;タイトル;本文（全文）\n;;\n令和6年3月1日;${TITLE};${BODY}\n合計 1件;;`, 6],
    ['c.csv', `sep=|\ndate|headline|text\n45352|${TITLE}|${BODY}`, 2],
    ['d.csv', `日付,見出し,メモ欄\n2024-03-01,${TITLE},"${BODY}"`, 2],
    [
      'a.jsonl',
      `\n${JSON.stringify({ id: 1, title: TITLE, body: BODY, date: '2024-03-01T10:00:00+09:00', tags: {} })}\n`,
      2,
    ],
  ])('%s', async (name, content, row) => {
    expect(await readArticles(put(name, content))).toMatchObject([{ article: ARTICLE, row }]);
  });

  test('the outlet and the address, a headline on two lines, and a NUL', async () => {
    const csv = `媒体名,URL,見出し,本文\nみなと新聞,https://example.com/1,"新型 \n 登場\0",${TITLE}。\n,javascript:a(),次,${TITLE}。`;
    const [first, second] = (await readArticles(put('outlet.csv', csv))).map(({ article }) => article);
    expect(first).toMatchObject({ title: '新型 登場', outlet: 'みなと新聞', url: 'https://example.com/1' });
    expect([second.outlet, second.url]).toEqual([undefined, undefined]);
  });

  test('a whole article in one cell keeps its text', async () => {
    const [{ article }] = await readArticles(put('whole.csv', `見出し,本文\n${TITLE},"${CLEAN}"`));
    expect(article).toMatchObject({ ...ARTICLE, text: CLEAN });
  });

  test('the longest article as a line of JSON in ASCII, as Python writes it', async () => {
    const line = `{"text": "${'\\u3042'.repeat(LIMITS.articleCharacters)}"}`;
    const [{ article }] = await readArticles(put('long.jsonl', line));
    expect(article.text).toHaveLength(LIMITS.articleCharacters);
  });

  test('a quotation mark in an unquoted tab-separated file is text', async () => {
    const read = await readArticles(put('quote.tsv', `見出し\t本文\n"軽い"掃除機\t${BODY}\n次\t${BODY}`));
    expect(read.map(({ article }) => article.title)).toEqual(['"軽い"掃除機', '次']);
  });

  test('an ambiguous body column is asked for', async () => {
    const path = put('two.csv', `概要,詳細\n"${BODY}","${BODY}続く。"`);
    await expect(readArticles(path)).rejects.toMatchObject({ code: 'table-body-column', columns: ['概要', '詳細'] });
    expect(await readArticles(path, { bodyColumn: '詳細' })).toMatchObject([{ article: { text: `${BODY}続く。` } }]);
  });

  test('the column settles the order of day and month, or the row is refused', async () => {
    const table = (...dates: string[]) =>
      put('order.csv', `date,body\n${dates.map((date) => `${date},"${BODY}"\n`).join('')}`);
    expect((await readArticles(table('03/04/2024', '25/04/2024')))[0].article.date).toBe('2024-04-03');
    await expect(readArticles(table('03/04/2024'))).rejects.toThrow(
      'Row 2: "03/04/2024" could have the day or the month first',
    );
  });

  test('bad rows are listed and the others go on', async () => {
    const refused: [number, string][] = [];
    const options = { onRefused: ({ row = 0 }, { code }: { code: string }) => void refused.push([row, code]) };
    const csv = `日付,本文\n昨日,"${BODY}"\n2024/3/1,${BODY}\n不明,"${BODY}"\n`;
    expect(await readArticles(put('bad.csv', csv), options)).toMatchObject([{ row: 4, article: { date: null } }]);
    expect(await readArticles(put('bad.jsonl', `{"text":"${BODY}"}\n{"text":`), options)).toMatchObject([{ row: 1 }]);
    expect(refused).toEqual([
      [2, 'table-date'],
      [3, 'table-row-too-wide'],
      [2, 'table-line-not-json'],
    ]);
  });

  test.each([
    [`日付,本文\n2024/3/1,"${BODY}\n`, 'table-damaged'],
    [`2024/3/1,"${BODY}"\n2024/3/2,"${BODY}"`, 'table-no-header'],
    ['日付,本文\n', 'table-empty'],
    ['数,値\n1,2', 'table-body-column'],
  ])('%j is refused', async (content, code) => {
    await expect(readArticles(put('refused.csv', content))).rejects.toMatchObject({ code });
  });
});

describe('Excel', () => {
  test.each([false, true])('dates, rich text and every sheet of articles (1904 dates: %s)', async (date1904) => {
    const book = new ExcelJS.Workbook();
    book.properties.date1904 = date1904;
    book.addWorksheet('表紙').addRow(['記事の一覧']);
    const rich = { richText: [{ text: BODY.slice(0, 4), font: { bold: true } }, { text: BODY.slice(4) }] };
    book
      .addWorksheet('記事')
      .addRows([['一覧'], [], [null, '日付', '見出し', '本文'], [null, new Date('2024-03-01T23:00Z'), TITLE, rich]]);
    book.addWorksheet('隠し', { state: 'hidden' }).addRows([['本文'], [BODY]]);
    const path = join(folder, 'a.xlsx');
    await book.xlsx.writeFile(path);
    expect(await readArticles(path)).toMatchObject([{ article: ARTICLE, row: 10_000_004 }]);
  });

  test('a merged date holds for each of its rows, and a header two rows high for none', async () => {
    const book = new ExcelJS.Workbook();
    const sheet = book.addWorksheet('記事');
    sheet.addRows([['本文', '日付'], [], [BODY, '2024/3/1'], [BODY], [BODY]]);
    for (const range of ['A1:A2', 'B1:B2', 'B3:B4']) sheet.mergeCells(range);
    const read = await readArticles(put('merged.xlsx', Buffer.from(await book.xlsx.writeBuffer())));
    expect(read.map(({ article }) => article.date)).toEqual(['2024-03-01', '2024-03-01', null]);
  });

  test('the readings that Excel keeps for typed kanji, and a stray far cell', async () => {
    const bytes = await zipOf({
      'xl/workbook.xml': '<workbook><sheet name="s" r:id="a"/></workbook>',
      'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="a" Target="/xl/s.xml"/></Relationships>',
      'xl/sharedStrings.xml': `<sst><si><t>本文</t><rPh><t>ホンブン</t></rPh></si><si><t>${BODY}</t></si></sst>`,
      'xl/s.xml':
        '<row><c t="s"><v>0</v></c></row><row><c t="s"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"/></row>',
    });
    expect(await readArticles(put('b.xlsx', bytes))).toMatchObject([{ article: { text: BODY }, row: 2 }]);
  });
});
