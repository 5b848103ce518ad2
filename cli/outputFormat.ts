// A file must hold what its name promises, or Excel will not open it and an import will not know it.
import { extname } from 'node:path';
import { EXPORT_FORMATS, type ExportFormat, type LabelFormat } from '../core/exchange/formats.ts';
import { wrongCall } from './terminal.ts';

const UNWRITTEN_TABLES = ['xls', 'tsv', 'ods'];

function extensionOf(out = ''): string {
  return extname(out).slice(1).toLowerCase();
}

/** The format that was asked for, else the one that the file's name promises. */
export function exportFormatFor(
  { format, out }: { format?: ExportFormat; out?: string },
  otherwise: ExportFormat,
): ExportFormat {
  const extension = extensionOf(out);
  const promised = EXPORT_FORMATS.find((each) => each === extension);
  if (format && promised && format !== promised) throw wrongCall(`${out} would hold ${format}. Name it .${format}.`);
  if (!format && UNWRITTEN_TABLES.includes(extension))
    throw wrongCall(`Name the output .xlsx, .csv or .jsonl, not .${extension}.`);
  return format ?? promised ?? otherwise;
}

/** The format that was asked for, else a sheet if the file is named as a table, else JSON lines. */
export function labelFormatFor({ to, out }: { to?: LabelFormat; out: string }): LabelFormat {
  const extension = extensionOf(out);
  const isSheetName = extension === 'xlsx' || extension === 'csv';
  const format = to ?? (isSheetName || UNWRITTEN_TABLES.includes(extension) ? 'sheet' : 'jsonl');
  if (format === 'sheet' && !isSheetName) throw wrongCall('Name a sheet of labels .xlsx or .csv.');
  if (format !== 'sheet' && isSheetName) throw wrongCall(`${out} would hold ${format}. Rename it, or give --to sheet.`);
  return format;
}
