import { basename } from 'node:path';
import { type DateOrder, orderOfDate } from '../../../articles/articleDate.ts';
import { readBytes } from '../../../articles/bytes.ts';
import { LIMITS } from '../../../articles/limits.ts';
import { articleFromParts } from '../../../articles/parts.ts';
import { articleDateOfCell, dayOfCell, orderOfColumn } from '../../../articles/tables/dateColumn.ts';
import type { Sheet, TableRow } from '../../../articles/tables/sheet.ts';
import { bestHeader, checkRowWidth } from '../../../articles/tables/header.ts';
import { rowsUnderHeader } from '../../../articles/tables/mergedCells.ts';
import { sheetsOf } from '../../../articles/tables/readSheets.ts';
import { ANCHOR_SLOT, type Slot } from '../../../extraction/templates/slots.ts';
import type { LabelPlace } from '../../../messages/labels.ts';
import { WORKSHEET_NAME } from '../../export/column.ts';
import { unguardedText } from '../../export/csvText.ts';
import { DIGEST_SHEETS, isDigest, STATUS_WORDS, TAX_WORDS } from '../../export/headers.ts';
import { type ArticleReference, invalidLabels, type LabelEntry } from '../labelled.ts';
import { namesOfSlot } from '../slotNames.ts';
import type { FilledCell } from './locate.ts';
import { parseRowRecord, type RowRecord, withLineEnds } from './rowRecord.ts';
import { type FilledRow, templatesOfRows } from './rowTemplates.ts';
import { knownColumnNames, sheetColumns, type SheetColumns } from './sheetColumns.ts';

/** The order of day and month in each column. */
type DateOrders = (DateOrder | undefined)[];

const BOTH_ORDERS: DateOrder[] = ['day-first', 'month-first'];

function cellAt({ cells }: TableRow, column = -1): string {
  return cells[column]?.trim() ?? '';
}

/** A CSV export keeps its apostrophes when Excel saves it as a workbook. A workbook of ours never had them. */
function unguarded(sheet: Sheet): Sheet {
  if (sheet.name === WORKSHEET_NAME) return sheet;
  return { ...sheet, rows: sheet.rows.map((row) => ({ ...row, cells: row.cells.map(unguardedText) })) };
}

function filledCells(row: TableRow, columns: SheetColumns, orders: DateOrders): FilledCell[] {
  return columns.slots.flatMap(({ slot, wording, details }): FilledCell[] => {
    const text = cellAt(row, wording);
    if (text === '') return [];
    const order = orders[wording];
    const isOpen = slot.kind === 'date' && orderOfDate(text) === 'either';
    const days = isOpen ? (order ? [order] : BOTH_ORDERS).flatMap((each) => dayOfCell(text, each) ?? []) : undefined;
    const from = details.from === undefined ? null : dayOfCell(cellAt(row, details.from), orders[details.from]);
    const tax = (['included', 'excluded'] as const).find((each) => TAX_WORDS[each].includes(cellAt(row, details.tax)));
    return [{ slot, text, days, from: from ?? undefined, tax }];
  });
}

function referenceOf(row: TableRow, columns: SheetColumns, orders: DateOrders, record?: RowRecord): ArticleReference {
  const [file, title, body] = [columns.file, columns.title, columns.body].map(
    (column) => cellAt(row, column) || undefined,
  );
  // In what Hatsubai wrote, a blank date says that the article has none.
  const isWritten = columns.date >= 0 && (columns.isExport || record !== undefined);
  const day = isWritten || body ? articleDateOfCell(cellAt(row, columns.date), row.number, orders[columns.date]) : null;
  const written = body && row.cells[columns.body];
  return {
    file,
    row: Number(cellAt(row, columns.row).normalize('NFKC').replaceAll(',', '')) || undefined,
    title,
    text:
      written && (record ? withLineEnds(written, record.lineEnds) : articleFromParts({ body: written, title }).text),
    date: isWritten ? day : (day ?? undefined),
  };
}

function entriesOfSheet(sheet: Sheet, knownSlots: readonly Slot[], place: LabelPlace): LabelEntry[] | null {
  const slotNames = new Set(knownSlots.flatMap(namesOfSlot));
  const productNames = knownSlots.filter(({ id }) => id === ANCHOR_SLOT).flatMap(namesOfSlot);
  const header = bestHeader(sheet.rows, (names) =>
    names.some((name) => productNames.includes(name)) ? names.filter((name) => slotNames.has(name)).length : 0,
  );
  if (header < 0) return null;
  const typedRows = sheet.rows.slice(header + 1);
  const columns = sheetColumns(sheet.rows[header], typedRows, knownSlots, place);
  const wordingColumns = columns.slots.map(({ wording }) => wording);
  const rows = rowsUnderHeader(sheet, header, wordingColumns);
  const slots = columns.slots.map(({ slot }) => slot);
  const orders = sheet.rows[header].cells.map((_, column) => orderOfColumn(rows.map((row) => cellAt(row, column))));
  const entries = new Map<string, LabelEntry & { rows: FilledRow[] }>();
  const keysByName = new Map<string, string>();
  let key = '';
  for (const [at, row] of rows.entries()) {
    checkRowWidth(row, sheet.rows[header], sheet);
    const record = parseRowRecord(cellAt(row, columns.record));
    const reference = referenceOf(row, columns, orders, record);
    const { file, title, text } = reference;
    // Several articles may have come from one file, and an export names each by its headline and date too.
    const name = JSON.stringify([file, reference.row, (columns.isExport || !file) && title, !record && text]);
    // Under a merged or blank article cell, a row is another product of the article above.
    const namesArticle = [columns.file, columns.title, columns.body].some((column) => cellAt(typedRows[at], column));
    if (namesArticle) key = record ? `${record.article} ${name}` : (keysByName.get(name) ?? name);
    // A row of units or notes may stand under the header.
    else if (key === '' && !filledCells(row, columns, orders).some(({ slot }) => slot.id === ANCHOR_SLOT)) continue;
    keysByName.set(name, key);
    const filled: FilledRow[] = entries.get(key)?.rows ?? [];
    if (filled.length === 0) {
      entries.set(key, {
        ...reference,
        place: { ...place, row: row.number },
        slots,
        rows: filled,
        templatesIn: (found, report) => templatesOfRows(filled, found, columns.isExport, report),
      });
    }
    entries.get(key)!.text ??= text;
    filled.push({
      number: row.number,
      cells: filledCells(row, columns, orders),
      isReviewed:
        (columns.isExport || columns.record >= 0) && STATUS_WORDS.reviewed.includes(cellAt(row, columns.status)),
      title,
      recorded: record?.template,
    });
  }
  return [...entries.values()];
}

/** A table with a row for each filled template and no offsets. A row with no values is an article with no release. */
export async function sheetEntries(path: string, slots: readonly Slot[]): Promise<LabelEntry[]> {
  const file = basename(path);
  const all = await sheetsOf(path, readBytes(path, LIMITS.labelBytes), knownColumnNames(slots));
  // A digest's other sheets show the rows of its detail again.
  const sheets = isDigest(all.map(({ name }) => name))
    ? all.filter(({ name }) => DIGEST_SHEETS.detail.includes(name))
    : all.map(unguarded);
  const found = sheets.map((sheet) => entriesOfSheet(sheet, slots, { file, sheet: sheet.name || undefined }));
  if (found.every((entries) => entries === null)) throw invalidLabels({ file }, 'no-product-column');
  return found.flatMap((entries) => entries ?? []);
}
