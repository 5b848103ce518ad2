import { isAttribute, labelOf, type Cell } from './labels.ts';

const RULE = /[\t|]/;
const HORIZONTAL_RULE = /^[\s|:-]+$/;
const LONGEST_ROW_LABEL = 12;

/** The cells between tabs or bars, the empty ones too, since they keep the others under their headings. */
function ruledCells(line: string): Cell[] {
  let start = 0;
  return line.split(RULE).map((written) => {
    const cell = {
      ...labelOf(written),
      start: start + written.length - written.trimStart().length,
      end: start + written.trimEnd().length,
    };
    start += written.length + 1;
    return cell;
  });
}

function spacedCells(line: string): Cell[] {
  return [...line.matchAll(/\S+/g)].map(({ 0: written, index }) => ({
    ...labelOf(written),
    start: index,
    end: index + written.length,
  }));
}

const isFilled = (cell: Cell): boolean => cell.end > cell.start;
const under = ({ label, note }: Cell, { start, end }: Cell): Cell => ({ label, note, start, end });

/** Reads the rows of tables in order, remembering the headings of the one that is open. */
export class TableReader {
  #header: { headings: Cell[]; ruled: boolean } | null = null;

  /** The labelled cells of a row; none for a header, and null for a line that is in no table. */
  read(line: string): Cell[] | null {
    const row = this.#readUnderHeader(line);
    if (row) return row;
    this.#header = null;
    const ruled = RULE.test(line);
    if (!ruled && !(line.length < 50 && /[名格日)] /.test(line))) return null;
    const headings = ruled ? ruledCells(line) : spacedCells(line);
    const cells = headings.filter(isFilled);
    if (cells.length < 2) return null;
    const attributes = cells.map((cell) => isAttribute(cell.label));
    // 価格｜980円｜発売日｜3月1日
    const alternates = cells.length % 2 === 0 && attributes.every((attribute, at) => attribute === (at % 2 === 0));
    if (alternates && (ruled || cells.length > 2) && (cells.length === 2 || /\d/.test(line))) {
      return cells.flatMap((cell, at) => (at % 2 === 1 ? [under(cells[at - 1], cell)] : []));
    }
    if (attributes.filter(Boolean).length >= 2) {
      this.#header = { headings, ruled };
      return [];
    }
    const [first, ...values] = cells;
    const isLabel =
      attributes[0] ||
      (line.includes('\t') && /^[^\d。、]+$/.test(first.label) && first.label.length <= LONGEST_ROW_LABEL);
    return ruled && isLabel && !line.slice(0, first.end).includes(':')
      ? values.map((cell) => under(first, cell))
      : null;
  }

  #readUnderHeader(line: string): Cell[] | null {
    if (!this.#header) return null;
    if (HORIZONTAL_RULE.test(line)) return [];
    const { headings, ruled } = this.#header;
    if (ruled ? !RULE.test(line) : line.includes('。')) return null;
    const cells = ruled ? ruledCells(line) : spacedCells(line);
    const surplus = cells.length - headings.length;
    if (ruled ? surplus > 0 : surplus < 0) return null;
    if (cells.filter((cell) => isAttribute(cell.label)).length >= 2) return null;
    if (ruled)
      return cells.map((cell, at) => under(headings[at], cell)).filter((cell) => isFilled(cell) && cell.label !== '');
    // With spaces for rules, the extra ones are most likely inside the name in the first column.
    const [first, ...rest] = cells.slice(surplus).map((cell, at) => under(headings[at], cell));
    return [{ ...first, start: cells[0].start }, ...rest];
  }
}
