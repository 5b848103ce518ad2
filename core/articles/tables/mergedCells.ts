import { countBelow } from '../../sorted.ts';
import { checkTableSize } from '../limits.ts';
import type { Sheet, TableRow } from './sheet.ts';

/**
 * The rows under the header, with a merged cell written in each that it reaches, as when several products share one
 * company. A row with no value of its own in `valueColumns` is no further record, and stays as it is.
 */
export function rowsUnderHeader({ rows: all, merged = [] }: Sheet, header: number, valueColumns: number[]): TableRow[] {
  const rows = all.slice(header + 1);
  if (merged.length === 0) return rows;
  const isRecord = rows.map(({ cells }) => valueColumns.some((column) => cells[column]));
  const filled = rows.map(({ number, cells }) => ({ number, cells: [...cells] }));
  let added = 0;
  for (const { column, top, bottom } of merged) {
    const first = countBelow(rows, top, ({ number }) => number);
    const value = rows[first]?.number === top ? rows[first].cells[column] : undefined;
    for (let at = first + 1; value && rows[at]?.number <= bottom; at++) {
      const { cells } = filled[at];
      added += Math.max(1, column + 1 - cells.length);
      checkTableSize({ cells: added });
      if (!isRecord[at]) continue;
      while (cells.length < column) cells.push('');
      cells[column] ||= value;
    }
  }
  return filled;
}
