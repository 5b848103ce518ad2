import {
  ARTICLE_COLUMN_NAMES,
  BODY_NAMES,
  columnsNamed,
  DATE_NAMES,
  TITLE_NAMES,
} from '../../../articles/tables/columns.ts';
import type { TableRow } from '../../../articles/tables/sheet.ts';
import { foldHeader } from '../../../articles/tables/header.ts';
import { isAddedSlot, RELEASE_SLOTS, type Slot, slotName } from '../../../extraction/templates/slots.ts';
import type { LabelPlace } from '../../../messages/labels.ts';
import { ARTICLE_HEADERS, type Detail, DETAIL_HEADERS, RECORD_HEADER, RELEASE_HEADERS } from '../../export/headers.ts';
import { invalidLabels } from '../labelled.ts';
import { namesOfSlot, slotNamed, withDeclared } from '../slotNames.ts';
import { parseRowRecord } from './rowRecord.ts';

/** Each number is an index into a row's cells, or -1. */
export interface SheetColumns {
  slots: { slot: Slot; wording: number; details: Partial<Record<Detail, number>> }[];
  /** Whether it has the detail columns of an export of releases. */
  isExport: boolean;
  file: number;
  row: number;
  title: number;
  date: number;
  status: number;
  body: number;
  record: number;
}

const FILE_NAMES = [
  ['ファイル', 'ファイル名', '記事ファイル', 'パス', 'file', 'filename', 'filepath', 'path'],
  ['記事id', '記事番号', '記事', 'articleid', 'article'],
];
/** Version 0.1.0 wrote the last. Without their brackets, these would pass for the company. */
const UNIFIED_COMPANY = [...RELEASE_HEADERS.company_name, '会社（名寄せ）'].map((name) => name.normalize('NFKC'));
const LANGUAGES = ['ja', 'en'] as const;

export function knownColumnNames(slots: readonly Slot[]): Set<string> {
  return new Set([...slots.flatMap(namesOfSlot), ...ARTICLE_COLUMN_NAMES, ...FILE_NAMES.flat()]);
}

/** The detail columns that stand directly after a column. */
function detailsAfter(headers: string[], wording: number): Partial<Record<Detail, number>> {
  const details: Partial<Record<Detail, number>> = {};
  for (let column = wording + 1; column < headers.length; column++) {
    const [detail] =
      Object.entries(DETAIL_HEADERS).find(([, words]) =>
        words.some((word) => ['_', ' '].some((separator) => headers[column] === headers[wording] + separator + word)),
      ) ?? [];
    if (!detail) break;
    details[detail as Detail] = column;
  }
  return details;
}

/** An export has its added slots after the last built-in one. Their details tell a date or a price from a text. */
function addedSlotsOfExport(headers: string[]): Slot[] {
  const last = RELEASE_SLOTS[RELEASE_SLOTS.length - 1];
  const start = headers.findIndex((header) => slotNamed(header, [last]));
  const { note } = detailsAfter(headers, start);
  const unified = headers.findLastIndex((header) => UNIFIED_COMPANY.includes(header.normalize('NFKC')));
  const end = unified >= 0 ? unified : headers.findLastIndex((header) => ARTICLE_HEADERS.title.includes(header));
  const slots: Slot[] = [];
  for (let column = (note ?? end) + 1; column < end; column++) {
    const [id, details] = [headers[column], detailsAfter(headers, column)];
    if (id !== '' && !(id in {})) slots.push({ id, kind: details.from ? 'date' : details.amount ? 'price' : 'text' });
    column += Object.keys(details).length;
  }
  return slots;
}

/** A column with a slot's very name goes first, since an added slot may be named like a built-in one or like 見出し. */
function slotColumns(headers: string[], slots: Slot[], place: LabelPlace): SheetColumns['slots'] {
  const found: SheetColumns['slots'] = [];
  const taken = new Set<number>();
  const take = (slot: Slot, wording: number): void => {
    const details = detailsAfter(headers, wording);
    found.push({ slot, wording, details });
    for (const column of [wording, ...Object.values(details)]) taken.add(column);
  };
  for (const slot of slots) {
    const names = LANGUAGES.map((language) => slotName(slot.id, language));
    const column = headers.findIndex((header, index) => !taken.has(index) && names.includes(header));
    if (column >= 0) take(slot, column);
  }
  const exportHeaders = [...Object.values(ARTICLE_HEADERS), ...Object.values(RELEASE_HEADERS)].flat();
  for (const [column, header] of headers.entries()) {
    if (taken.has(column) || UNIFIED_COMPANY.includes(header.normalize('NFKC'))) continue;
    const slot = slotNamed(header, slots);
    if (!slot || (isAddedSlot(slot) && exportHeaders.includes(header))) continue;
    if (found.some((each) => each.slot === slot)) throw invalidLabels(place, 'repeated-column', header);
    take(slot, column);
  }
  return found.sort((a, b) => a.wording - b.wording);
}

export function sheetColumns(
  header: TableRow,
  rows: TableRow[],
  knownSlots: readonly Slot[],
  place: LabelPlace,
): SheetColumns {
  const headers = header.cells.map((cell) => cell.trim());
  const record = headers.findIndex((name) => RECORD_HEADER.map(foldHeader).includes(foldHeader(name)));
  const declared =
    record < 0
      ? addedSlotsOfExport(headers)
      : rows.flatMap(({ cells }) => (cells[record]?.includes('"slots"') && parseRowRecord(cells[record])?.slots) || []);
  const slots = slotColumns(headers, withDeclared(knownSlots, declared), place);
  const free = headers.map((name, column) => (slots.some(({ wording }) => wording === column) ? '' : foldHeader(name)));
  const [fileOrBody, row, title, date, status, body] = [
    FILE_NAMES,
    [ARTICLE_HEADERS.row.map(foldHeader)],
    TITLE_NAMES,
    DATE_NAMES,
    [ARTICLE_HEADERS.status.map(foldHeader)],
    BODY_NAMES,
  ].map((tiers) => columnsNamed(free, tiers)[0] ?? -1);
  // A column called 記事 may hold either the article or the name of its file.
  const holdsText = fileOrBody === body && rows.some(({ cells }) => cells[body]?.includes('。'));
  const [file, text] = fileOrBody !== body ? [fileOrBody, body] : holdsText ? [-1, body] : [fileOrBody, -1];
  if (file < 0 && title < 0 && text < 0) throw invalidLabels(place, 'no-article-column');
  const isExport = slots.some(({ details }) => (details.precision ?? details.currency) !== undefined);
  return { slots, isExport, file, row, title, date, status, body: text, record };
}
