import { UserError } from '../errors.ts';
import type { LimitedQuantity } from '../messages/files.ts';

const MB = 1024 * 1024;

export const LIMITS = {
  /** A long newspaper feature has 10,000. This lets in any file of 1 MB. */
  articleCharacters: 1_100_000,
  textBytes: 2 * MB,
  pageBytes: 10 * MB,
  feedBytes: 20 * MB,
  /** A .zip or .mbox file, and all the entries and attachments that are unpacked from one file. */
  archiveBytes: 200 * MB,
  /** The entries, mails, attachments, items and pieces of one file. */
  enclosedParts: 100_000,
  /** Archives and attachments inside each other. */
  enclosureDepth: 4,
  /** PDF, Word and Excel files, mails, and tables of articles. */
  documentBytes: 50 * MB,
  /** A label file holds the text of every reviewed article. This is about the longest string that Node can make. */
  labelBytes: 500 * MB,
  /** What the text parts of a compressed document unpack to; pictures are not counted. */
  unpackedXlsxBytes: 200 * MB,
  unpackedDocxBytes: 32 * MB,
  unpackedPdfBytes: 64 * MB,
  /** The parts of a .docx or .xlsx file. */
  officeParts: 10_000,
  pdfPages: 200,
  pageElements: 50_000,
  elementDepth: 256,
  folderDepth: 64,
  tableRows: 200_000,
  tableColumns: 1000,
  tableCells: 5_000_000,
} as const;

export function tooLarge(measure: LimitedQuantity, limit: number): UserError {
  return new UserError('file-too-large', { measure, limit });
}

export function tooDeep(): UserError {
  return new UserError('file-too-deep', { limit: LIMITS.elementDepth });
}

export function checkArticleLength(characters: number): void {
  if (characters > LIMITS.articleCharacters) throw tooLarge('characters', LIMITS.articleCharacters);
}

export function checkTableSize({ rows = 0, columns = 0, cells = 0 }): void {
  if (rows > LIMITS.tableRows) throw tooLarge('rows', LIMITS.tableRows);
  if (columns > LIMITS.tableColumns) throw tooLarge('columns', LIMITS.tableColumns);
  if (cells > LIMITS.tableCells) throw tooLarge('cells', LIMITS.tableCells);
}
