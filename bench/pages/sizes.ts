// Times the page, Word and PDF readers and the layout on small and large inputs: npx tsx bench/pages/sizes.ts
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { docxParts } from '../../core/articles/formats/docx.ts';
import { htmlParts } from '../../core/articles/formats/html.ts';
import { pdfText } from '../../core/articles/formats/pdf.ts';
import { sentencesOf } from '../../core/language/layout/sentences.ts';
import { startCpuTimer } from '../cpuTime.ts';

const PROSE = '青空電機は掃除機「ガーベラ」を4月5日に発売する。価格は29,800円。';
const ROW = ['ガーベラ G-1', '4月5日', '29,800円'];

function docxOf(body: string): Promise<Buffer> {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(`<w:document><w:body>${body}</w:body></w:document>`), 'word/document.xml');
  zip.end();
  return buffer(zip.outputStream);
}

/** Each page has twenty lines of prose over a ruled table of twenty rows. */
function pdfOf(pages: number): Buffer {
  const show = (text: string, x: number, y: number): string =>
    `BT /F 10 Tf ${x} ${y} Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET`;
  const contentOf = (page: number): string =>
    Array.from({ length: 20 }, (_, at) => [
      show(`${page}${PROSE}`, 50, 800 - 15 * at),
      ...ROW.map(
        (text, column) =>
          `${50 + 150 * column} ${400 - 18 * at} 150 18 re S ${show(text, 55 + 150 * column, 405 - 18 * at)}`,
      ),
    ])
      .flat()
      .join('\n');
  const numbers = Array.from({ length: pages }, (_, page) => 4 + 2 * page);
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages}/Kids[${numbers.map((number) => `${number} 0 R`).join(' ')}]>>`,
    '<</Subtype/Type0/BaseFont/M/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Subtype/CIDFontType0/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)>>>>]>>',
    ...numbers.flatMap((number) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${number + 1} 0 R>>`,
      `<</Length ${contentOf(number).length}>>\nstream\n${contentOf(number)}\nendstream`,
    ]),
  ];
  return Buffer.from(
    `%PDF-1.4\n${objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('')}trailer\n<</Root 1 0 R>>`,
  );
}

const paragraph = (text: string): string => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
const layOut = (text: string) => (): unknown =>
  sentencesOf({ text, title: '', headline: null, date: null, metadata: [] }, () => []);

/** Each makes an input of `count` units, and gives the job to time. */
const JOBS: [name: string, counts: number[], prepare: (count: number) => (() => unknown) | Promise<() => unknown>][] = [
  [
    '.html, paragraphs',
    [20, 2000, 20_000],
    (count) => () => htmlParts(`<h1>新製品</h1>${`<p>${PROSE}`.repeat(count)}`),
  ],
  [
    '.html, table rows',
    [20, 1000, 10_000],
    (count) => () => htmlParts(`<p>${PROSE}<table>${`<tr><td>${ROW.join('<td>')}`.repeat(count)}`),
  ],
  [
    '.docx, paragraphs',
    [20, 2000, 20_000],
    (count) => docxOf(paragraph(PROSE).repeat(count)).then((bytes) => () => docxParts(bytes)),
  ],
  [
    '.docx, table rows',
    [20, 1000, 10_000],
    async (count) => {
      const row = `<w:tr>${ROW.map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join('')}</w:tr>`;
      const bytes = await docxOf(`<w:tbl>${row.repeat(count)}</w:tbl>`);
      return () => docxParts(bytes);
    },
  ],
  ['.pdf, pages', [2, 20, 200], (count) => pdfText.bind(null, pdfOf(count))],
  ['layout, run-on sentences', [20, 2000, 20_000], (count) => layOut(`${PROSE} `.repeat(count))],
  ['layout, run-on labels', [20, 2000, 20_000], (count) => layOut('■品名：ガーベラ価格：980円 '.repeat(count))],
  [
    'layout, table rows',
    [20, 2000, 20_000],
    (count) => layOut(`品名\t発売日\t価格\n${`${ROW.join('\t')}\n`.repeat(count)}`),
  ],
];

for (const [name, counts, prepare] of JOBS) {
  const times: string[] = [];
  // The first run only warms up.
  for (const count of [counts[0], ...counts]) {
    const job = await prepare(count);
    const cpuMs = startCpuTimer();
    await job();
    times.push(`${count}: ${cpuMs().toFixed(1)} ms`);
  }
  console.log(name.padEnd(26), times.slice(1).join('   '));
}
