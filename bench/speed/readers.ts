// Times the readers on the corpus and the writers on 100,000 rows: npx tsx bench/speed/readers.ts
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import ExcelJS from 'exceljs';
import Papa from 'papaparse';
import { ZipFile } from 'yazl';
import type { Article } from '../../core/articles/article.ts';
import { readArticles } from '../../core/articles/readFile.ts';
import { findFiles } from '../../core/articles/walk.ts';
import { exportTemplates, type TemplateRow } from '../../core/exchange/export/exportTemplates.ts';
import { EXPORT_FORMATS, LABEL_FORMATS } from '../../core/exchange/formats.ts';
import { type LabelImport, readLabels, writeLabels } from '../../core/exchange/labels/labels.ts';
import { fillOfWording } from '../../core/extraction/templates/fill.ts';
import { RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import { encode, msgOf } from '../../test/articles/mailFixtures.ts';
import { corpusPath, loadLabelled, readRecords } from '../../tools/corpus.ts';
import { startCpuTimer } from '../cpuTime.ts';

const EXPORT_ROWS = 100_000;

async function measure(name: string, job: () => Promise<number> | number): Promise<void> {
  const cpuMs = startCpuTimer();
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage().heapUsed)), 20);
  const count = await job();
  clearInterval(sampler);
  const ms = cpuMs();
  const heap = peak > 0 ? `, heap at most ${Math.round(peak / 2 ** 20)} MB` : '';
  console.log(`${name}: ${count} in ${Math.round(ms)} ms, ${(ms / count).toFixed(3)} ms each${heap}`);
}

async function readEach(paths: string[]): Promise<number> {
  for (const path of paths) await readArticles(path);
  return paths.length;
}

function* releaseRows(): Generator<TemplateRow> {
  const templates = readRecords(corpusPath('releases', 'train.jsonl')).flatMap((labels) => labels.templates);
  for (const template of templates) {
    for (const { id, kind } of RELEASE_SLOTS) {
      if (id in template) Object.assign(template[id], fillOfWording(kind, template[id].text, '2012-03-01'));
    }
  }
  for (let index = 0; index < EXPORT_ROWS; index++) {
    const template = templates[index % templates.length];
    const title = `${template.product.text}が登場、${index}番目の見出し`;
    yield { file: `articles/${index}.txt`, title, date: '2012-03-01', status: 'unreviewed', template };
  }
}

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const base64 = (text: string): string => Buffer.from(text).toString('base64').replace(/.{76}/g, '$&\r\n');
const bodyOf = ({ text, headline }: Article): string => text.slice(headline?.end);

function mailOf(subject: string, text: string, type = 'plain'): string {
  const headers = `Subject: ${subject}\r\nDate: Fri, 1 Mar 2024 10:00:00 +0900\r\nContent-Type: text/${type}; charset=utf-8`;
  return `${headers}\r\nContent-Transfer-Encoding: base64\r\n\r\n${base64(text)}\r\n`;
}

function paragraphsOf(article: Article): string {
  return `<h2>${escaped(article.title)}</h2><p>${escaped(bodyOf(article)).replaceAll('\n', '</p><p>')}</p>`;
}

/** How to write articles in each form, by a file's name, and how many make a large file. */
const FORMS: Record<string, [many: number, write: (articles: Article[]) => string | Promise<Buffer>]> = {
  'download.txt': [
    400,
    (all) => all.map((one) => `${one.title}\n2024/03/01 港新聞 5ページ\n${bodyOf(one)}\n`).join('\n'),
  ],
  'a.jsonl': [5000, (all) => all.map(({ date, text }) => `${JSON.stringify({ date, text })}\n`).join('')],
  'a.xlsx': [
    5000,
    async (all) => {
      const book = new ExcelJS.Workbook();
      book.addWorksheet('記事').addRows([['日付', '本文'], ...all.map(({ date, text }) => [date, text])]);
      return Buffer.from(await book.xlsx.writeBuffer());
    },
  ],
  'a.md': [400, (all) => all.map((one) => `## ${one.title}\n${bodyOf(one)}`).join('\n')],
  'newsletter.eml': [
    400,
    (all) => mailOf('週刊みなと', all.map((one) => `【1】${one.title}${bodyOf(one)}`).join('\n')),
  ],
  'a.mhtml': [400, (all) => mailOf('', all.map(paragraphsOf).join(''), 'html')],
  'a.msg': [
    400,
    async (all) =>
      msgOf({ '0037001F': Buffer.from('港', 'utf16le'), '1000001F': Buffer.from(all.map(bodyOf).join(''), 'utf16le') }),
  ],
  'a.mbox': [5000, (all) => all.map((one) => `From -\r\n${mailOf(one.title, bodyOf(one))}\r\n`).join('')],
  'a.rss': [
    3000,
    (all) => {
      const itemOf = (one: Article): string =>
        `<item><title>${escaped(one.title)}</title><description><![CDATA[${paragraphsOf(one)}]]></description></item>`;
      return `<rss><channel><title>港</title>${all.map(itemOf).join('')}</channel></rss>`;
    },
  ],
  'a.zip': [
    5000,
    (all) => {
      const zip = new ZipFile();
      all.forEach(({ text }, index) => zip.addBuffer(Buffer.from(text), `${index}.txt`));
      zip.end();
      return buffer(zip.outputStream);
    },
  ],
};

const scratch = mkdtempSync(join(tmpdir(), 'hatsubai-bench-'));
try {
  for (const format of EXPORT_FORMATS) {
    const options = { format, slots: RELEASE_SLOTS };
    await measure(`export ${format}`, () => exportTemplates(join(scratch, format), releaseRows(), options));
  }

  const paths: string[] = [];
  await measure('find files', () => {
    for (const { path } of findFiles([corpusPath('releases', 'articles')])) paths.push(path);
    return paths.length;
  });
  await measure('read .txt', () => readEach(paths));

  const table = join(scratch, 'articles.csv');
  writeFileSync(table, Papa.unparse(paths.map((path) => ({ 本文: readFileSync(path, 'utf8') }))));
  const size = Math.round(statSync(table).size / 2 ** 20);
  await measure(`read a .csv of ${size} MB`, async () => (await readArticles(table)).length);

  const articles = (await readArticles(table)).map(({ article }) => article);
  const inShiftJis = articles.slice(0, 2000).map(({ text }, index) => {
    const path = join(scratch, `${index}.txt`);
    writeFileSync(path, encode(text, 'SJIS'));
    return path;
  });
  await measure('read .txt in Shift_JIS', () => readEach(inShiftJis));
  for (const [name, [many, write]] of Object.entries(FORMS)) {
    // The first reading also loads the library.
    for (const count of [1, 1, many]) {
      const path = join(scratch, name);
      writeFileSync(path, await write(articles.slice(1, count + 1)));
      const megabytes = (statSync(path).size / 2 ** 20).toFixed(1);
      await measure(`read ${name} of ${megabytes} MB`, () => readArticles(path).then(() => count));
    }
  }

  const labelled = loadLabelled('recent');
  for (const format of LABEL_FORMATS) {
    for (const [run, count] of [1, 1, labelled.length].entries()) {
      const path = join(scratch, `${format}-${run}${format === 'sheet' ? '.xlsx' : ''}`);
      await measure(`write labels as ${format}`, () => writeLabels(path, format, labelled.slice(0, count)));
      const read = (): Promise<LabelImport> => readLabels(path, format, { slots: RELEASE_SLOTS });
      await measure(`read labels as ${format}`, async () => (await read()).labelled.length);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
