import { buffer } from 'node:stream/consumers';
import { formatOf } from '../../../articles/formats/extensions.ts';
import { LIMITS } from '../../../articles/limits.ts';
import { sheetsOf } from '../../../articles/tables/readSheets.ts';
import { UserError, failedWith } from '../../../errors.ts';
import { RELEASE_SLOTS } from '../../../extraction/templates/slots.ts';
import { inLanguage, type Language } from '../../../messages/message.ts';
import { type Column, EXCEL_CELL_CHARACTERS } from '../../export/column.ts';
import { ARTICLE_HEADERS, RECORD_HEADER } from '../../export/headers.ts';
import { articleColumns, type TemplateRow, wordingColumn } from '../../export/templateColumns.ts';
import { tableChunks } from '../../export/writeTable.ts';
import { replaceFile } from '../../replaceFile.ts';
import type { LabelledArticle } from '../labelled.ts';
import { recordOf } from '../labelSchema.ts';
import { withDeclared } from '../slotNames.ts';
import { knownColumnNames } from './sheetColumns.ts';
import { lineEndsOf, type RowRecord, withLineEnds } from './rowRecord.ts';

interface LabelRow extends TemplateRow {
  body?: string;
  record: RowRecord;
}

/** An article with no release gets a row with no values. A text too long for a cell is left out, never cut. */
function rowsOf(labelled: LabelledArticle, number: number): LabelRow[] {
  const { file, row, article, slots } = labelled;
  const { title, date, text } = article;
  const { templates } = recordOf(labelled);
  return (templates.length > 0 ? templates : [{}]).map((template, index) => {
    const hasBody = index === 0 && text.length < EXCEL_CELL_CHARACTERS;
    const record = { article: number, template, slots, lineEnds: hasBody ? lineEndsOf(text) : undefined };
    return { file, row, title, date, status: 'reviewed', template, body: hasBody ? withLineEnds(text) : '', record };
  });
}

/** A workbook, unless `path` is named as CSV. */
export async function writeSheet(
  path: string,
  articles: AsyncIterable<LabelledArticle>,
  language: Language,
): Promise<void> {
  const rows: LabelRow[] = [];
  let slots = RELEASE_SLOTS;
  let number = 0;
  for await (const labelled of articles) {
    rows.push(...rowsOf(labelled, ++number));
    slots = withDeclared(slots, labelled.slots);
  }
  const columns: Column<LabelRow>[] = [
    ...slots.map((slot) => wordingColumn(slot, language)),
    ...articleColumns(language),
    { header: inLanguage(ARTICLE_HEADERS.body, language), type: 'text', width: 50, cell: ({ body }) => body },
    {
      header: inLanguage(RECORD_HEADER, language),
      type: 'text',
      width: 28,
      cell: ({ record }) => JSON.stringify(record),
    },
  ];
  const format = formatOf(path) === 'csv' ? 'csv' : 'xlsx';
  const bytes = await buffer(tableChunks(format, rows, columns));
  if (bytes.length > LIMITS.labelBytes) throw new UserError('labels-too-large');
  // The reader also limits rows, cells and unpacked size, so it is asked before the file is written.
  await sheetsOf(`labels.${format}`, bytes, knownColumnNames(slots)).catch((error: unknown) => {
    throw failedWith(error, 'file-too-large') ? new UserError('labels-too-large') : error;
  });
  await replaceFile(path, bytes);
}
