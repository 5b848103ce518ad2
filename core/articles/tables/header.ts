import { UserError } from '../../errors.ts';
import type { Sheet, TableRow } from './sheet.ts';

/** How far down a sheet its header may stand, under titles and notes. */
export const HEADER_SEARCH_ROWS = 20;

/** The form in which column names are compared: 「記事 本文（全文）」 and "Release_Date" lose their trimmings. */
export function foldHeader(name: string): string {
  if (name.length > 80) return '';
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\S\s{0,8})\([^()]*\)\s*$/, '')
    .replace(/[\s_\-・*※:【】"\ufeff]/g, '');
}

/** The index of the top row that `score` rates highest as a header, or -1 if it gives them all 0. */
export function bestHeader(rows: TableRow[], score: (names: string[]) => number): number {
  const scores = rows.slice(0, HEADER_SEARCH_ROWS).map((row) => score(row.cells.map(foldHeader)));
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** A row that is wider than its header has had a cell split by an unquoted separator. */
export function checkRowWidth(row: TableRow, header: TableRow, sheet: Sheet): void {
  if (sheet.name !== '' || !row.cells.slice(header.cells.length).some((cell) => /\S/.test(cell))) return;
  throw new UserError('table-row-too-wide', { row: row.number });
}
