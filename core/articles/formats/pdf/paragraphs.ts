import { classifyOpeningLine, OPENING_LINES } from '../../openingLine.ts';
import { HeadingMarker } from '../structure.ts';
import type { PrintedLine } from './lines.ts';
import { withoutRunningLines } from './runningLines.ts';
import { emsOf } from './runs.ts';
import { STRUCK_OUT } from './struckOut.ts';

const ITEM = /^(?:[・●○■□◆◇▼▲★※＊【]|(?:[一-鿿] )?[^\s。、「（(]{1,10} ?[：:](?!\d\d|\/))/;
/** Such a word, a URL as a rule, may overrun its column. */
const UNBREAKABLE = /[!-~]{30}/;
/** Type this much larger than the text's is a heading. */
const HEADING_SIZE = 1.12;
const SENTENCE_END = /[。！？!?]$/;
/** What a typesetter keeps on one line: a Latin word or number, or a character with the marks that cling to it. */
const FIRST_UNIT = /^[「『（(【]*(?:[!-~]+|.)[、。，．・：」』）)】！？ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々]*/u;

/** Where the lines of this one's column end: the furthest end among its neighbours that overlap it. */
function marginOf(lines: PrintedLine[], index: number): number {
  const line = lines[index];
  const column = lines
    .slice(Math.max(0, index - 12), index + 13)
    .filter(
      (other) =>
        other === line ||
        (!other.isRow && Math.abs(other.start - line.start) < line.size * 4 && !UNBREAKABLE.test(other.text)),
    );
  const margin = Math.max(...column.map((other) => other.end));
  // Punctuation may hang in the margin, and a full-width headline may stand over narrow columns.
  const flush = column.filter((other) => Math.abs(other.end - line.end) < line.size * 0.1 && emsOf(other.text) > 12);
  return flush.length >= 3 ? line.end : margin;
}

/** What is usual in one document. */
interface Typesetting {
  size: number;
  /** From one line of a paragraph to the next, in font sizes. */
  pitch: number;
  /** Some programs cut lines at a count of characters, whatever their width. Infinity for any other. */
  fixedLength: number;
}

function typesettingOf(all: PrintedLine[]): Typesetting {
  const lines = all.filter(({ isRow }) => !isRow);
  const sorted = (values: number[]): number[] => values.sort((a, b) => a - b);
  const pitches = sorted(
    lines
      .slice(1)
      .map((next, index) => (next.across - lines[index].across) / next.size)
      .filter((pitch) => pitch > 0.9),
  );
  const lengths = sorted(lines.map((line) => line.text.length));
  const longest = lengths.at(-1) ?? 0;
  return {
    size: sorted(lines.map((line) => line.size))[lines.length >> 1],
    pitch: pitches[pitches.length >> 2] ?? 2,
    fixedLength:
      lengths.filter((length) => length >= longest - 1).length >= Math.max(3, lines.length / 3) ? longest : Infinity,
  };
}

function continues(lines: PrintedLine[], index: number, typesetting: Typesetting): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  if (line.isRow || next.isRow || Math.abs(line.size - next.size) > line.size * 0.12) return false;
  const isHeading = line.size > typesetting.size * HEADING_SIZE;
  if (!isHeading && ITEM.test(next.text) && !/[、はがをにの]$/.test(line.text)) return false;
  const isBelow = line.page === next.page && next.across > line.across;
  if (isBelow && next.across - line.across > typesetting.pitch * line.size * 1.25) return false;
  const isHeadLine = ({ text }: PrintedLine): boolean => /^(?:date|url|note)$/.test(classifyOpeningLine(text).kind);
  if (/^https?:\S+$/.test(line.text) && /^[\w./?=&%#-]+$/.test(next.text) && !isHeadLine(next)) return true;
  if (index < OPENING_LINES && (isHeadLine(line) || isHeadLine(next))) return false;
  // An indent or a space at the cut was counted, but is not printed.
  const isCutByCount = line.text.length >= typesetting.fixedLength - (SENTENCE_END.test(line.text) ? 0 : 1);
  const room = isCutByCount ? 0 : (marginOf(lines, index) - line.end) / line.size;
  const needed = emsOf(FIRST_UNIT.exec(next.text)?.[0] ?? '');
  if (SENTENCE_END.test(line.text) && !isHeading) return room < needed && next.start - line.start < line.size * 0.5;
  return (isHeading || emsOf(line.text) > 8) && (room < needed + 1 || line.text.endsWith('、'));
}

/** Puts each paragraph back on one line. A line runs on if the next one's first word would not have fitted on it. */
export function rejoinLines(pages: PrintedLine[][]): string {
  const lines = withoutRunningLines(pages);
  const typesetting = typesettingOf(lines);
  const isHeading = ({ size, isRow }: PrintedLine): boolean => !isRow && size > typesetting.size * HEADING_SIZE;
  const headingSizes = [...new Set(lines.filter(isHeading).map(({ size }) => Math.round(size)))].sort((a, b) => b - a);
  const headings = new HeadingMarker();
  let [text, paragraph] = ['', ''];
  lines.forEach((line, index) => {
    const next = lines.at(index + 1);
    paragraph += line.text.replaceAll(STRUCK_OUT, '');
    if (next && continues(lines, index, typesetting)) {
      // Between Latin words, the break took the place of a space.
      const wasSpace = /^(?:[A-Za-z\d,.][A-Za-z]|[A-Za-z]\d)$/.test(line.text.slice(-1) + next.text[0]);
      if (wasSpace && line.text.length !== typesetting.fixedLength && !line.text.startsWith('http')) paragraph += ' ';
      return;
    }
    const level =
      isHeading(line) && !paragraph.includes('。') ? headingSizes.indexOf(Math.round(line.size)) : undefined;
    if (paragraph !== '') text += `${headings.mark(paragraph, level)}\n`;
    paragraph = '';
  });
  return text;
}
