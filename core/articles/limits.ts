import { UserError } from '../errors.ts';

const MB = 1024 * 1024;

export const LIMITS = {
  /** A long newspaper feature has 10,000. This lets in any file of 1 MB. */
  articleCharacters: 1_100_000,
  textBytes: 2 * MB,
  pageBytes: 10 * MB,
  /** PDF, Word and Excel files, and tables of articles. */
  documentBytes: 50 * MB,
  /** What the text parts of a compressed document unpack to; pictures are not counted. */
  unpackedXlsxBytes: 200 * MB,
  unpackedDocxBytes: 32 * MB,
  unpackedPdfBytes: 64 * MB,
  archiveEntries: 10_000,
  pdfPages: 200,
  pageElements: 50_000,
  elementDepth: 256,
  folderDepth: 64,
  tableRows: 200_000,
  tableColumns: 1000,
  tableCells: 5_000_000,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

export function tooLarge(excess: string): UserError {
  return new UserError('file-too-large', `${excess} Split it into smaller files, or save only the article's text.`);
}

export function tooDeep(): UserError {
  return new UserError(
    'file-too-deep',
    `Its markup is nested more than ${LIMITS.elementDepth} deep. Save the article as plain text.`,
  );
}

export function checkArticleLength(characters: number): void {
  if (characters <= LIMITS.articleCharacters) return;
  throw tooLarge(`The article has more than ${LIMITS.articleCharacters.toLocaleString('en')} characters.`);
}

export function checkTableSize(rows: number, columns: number, cells: number): void {
  const past = (limit: number, unit: string): UserError =>
    tooLarge(`The table has more than ${limit.toLocaleString('en')} ${unit}.`);
  if (rows > LIMITS.tableRows) throw past(LIMITS.tableRows, 'rows');
  if (columns > LIMITS.tableColumns) throw past(LIMITS.tableColumns, 'columns');
  if (cells > LIMITS.tableCells) throw past(LIMITS.tableCells, 'cells');
}
