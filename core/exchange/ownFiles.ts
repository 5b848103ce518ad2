// What Hatsubai writes is often saved beside the articles, and must not come back as articles.
import { existsSync } from 'node:fs';
import { readBytes, readHead } from '../articles/bytes.ts';
import { decodeText } from '../articles/encoding.ts';
import { type FileFormat, formatOf } from '../articles/formats/extensions.ts';
import { jsonLines } from '../articles/formats/jsonLines.ts';
import { LIMITS } from '../articles/limits.ts';
import type { FoundFile } from '../articles/walk.ts';
import { WORKSHEET_NAME } from './export/column.ts';
import { detailHeader, isDigest, PAGE_TITLE_PREFIX, RECORD_HEADER } from './export/headers.ts';
import { BRAT_SOURCE_SUFFIX } from './formats.ts';

const HEAD_BYTES = 4096;
/** A PDF has its title as it is or, if that is not all ASCII, in UTF-16 as hexadecimal. */
const PDF_TITLES = [
  `/Title (${PAGE_TITLE_PREFIX}`,
  `/Title <FEFF${Buffer.from(PAGE_TITLE_PREFIX, 'utf16le').swap16().toString('hex').toUpperCase()}`,
];

function headHolds(path: string, marks: readonly string[]): boolean {
  const head = readHead(path, HEAD_BYTES);
  return marks.some((mark) => head.includes(mark));
}

function isOwnJsonLines(path: string): boolean {
  const [{ record }] = jsonLines(readHead(path, LIMITS.pageBytes).toString());
  const has = (...keys: string[]): boolean => keys.every((key) => record !== null && key in record);
  return has('hatsubai') || (has('file', 'title', 'date') && (has('templates') || has('template')));
}

/** Excel may have saved it again, in another encoding. */
function isOwnCsv(path: string): boolean {
  const [header] = decodeText(readHead(path, HEAD_BYTES)).split('\n');
  const marks = [
    ...RECORD_HEADER,
    detailHeader('release_date', 'precision', 'ja'),
    detailHeader('release_date', 'precision', 'en'),
  ];
  return marks.some((mark) => header.includes(mark));
}

async function isOwnWorkbook(path: string): Promise<boolean> {
  const { xlsxSheetNames } = await import('../articles/formats/xlsx.ts');
  const names = await xlsxSheetNames(readBytes(path, LIMITS.labelBytes));
  return (names.length === 1 && names[0] === WORKSHEET_NAME) || isDigest(names);
}

const TESTS: Partial<Record<FileFormat, (path: string, name: string) => boolean | Promise<boolean>>> = {
  jsonl: isOwnJsonLines,
  csv: isOwnCsv,
  xlsx: isOwnWorkbook,
  html: (path) => headHolds(path, [`<title>${PAGE_TITLE_PREFIX}`]),
  pdf: (path) => headHolds(path, PDF_TITLES),
  // A brat folder that is itself opened is wanted for its texts.
  text: (path, name) => name.includes('/') && existsSync(path.replace(/\.\w+$/, BRAT_SOURCE_SUFFIX)),
};

/** Whether a file that was found below one of the paths is an export, a report or labels. A named file never is. */
export async function isOwnOutput({ path, name }: FoundFile, given: readonly string[]): Promise<boolean> {
  const format = formatOf(path);
  try {
    return !!format && !!(await TESTS[format]?.(path, name)) && !given.includes(path);
  } catch {
    // Reading the file names the cause.
    return false;
  }
}
