import { UserError } from '../../errors.ts';
import { textOfBytes } from '../bytes.ts';
import { ARTICLE_COLUMN_NAMES, type ArticleColumns, BodyColumnError, findArticleColumns } from './columns.ts';
import { articleDateOfCell, orderOfColumn } from './dateColumn.ts';
import { withoutControls } from '../encoding.ts';
import { formatOf } from '../formats/extensions.ts';
import { jsonLines } from '../formats/jsonLines.ts';
import { checkTableSize, LIMITS } from '../limits.ts';
import { articleFromParts } from '../parts.ts';
import { type ReadArticle, type ReadOptions, refuse } from '../readOptions.ts';
import type { Sheet, TableRow } from './sheet.ts';
import { checkRowWidth, foldHeader } from './header.ts';
import { rowsUnderHeader } from './mergedCells.ts';
import { sheetsOf } from './readSheets.ts';

/** Row 57 of a workbook's second sheet is numbered 10,000,057, since a sheet has at most 1,048,576. */
const ROWS_PER_SHEET = 10_000_000;

/** Records as a table whose first row holds their keys. */
function jsonSheet(text: string, options: ReadOptions): Sheet {
  const columns = new Map<string, number>();
  const rows: TableRow[] = [];
  const brokenLines: number[] = [];
  let cellCount = 0;
  for (const { line, record } of jsonLines(text)) {
    if (!record) {
      brokenLines.push(line);
      continue;
    }
    const cells: string[] = [];
    for (const [key, value] of Object.entries(record)) {
      const isParagraphs = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string');
      if (!isParagraphs && typeof value === 'object') continue;
      if (!columns.has(key)) columns.set(key, columns.size);
      cells[columns.get(key) ?? 0] = isParagraphs ? value.join('\n') : String(value);
    }
    cellCount += cells.length;
    checkTableSize({ columns: columns.size, cells: cellCount });
    rows.push({ number: line, cells: Array.from(cells, (cell) => cell ?? '') });
  }
  for (const line of brokenLines) {
    const refusal = new UserError('table-line-not-json', { line });
    if (rows.length === 0) throw refusal;
    refuse({ row: line }, refusal, options);
  }
  return { name: '', rows: [{ number: 0, cells: [...columns.keys()] }, ...rows] };
}

function sheetArticles(
  sheet: Sheet,
  columns: ArticleColumns,
  firstRow: number,
  name: string,
  options: ReadOptions,
): ReadArticle[] {
  const header = sheet.rows[columns.header] as TableRow | undefined;
  // Tables that were joined end to end repeat their header.
  const rows = rowsUnderHeader(sheet, columns.header, [columns.body]).filter(
    ({ cells }) => cells[columns.body] !== header?.cells[columns.body],
  );
  const order = orderOfColumn(rows.map(({ cells }) => cells[columns.date] ?? ''));
  // The date in the name of a table of many articles is usually the day it was exported.
  const fileName = rows.length === 1 ? name : undefined;
  const articles: ReadArticle[] = [];
  for (const row of rows) {
    const [body, title, dateCell, outlet, url] = [
      columns.body,
      columns.title,
      columns.date,
      columns.outlet,
      columns.url,
    ].map((column) => withoutControls(row.cells[column] ?? ''));
    const place = { row: row.number, sheet: sheet.name };
    try {
      checkRowWidth(row, header ?? sheet.rows[0], sheet);
      if (!/\S/.test(body)) {
        // A lone first cell is a total or a note under the table.
        if (row.cells.length > 0 && row.cells.slice(1).every((cell) => !/\S/.test(cell))) continue;
        if (!/\S/.test(title)) throw new UserError('table-row-empty', place);
      }
      const limit = LIMITS.articleCharacters;
      if (title.length + body.length > limit) throw new UserError('table-row-too-long', { ...place, limit });
      const date = articleDateOfCell(dateCell, row.number, order, sheet.name);
      articles.push({
        article: articleFromParts({ body, title, date, outlet, url }, fileName),
        row: firstRow + row.number,
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refuse({ row: firstRow + row.number }, error, options);
    }
  }
  return articles;
}

export async function tableArticles(name: string, bytes: Buffer, options: ReadOptions): Promise<ReadArticle[]> {
  const isJson = formatOf(name) === 'jsonl';
  const knownNames = new Set(ARTICLE_COLUMN_NAMES);
  if (options.bodyColumn) knownNames.add(foldHeader(options.bodyColumn));
  const sheets = isJson ? [jsonSheet(textOfBytes(bytes), options)] : await sheetsOf(name, bytes, knownNames);
  const found: ReadArticle[][] = [];
  let refusal: UserError | undefined;
  for (const [index, sheet] of sheets.entries()) {
    if (sheet.rows.length === 0) continue;
    let columns: ArticleColumns;
    try {
      columns = findArticleColumns(sheet.rows, options.bodyColumn, isJson ? 0 : undefined);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // A cover or summary sheet has no body column, and is passed over. One with two is the user's to decide.
      if (error instanceof BodyColumnError && error.isAmbiguous) throw error;
      refusal ??= error;
      continue;
    }
    if (sheet.rows.length > columns.header + 1)
      found.push(sheetArticles(sheet, columns, index * ROWS_PER_SHEET, name, options));
  }
  if (found.length === 0) throw refusal ?? new UserError('table-empty');
  return found.flat();
}
