import { countRows } from '../countRows.ts';
import { replaceFile } from '../replaceFile.ts';
import type { Rows } from './column.ts';
import { type ColumnOptions, templateColumns, type TemplateRow } from './templateColumns.ts';
import { tableChunks } from './writeTable.ts';
import type { ExportFormat } from '../formats.ts';
import { inChunks } from '../chunks.ts';

export type { TemplateRow } from './templateColumns.ts';

export interface ExportOptions extends ColumnOptions {
  format: ExportFormat;
}

async function* jsonLines(rows: Rows<TemplateRow>): AsyncGenerator<string> {
  for await (const { file, row, title, date, status, extra, template } of rows) {
    yield `${JSON.stringify({ file, row, title, date, status, ...extra, template })}\n`;
  }
}

/** The file's content, piece by piece, as for standard output. */
export async function* templateChunks(
  rows: Rows<TemplateRow>,
  options: ExportOptions,
): AsyncGenerator<string | Uint8Array> {
  if (options.format === 'jsonl') yield* inChunks(jsonLines(rows));
  else yield* tableChunks(options.format, rows, templateColumns(options));
}

/** Returns the number of rows. To cancel, throw from `rows`: an old file at `path` is then left as it was. */
export function exportTemplates(path: string, rows: Rows<TemplateRow>, options: ExportOptions): Promise<number> {
  return countRows(rows, (counted) => replaceFile(path, templateChunks(counted, options)));
}
