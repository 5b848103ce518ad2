import { UserError } from '../../errors.ts';
import { DAY_MS, isoDate } from '../../japanese/calendar.ts';
import { type DateOrder, leadingDate, orderOfDate } from '../articleDate.ts';

/** Excel's number for 1970-01-01. */
const UNIX_EPOCH_SERIAL = 25_569;
const NO_VALUE = /^(?:[-‐–—―ー－?？]*|不明|なし|無し|未定|#?n\/?a|null|none|nan|nat|unknown)$/i;

export function dateOfSerial(serial: number): string | null {
  if (!(serial >= 61 && serial < 100_000)) return null;
  return isoDate((Math.floor(serial) - UNIX_EPOCH_SERIAL) * DAY_MS);
}

export function serialOfDate(date: string): number {
  return Date.parse(date) / DAY_MS + UNIX_EPOCH_SERIAL;
}

/** Whether a cell is blank or only says that it is. */
export function isBlankCell(cell: string): boolean {
  return NO_VALUE.test(cell.trim());
}

/** The order of day and month that a column's cells prove, if they agree. */
export function orderOfColumn(cells: string[]): DateOrder | undefined {
  const orders = new Set(cells.map(orderOfDate));
  if (orders.has('day-first') === orders.has('month-first')) return undefined;
  return orders.has('day-first') ? 'day-first' : 'month-first';
}

/** The whole date in a cell, also as Excel's day number or a Unix time; null if the cell holds none. */
export function dayOfCell(written: string, order?: DateOrder): string | null {
  const cell = written.trim().replace(/^'|^="(.*)"$/, '$1');
  if (/^\d{5}(?:\.\d+)?$/.test(cell)) return dateOfSerial(Number(cell));
  if (/^\d{14}$|^(?:19|20)\d{10}$/.test(cell)) return leadingDate(cell.slice(0, 8))?.date ?? null;
  const stamp = /^(1\d{9})(?:\d{3})?$/.exec(cell);
  return leadingDate(stamp ? new Date(Number(stamp[1]) * 1000).toISOString() : cell, order)?.date ?? null;
}

export function articleDateOfCell(cell: string, row: number, order?: DateOrder, sheet?: string): string | null {
  if (isBlankCell(cell)) return null;
  const date = dayOfCell(cell, order);
  if (date !== null) return date;
  throw new UserError('table-date', {
    row,
    sheet,
    cell: cell.slice(0, 40),
    isAmbiguous: orderOfDate(cell) === 'either',
  });
}
