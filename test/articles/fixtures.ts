import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { deflateSync } from 'node:zlib';
import { afterAll } from 'vitest';
import { ZipFile } from 'yazl';

export const TITLE = '青空電機、軽い掃除機を発売';
export const BODY = '青空電機は1日、掃除機「ガーベラ X1」を4月5日に発売すると発表した。価格は29,800円（税込）。';
export const CLEAN = `${TITLE}\n2024年3月1日\n${BODY}\n`;

/** A folder that lasts for one test file, and a way to put files in it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hatsubai-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const put = (name: string, content: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  return { folder, put };
}

export function zipOf(parts: Record<string, string | Buffer>, options = { compress: true }) {
  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), name, options);
  zip.end();
  return buffer(zip.outputStream);
}

export type PdfLine = [text: string, x: number, y: number, size?: number];

/** A PDF in a Japanese font that is not embedded. A page is its lines, or its raw content. */
export function pdfOf(pages: (PdfLine[] | Buffer)[], direction: 'H' | 'V' = 'H', drawing = '') {
  const show = ([text, x, y, size = 10]: PdfLine) =>
    `BT /F ${size} Tf ${x} ${y} Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET\n`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}]>>`,
    `<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-${direction}/DescendantFonts[<</Type/Font
      /Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>
      /FontDescriptor<</Type/FontDescriptor/FontName/HeiseiMin-W3/Flags 6>>/DW 1000/W[1 95 500]>>]>>`,
    ...pages.flatMap((page, index) => {
      const packed = deflateSync(Array.isArray(page) ? page.map(show).join('') + drawing : page).toString('latin1');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * index} 0 R>>`,
        `<</Length ${packed.length}/Filter/FlateDecode>>\nstream\n${packed}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
