import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { UserError } from '../../errors.ts';
import { damagedFile } from '../bytes.ts';
import { checkArticleLength, LIMITS, tooLarge } from '../limits.ts';
import { linesOfRuns, type PrintedLine } from './pdf/lines.ts';
import { rejoinLines } from './pdf/paragraphs.ts';
import { characterWidths, ruledLinesOf } from './pdf/drawing.ts';
import { checkUnpackedSize, withFontDescriptors } from './pdf/rawFile.ts';
import { isUpright, runsOfItems, type PdfItem } from './pdf/runs.ts';
import { withStrikesMarked } from './pdf/struckOut.ts';

/** A scan may carry a stamp or page number as text, but no more than this. */
const FEWEST_CHARACTERS = 10;

// PDF.js trims a font's buffer with this, which Node 20 lacks. Without it, a page's drawing ends at its first text.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length?: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

/** A Japanese font that is not embedded gives its text only through Adobe's character maps. */
function characterMaps(): string {
  return `${dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))}/cmaps/`;
}

async function readPages(bytes: Buffer): Promise<PrintedLine[][]> {
  const pdf = await getDocumentProxy(new Uint8Array(withFontDescriptors(bytes)), {
    verbosity: 0,
    cMapUrl: characterMaps(),
    cMapPacked: true,
    // Pictures are never needed.
    maxImageSize: 0,
  });
  const { OPS } = await getResolvedPDFJS();
  try {
    if (pdf.numPages > LIMITS.pdfPages) throw tooLarge('pages', LIMITS.pdfPages);
    const pages: PrintedLine[][] = [];
    let characters = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const items: PdfItem[] = [];
      const page = await pdf.getPage(number);
      const stream = page.streamTextContent({ disableNormalization: true });
      const reader = (stream as ReadableStream<{ items: PdfItem[] }>).getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        for (const item of chunk.value.items) characters += item.str.length;
        if (characters > LIMITS.articleCharacters) await reader.cancel(new Error('past the limit'));
        checkArticleLength(characters);
        items.push(...chunk.value.items);
      }
      const drawing = isUpright(items) ? await page.getOperatorList() : { fnArray: [], argsArray: [] };
      const ruled = ruledLinesOf(drawing, OPS);
      const runs = withStrikesMarked(runsOfItems(items), ruled.across, characterWidths(drawing, OPS));
      pages.push(linesOfRuns(runs, number, ruled));
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

export async function pdfText(bytes: Buffer): Promise<string> {
  checkUnpackedSize(bytes);
  const pages = await readPages(bytes).catch((error: Error) => {
    if (error instanceof UserError) throw error;
    throw error.name === 'PasswordException' ? new UserError('file-protected') : damagedFile('pdf');
  });
  const text = rejoinLines(pages);
  const legible = text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  if (legible < FEWEST_CHARACTERS || legible * 3 < text.replace(/\s/g, '').length) {
    throw new UserError('file-scanned');
  }
  return text;
}
