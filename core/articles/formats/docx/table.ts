import { LIMITS } from '../../limits.ts';
import { asRows, onlyArranges, type SpanningCell } from '../structure.ts';

/** The elements inside a table that give it its shape. */
export const TABLE_MARKUP = /^(?:tr|tc|gridSpan|gridBefore|vMerge)$/;

/** Gathers the cells of one table. */
export class TableReader {
  /** The cell that is open. Word writes a cell that is merged downwards as a further cell in each row. */
  cell?: SpanningCell & { continuesAbove?: boolean };
  holdsTable = false;
  readonly #rows: SpanningCell[][] = [];
  /** The last cell that began in each column. */
  readonly #above: SpanningCell[] = [];
  #column = 0;

  open(name: string, value: string | undefined): void {
    const span = Math.min(Math.max(Number(value) || 1, 1), LIMITS.tableColumns);
    if (name === 'tr') {
      this.#rows.push([]);
      this.#column = 0;
    } else if (name === 'gridBefore' && value !== '0') {
      this.#rows.at(-1)?.push({ lines: [], columns: span, rows: 1 });
      this.#column = span;
    } else if (name === 'tc') {
      this.cell = { lines: [], columns: 1, rows: 1 };
    } else if (name === 'gridSpan' && this.cell) {
      this.cell.columns = span;
    } else if (name === 'vMerge' && this.cell) {
      this.cell.continuesAbove = value !== 'restart';
    }
  }

  closeCell(): void {
    const { cell } = this;
    if (!cell) return;
    const above = this.#above[this.#column];
    if (cell.continuesAbove && above) above.rows++;
    else this.#rows.at(-1)?.push((this.#above[this.#column] = cell));
    this.#column += cell.columns;
    this.cell = undefined;
  }

  lines(): string[] {
    const rows = this.#rows;
    return this.holdsTable || onlyArranges(rows) ? rows.flat().flatMap((cell) => cell.lines) : asRows(rows);
  }
}
