import { textOfBytes } from '../bytes.ts';
import { delimitedSheet } from '../formats/csv.ts';
import { formatOf } from '../formats/extensions.ts';
import type { Sheet } from './sheet.ts';

/** The sheets of a .csv, .tsv or .xlsx file. `knownNames` are folded column names, which show the separator. */
export async function sheetsOf(name: string, bytes: Buffer, knownNames: ReadonlySet<string>): Promise<Sheet[]> {
  if (formatOf(name) !== 'xlsx') return [delimitedSheet(textOfBytes(bytes), knownNames)];
  return (await import('../formats/xlsx.ts')).xlsxSheets(bytes);
}
