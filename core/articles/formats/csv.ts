import Papa from 'papaparse';
import { UserError } from '../../errors.ts';
import { checkTableSize, LIMITS } from '../limits.ts';
import { foldHeader } from '../tables/header.ts';
import type { Sheet, TableRow } from '../tables/sheet.ts';

const SEPARATORS = [',', '\t', ';', '|'];

/** Papa Parse's own guess goes by the average row, which titles above the header and commas in articles mislead. */
function separatorOf(text: string, knownNames: ReadonlySet<string>): string {
  const head = text.slice(0, 500_000);
  const merits = SEPARATORS.map((delimiter) => {
    const rows = Papa.parse<string[]>(head, { delimiter, preview: 50, skipEmptyLines: 'greedy' }).data;
    const known = rows.map((cells) => cells.filter((cell) => knownNames.has(foldHeader(cell))).length);
    const widths = rows.map((cells) => cells.length).filter((width) => width > 1);
    const agreeing = widths.map((width) => widths.filter((other) => other === width).length);
    return 1000 * Math.max(0, ...known) + Math.max(0, ...agreeing);
  });
  return SEPARATORS[merits.indexOf(Math.max(...merits))];
}

function countOf(text: string, character: string): number {
  let count = 0;
  let at = text.indexOf(character);
  for (; at >= 0 && count <= LIMITS.tableCells; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** Tab-separated files are often written with no quoting, so there a stray quotation mark is only text. */
function splitRows(text: string, delimiter: string, quoted: boolean): TableRow[] {
  // Checked first, since one row of a million separators is built whole before it can be counted.
  checkTableSize({ cells: countOf(text, delimiter) + countOf(text, '\n') });
  const rows: TableRow[] = [];
  let number = 0;
  let brokenRow: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    quoteChar: quoted ? '"' : '\0',
    fastMode: false,
    step({ data, errors }, parser) {
      number++;
      if (errors.length > 0) {
        brokenRow = number;
        parser.abort();
      } else if (data.some((cell) => /\S/.test(cell))) {
        rows.push({ number, cells: data });
        checkTableSize({ rows: rows.length, columns: data.length });
      }
    },
  });
  if (brokenRow === undefined) return rows;
  if (delimiter === '\t' && quoted) return splitRows(text, delimiter, false);
  throw new UserError('table-damaged', { row: brokenRow });
}

export function delimitedSheet(source: string, knownNames: ReadonlySet<string>): Sheet {
  const lines = source.replace(/\r\n?/g, '\n');
  const [hint = '', hinted] = /^"?sep=(.)"?\n/i.exec(lines) ?? [];
  const text = lines.slice(hint.length);
  return { name: '', rows: splitRows(text, hinted ?? separatorOf(text, knownNames), true) };
}
