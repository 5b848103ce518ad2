import { ANCHOR_SLOT } from '../../core/extraction/templates/slots.ts';
import type { ReleaseRow } from '../../core/workspace/api/index.ts';
import { textMeasurer } from '../controls/textWidth.ts';
import { isChecked, MEMO, type TableColumn, tableColumns } from './columns.ts';
import { columnWidths } from './columnWidths.ts';

/** In pixels, as the table's styles have them. */
const PADDING = 12;
const ICON = 17;
/** A value that is longer still is cut before other columns give way to it. */
const WIDEST = 460;

export type FittedColumn = TableColumn & { width: number };

/** The columns that there is room for, as wide as these rows need. They stay as `kept` unless that cuts more values. */
export function fitColumns(rows: ReleaseRow[], room: number, kept?: FittedColumn[]): FittedColumn[] {
  const measure = textMeasurer();
  const widthOf = (text: string): number => measure(text) + PADDING;
  const cellWidths = ({ id, text }: TableColumn): number[] =>
    rows.map((row) => {
      const icons = [
        isChecked(row, id),
        row.conflicts.includes(id),
        ...(id === ANCHOR_SLOT ? [row.suggestions, row.excludedBefore] : []),
      ];
      return text(row) ? widthOf(text(row)) + ICON * icons.filter(Boolean).length : 0;
    });
  const columns = tableColumns().filter(({ id }) => id !== MEMO || rows.some(({ memo }) => memo));
  const demands = columns.map((column) => {
    const wanted = Math.min(column.id === MEMO ? WIDEST / 2 : WIDEST, Math.max(0, ...cellWidths(column)));
    // A name can be known from its start, but half a date or price is worth nothing.
    const isValue = column.id === 'release_date' || column.id === 'price';
    return {
      least: Math.max(widthOf(column.name) + ICON, isValue ? Math.min(wanted, room / 4) : 0),
      wanted,
      rank: column.rank,
      weight: column.id === ANCHOR_SLOT ? 2 : 1,
    };
  });
  const widths = columnWidths(demands, room);
  const fitted = columns.map((column, at) => ({ ...column, width: widths[at] })).filter(({ width }) => width > 0);
  const cutValues = (shown: FittedColumn[]): number =>
    shown.flatMap((column) => cellWidths(column).filter((width) => width > column.width)).length;
  const hasMemos = (shown: FittedColumn[]): boolean => shown.some(({ id }) => id === MEMO);
  return kept && cutValues(kept) <= cutValues(fitted) && hasMemos(kept) >= hasMemos(fitted) ? kept : fitted;
}
