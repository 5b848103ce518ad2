import type { PrintedLine } from './lines.ts';

/** A line of text is at most this many font sizes from the next. A head or foot is set further off, or in other type. */
const WIDEST_PITCH = 2.2;
const PAGE_OF_TOTAL = /\d{1,4} ?\/ ?\d{1,4}$/;
/** A browser heads each page with the time of printing. */
const TIME_OF_PRINTING = /^\d+\/\d+\/\d+,? \d+:\d\d/;

const placeAndText = ({ across, text }: PrintedLine): string =>
  `${Math.round(across)} ${text.replace(PAGE_OF_TOTAL, '')}`;

function isNextLine(above: PrintedLine, below: PrintedLine): boolean {
  const pitch = (below.across - above.across) / below.size;
  return pitch > 0 && pitch <= WIDEST_PITCH && Math.abs(above.size - below.size) < below.size * 0.05;
}

/**
 * The lines of a page that are its text. Pages of one layout, each for a product, may repeat a price or a date in one
 * place, so a repeated line is text if it stands amid the page's other lines or runs on from them.
 */
function textLines(lines: readonly PrintedLine[], isRepeated: (line: PrintedLine) => boolean): Set<PrintedLine> {
  const unrepeated = lines.filter((line) => !isRepeated(line));
  const text = new Set(unrepeated);
  let passed = 0;
  for (const line of lines) {
    if (line === unrepeated[passed]) passed++;
    else if (unrepeated[passed - 1]?.across < line.across && line.across < unrepeated[passed]?.across) text.add(line);
  }
  for (let at = 1; at < lines.length; at++)
    if (text.has(lines[at - 1]) && isNextLine(lines[at - 1], lines[at])) text.add(lines[at]);
  for (let at = lines.length - 1; at > 0; at--)
    if (text.has(lines[at]) && isNextLine(lines[at - 1], lines[at])) text.add(lines[at - 1]);
  return text;
}

/** Running heads and feet would cut the sentence that crosses a page, so only the first page keeps its head. */
export function withoutRunningLines(pages: PrintedLine[][]): PrintedLine[] {
  const counts = new Map<string, number>();
  for (const key of pages.flat().map(placeAndText)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isRepeated = (line: PrintedLine): boolean =>
    !line.isRow && (counts.get(placeAndText(line)) ?? 0) >= Math.max(2, pages.length - 1);
  return pages.flatMap((lines, page) => {
    const text = textLines(lines, isRepeated);
    const own = lines.filter((line) => text.has(line));
    if (page > 0) return own;
    const top = own.reduce((least, line) => Math.min(least, line.across), Infinity);
    const head = lines.filter((line) => !text.has(line) && line.across <= top && !TIME_OF_PRINTING.test(line.text));
    return [...head, ...own];
  });
}
