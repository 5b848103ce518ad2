import { checkArticleLength, checkTableSize } from '../limits.ts';

/** A table's cell in a page or document. */
export interface SpanningCell {
  lines: string[];
  columns: number;
  rows: number;
  isHeader?: boolean;
}

const HEADING_MARKS = '■◆●▼';
const MARKED = /^\s*(?:[■□●○◆◇▼▽★☆◎▶・※【＜<〈《①-⑳]|[(（]?[\d０-９]{1,2}[.．)）](?![\d０-９]))/;
export const PRICE = /[\d０-９]万?円|[¥￥] ?[\d０-９]/;
/** A cell with more text than this, over several lines, holds part of the article rather than a value. */
const LONGEST_VALUE = 400;

/** A heading as plain text writes it, which is how layout knows one. `level` counts from 0. */
export function asHeading(text: string, level: number): string {
  return MARKED.test(text) ? text : HEADING_MARKS[Math.min(level, HEADING_MARKS.length - 1)] + text;
}

/** Marks the headings of a document in order. Those at the level of its title, which stands above all prose, stay plain. */
export class HeadingMarker {
  readonly #titleLevels = new Set<number>();
  #afterProse = false;

  /** `level` is undefined for a paragraph that is no heading. */
  mark(text: string, level: number | undefined): string {
    if (level === undefined) this.#afterProse ||= text.includes('。');
    else if (!this.#afterProse) this.#titleLevels.add(level);
    else if (!this.#titleLevels.has(level))
      return asHeading(text, level - [...this.#titleLevels].filter((title) => title < level).length);
    return text;
  }
}

/** A list's item as plain text writes it. `depth` counts from 0. */
export function asItem(text: string, depth: number): string {
  return MARKED.test(text) ? text : `${'\u3000'.repeat(depth)}・${text}`;
}

/** Whether a table only arranges blocks of text, such as one product to a cell. Its cells are then read in turn. */
export function onlyArranges(rows: readonly SpanningCell[][]): boolean {
  const describesItem = ({ lines }: SpanningCell): boolean =>
    lines.length > 1 && !PRICE.test(lines[0]) && lines.some((line) => PRICE.test(line));
  const filled = rows.map((row) => row.filter(({ lines }) => lines.length > 0)).filter((row) => row.length > 0);
  const cells = filled.flat();
  if (filled.every((row) => row.length < 2)) return true;
  if (cells.some(({ isHeader }) => isHeader)) return false;
  return (
    filled.some((row) => row.length > 1 && row.every(describesItem)) ||
    cells.some(({ lines }) => lines.length > 1 && lines.join('').length > LONGEST_VALUE)
  );
}

/**
 * A line for each row, with tabs between its cells. A cell is written again wherever it reaches, so that each row
 * and column stands alone. A row that is one cell is a subheading. An empty row gives an empty line.
 */
export function asRows(rows: readonly SpanningCell[][]): string[] {
  const reaching: { text: string; untilRow: number }[] = [];
  let [cells, characters] = [0, 0];
  return rows.map((row, at) => {
    const isTaken = (column: number): boolean => reaching[column]?.untilRow > at;
    const isAlone =
      row.length === 1 && row[0].columns >= reaching.length && !reaching.some((_, column) => isTaken(column));
    if (isAlone) return row[0].lines.join(' ');
    let column = 0;
    for (const { lines, columns, rows: height } of row) {
      while (isTaken(column)) column++;
      checkTableSize({ rows: at, columns: column + columns, cells });
      const cell = { text: lines.join(' ').replaceAll('\t', ' '), untilRow: at + height };
      for (let spanned = 0; spanned < columns; spanned++) reaching[column++] = cell;
    }
    const texts = reaching.map(({ text }, place) => (isTaken(place) ? text : ''));
    cells += texts.length;
    checkArticleLength((characters += texts.reduce((sum, { length }) => sum + length + 1, 0)));
    return texts.some(Boolean) ? texts.join('\t') : '';
  });
}
