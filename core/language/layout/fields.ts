import { BULLETS } from './bullets.ts';
import { matchesOf } from '../../matches.ts';
import { ATTRIBUTE, isAttribute, labelOf, type LabelledValue, type Label } from './labels.ts';
import { isFilled, CELL_SEPARATOR, ruledRow, type GridCell } from './grid.ts';
import type { Line } from './lines.ts';
import { isPaired, tableAt, type Table } from './tables.ts';

const LONGEST_SPEC_LINE = 600;
/** A first label further into the line than this is part of a sentence. */
const LATEST_FIRST_LABEL = 16;
const LONGEST_ROW_LABEL = 12;

const LABEL_START = '(?:^|(?<=\\s|\\S[/|]))';
/** A letter, a short aside, or the padding in 価　格. */
const LABEL_PIECE = '[^\\s:。、/|()「」]|\\([^()]{1,12}\\)|(?<=[一-鿿]) {1,6}(?=[一-鿿]\\s{0,6}:)';
/** Any colon but that of 10:30, 16:9 or an address. */
const COLON = '(?<!\\d|https?):|:(?![\\d/])';
const LEADER = '(?<=[名格日番])…+(?=[^\\s…])';
const COLON_LABEL = new RegExp(`${LABEL_START}((?:${LABEL_PIECE}){1,20}?)\\s{0,20}(?:${COLON}|${LEADER})\\s*`, 'g');
const BRACKET_LABEL = /[【<〈[]([^【】<>〈〉[\]。]{1,14})[】>〉\]]\s*:?\s*/g;
const SPACED_LABEL = new RegExp(`^[\\s${BULLETS}]{0,8}(${ATTRIBUTE})(?:\\s*[/|]\\s*|\\s+)`, 'g');

/** Labels inside brackets or after a sentence, as in （本社：東京）, are part of the prose. */
function labelledCells(line: string, pattern: RegExp): LabelledValue[] {
  // After 【品名】, a <colour> is part of the value.
  const labels = matchesOf(pattern, line).filter(
    (match, _, [first]) => pattern !== BRACKET_LABEL || match[0][0] === first[0][0],
  );
  if (labels.length === 0 || labels[0].index > LATEST_FIRST_LABEL || /[、。(「]/.test(line.slice(0, labels[0].index)))
    return [];
  return labels
    .map((match, index) => {
      const start = match.index + match[0].length;
      let end = labels[index + 1]?.index ?? line.length;
      while (end > start && ' \t/|、'.includes(line[end - 1])) end--;
      return { ...labelOf(match[1]), start, end, records: [] };
    })
    .filter((cell) => cell.label !== '' && cell.end > cell.start);
}

const under = ({ label, note }: Label, { start, end }: GridCell): LabelledValue => ({
  label,
  note,
  start,
  end,
  records: [],
});

/** A row outside any table of items: labels and values in turn, or one label for all the rest. */
function labelledRow(lines: readonly Line[], at: number): LabelledValue[] {
  const { text } = lines[at];
  const row = ruledRow(lines, at).filter(isFilled);
  if (row.length < 2) return [];
  if (isPaired(row)) return row.flatMap((cell, column) => (column % 2 === 1 ? [under(row[column - 1], cell)] : []));
  const [first, ...values] = row;
  const isShortWord =
    text.includes('\t') && /^[^\d。、]+$/.test(first.label) && first.label.length <= LONGEST_ROW_LABEL;
  const isLabel = (isAttribute(first.label) || isShortWord) && !text.slice(0, first.end - 1).includes(':');
  return isLabel ? values.filter((cell) => cell.text !== first.text).map((cell) => under(first, cell)) : [];
}

function cellsOfLine(lines: readonly Line[], at: number): LabelledValue[] {
  const { text } = lines[at];
  if (text.length > LONGEST_SPEC_LINE || isAttribute(text) || /^【[^】]*】$/.test(text)) return [];
  const row = CELL_SEPARATOR.test(text) ? labelledRow(lines, at) : [];
  if (row.length > 0) return row;
  const bracketed = /^.{0,3}[【<〈[]/.test(text) ? labelledCells(text, BRACKET_LABEL) : [];
  if (bracketed.length > 0 && (!text.includes('。') || isAttribute(bracketed[0].label))) return bracketed;
  const colons = /[:…]/.test(text) ? labelledCells(text, COLON_LABEL) : [];
  if (colons.length > 0 || text.includes('。')) return colons;
  const spaced = labelledCells(text, SPACED_LABEL);
  if (spaced.length > 0 || at === 0 || !isAttribute(lines[at - 1].text)) return spaced;
  return [{ ...labelOf(lines[at - 1].text), start: 0, end: text.length, records: [] }];
}

/** The labelled values of an article. */
export interface Fields {
  /** For each line, in the order written. Only a table's cells have records yet. */
  cells: LabelledValue[][];
  /** The lines that are a table's header or rows. */
  tabular: Set<number>;
  tableRecords: number;
}

function addTable({ labels, items }: Table, fields: Fields): void {
  const made = new Map<GridCell, LabelledValue>();
  for (const item of items) {
    const record = fields.tableRecords++;
    item.forEach((written, at) => {
      if (!written || !isFilled(written) || labels[at].label === '') return;
      const cell = made.get(written) ?? under(labels[at], written);
      if (cell.records.push(record) > 1) return;
      made.set(written, cell);
      fields.cells[written.line].push(cell);
      fields.tabular.add(written.line);
    });
  }
}

export function fieldsOf(lines: readonly Line[]): Fields {
  const fields: Fields = { cells: lines.map(() => []), tabular: new Set(), tableRecords: 0 };
  for (let at = 0; at < lines.length;) {
    const table = lines[at].place === 'headline' ? at + 1 : tableAt(lines, at);
    if (typeof table === 'number') {
      for (; at < table; at++) fields.cells[at] = cellsOfLine(lines, at);
      continue;
    }
    addTable(table, fields);
    fields.tabular.add(at);
    for (; at < table.end; at++) if (CELL_SEPARATOR.test(lines[at].text)) fields.tabular.add(at);
  }
  return fields;
}
