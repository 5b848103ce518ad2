import { posix } from 'node:path';
import { damagedFile } from '../bytes.ts';
import { dateOfSerial } from '../tables/dateColumn.ts';
import { checkArticleLength, checkTableSize, LIMITS } from '../limits.ts';
import { type OfficeFile, readOfficeFile, type XmlAttributes, type XmlVisitor } from './office.ts';
import type { MergedCell, Sheet, TableRow } from '../tables/sheet.ts';

const FORMAT = { name: 'xlsx', unpackedBytes: LIMITS.unpackedXlsxBytes } as const;
const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel's built-in date formats, with those of its Japanese edition. */
const BUILT_IN_DAY_FORMATS = new Set([14, 15, 16, 22, 27, 28, 29, 30, 31, 35, 36, 50, 51, 53, 54, 56, 57, 58]);
const BUILT_IN_MONTH_FORMATS = new Set([17, 34, 52, 55]);

/** How much of a date a cell shows. 2024年3月 is stored as 1 March, but states no day. */
type ShownPrecision = 'day' | 'month' | undefined;

interface Workbook {
  strings: string[];
  shownByStyle: ShownPrecision[];
  serialOffset: number;
  size: { rows: number; cells: number };
}

function unescapeCell(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

function shownBy(id: number, code: string | undefined): ShownPrecision {
  if (code === undefined)
    return BUILT_IN_DAY_FORMATS.has(id) ? 'day' : BUILT_IN_MONTH_FORMATS.has(id) ? 'month' : undefined;
  const symbols = code.replace(/"[^"]*"|\[[^[\]]*\]|\\.|General/gi, '');
  return /d/i.test(symbols) ? 'day' : /[yg]/i.test(symbols) ? 'month' : undefined;
}

async function readStyles(file: OfficeFile): Promise<ShownPrecision[]> {
  const codes = new Map<number, string | undefined>();
  const shown: ShownPrecision[] = [];
  let inCellStyles = false;
  await file.visit('xl/styles.xml', {
    open(name, { numFmtId, formatCode }) {
      if (name === 'numFmt') codes.set(Number(numFmtId), formatCode);
      else if (name === 'xf' && inCellStyles) shown.push(shownBy(Number(numFmtId), codes.get(Number(numFmtId))));
      inCellStyles ||= name === 'cellXfs';
      checkTableSize({ cells: shown.length });
    },
    close: (name) => void (inCellStyles &&= name !== 'cellXfs'),
  });
  return shown;
}

/** Calls `onValue` with the text of each `element`, less the reading that Excel keeps for typed kanji. */
function visitValues(
  file: OfficeFile,
  part: string,
  element: string,
  onValue: (value: string, attributes: XmlAttributes) => void,
  onOther?: XmlVisitor['open'],
): Promise<void> {
  let value = '';
  let own: XmlAttributes = {};
  let inReading = false;
  return file.visit(part, {
    open(name, attributes) {
      if (name === element) [value, own] = ['', attributes];
      else if (name === 'rPh') inReading = true;
      else onOther?.(name, attributes);
    },
    text(text, parent) {
      if (!inReading && (parent === 't' || parent === 'v')) value += text;
      checkArticleLength(value.length);
    },
    close(name) {
      if (name === element) onValue(unescapeCell(value), own);
      else if (name === 'rPh') inReading = false;
    },
  });
}

function columnOf(reference: string): number {
  let column = 0;
  for (const letter of reference.split(/\d/, 1)[0]) column = column * 26 + letter.charCodeAt(0) - 64;
  return column - 1;
}

async function readSheet(file: OfficeFile, part: string, book: Workbook): Promise<Omit<Sheet, 'name'>> {
  const rows: TableRow[] = [];
  const merged: MergedCell[] = [];
  let row: TableRow = { number: 0, cells: [] };
  let column = -1;
  const onCell = (value: string, { r, t = 'n', s }: XmlAttributes): void => {
    column = r === undefined ? column + 1 : columnOf(r);
    const shown = t === 'n' && value !== '' ? book.shownByStyle[Number(s ?? 0)] : undefined;
    const date = shown && dateOfSerial(Number(value) + book.serialOffset);
    const text =
      t === 's' ? (book.strings[parseInt(value)] ?? '') : date ? date.slice(0, shown === 'day' ? 10 : 7) : value;
    if (text.trim() === '') return;
    if (row.cells.length === 0) {
      rows.push(row);
      book.size.rows++;
    }
    book.size.cells += Math.max(1, column + 1 - row.cells.length);
    checkTableSize({ rows: book.size.rows, columns: column + 1, cells: book.size.cells });
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
  };
  await visitValues(file, part, 'c', onCell, (element, { r, ref = '' }) => {
    if (element === 'row') {
      row = { number: r === undefined ? row.number + 1 : Number(r), cells: [] };
      column = -1;
    } else if (element === 'mergeCell') {
      const [top, bottom] = (ref.match(/\d+/g) ?? []).map(Number);
      if (top < bottom) merged.push({ column: columnOf(ref), top, bottom });
      checkTableSize({ cells: merged.length });
    }
  });
  return { rows, merged };
}

/** The visible sheets. A date cell reads as YYYY-MM-DD, or YYYY-MM if it shows no day; a formula as its last result. */
export function xlsxSheets(bytes: Buffer): Promise<Sheet[]> {
  return readOfficeFile(bytes, FORMAT, async (file) => {
    const book: Workbook = {
      strings: [],
      shownByStyle: await readStyles(file),
      serialOffset: 0,
      size: { rows: 0, cells: 0 },
    };
    const partsById = new Map<string | undefined, string>();
    await file.visit('xl/_rels/workbook.xml.rels', {
      open(_, { Id, Target }) {
        if (Target) partsById.set(Id, posix.resolve('/xl', Target).slice(1));
      },
    });
    const namesByPart = new Map<string, string>();
    await file.visit('xl/workbook.xml', {
      open(element, { name = '', state = 'visible', date1904, 'r:id': id }) {
        if (date1904 === '1' || date1904 === 'true') book.serialOffset = DAYS_FROM_1900_TO_1904;
        if (element === 'sheet' && state === 'visible') namesByPart.set(partsById.get(id) ?? '', name);
      },
    });
    if (namesByPart.size === 0) throw damagedFile(FORMAT.name);
    await visitValues(file, 'xl/sharedStrings.xml', 'si', (value) =>
      checkTableSize({ cells: book.strings.push(value) }),
    );
    const sheets: Sheet[] = [];
    for (const [part, name] of namesByPart) sheets.push({ name, ...(await readSheet(file, part, book)) });
    return sheets;
  });
}

export function xlsxSheetNames(bytes: Buffer): Promise<string[]> {
  return readOfficeFile(bytes, FORMAT, async (file) => {
    const names: string[] = [];
    await file.visit('xl/workbook.xml', { open: (element, { name = '' }) => element === 'sheet' && names.push(name) });
    return names;
  });
}
