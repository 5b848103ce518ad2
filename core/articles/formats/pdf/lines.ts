import { withoutOverprints } from './overprints.ts';
import type { TextRun } from './runs.ts';
import { alignedTablesIn } from './alignedTables.ts';
import { joinPieces, type TextPiece } from './pieces.ts';
import { ruledTablesIn, type RuledTable } from './ruledTables.ts';
import type { RuledLines } from './drawing.ts';

export interface PrintedLine extends TextPiece {
  page: number;
  /** A table's row, with tabs between its cells. */
  isRow?: boolean;
}

const PAGE_NUMBER = /^(?:[-–－]\s*\d+\s*[-–－]|\d{1,3}(?:\s*[/／]\s*\d+)?|\d+\s*ページ|page\s*\d+(?:\s*of\s*\d+)?)$/i;
/** In font sizes. */
const NARROWEST_GUTTER = 0.62;
/** A bullet, a label's colon, or a character of a word that is spread out, as in 価　格. */
const JOINS_NEXT = /(?:^[・●○■□◆◇※*]|^[(（]?[\d０-９]{1,2}[.．)）]|[:：]|(?:^| )[一-鿿])$/;

/** Whether a gap may part two cells. One of exactly a font size is a full-width space. */
function isGutter(before: TextPiece, run: TextPiece): boolean {
  const gap = (run.start - before.end) / run.size;
  const text = before.text.trimEnd().slice(-8);
  const isSpread = /[一-鿿]$/.test(text) && (run.text.trim().length > 1 || gap > 3);
  return (
    gap > NARROWEST_GUTTER &&
    Math.abs(gap - 1) > 0.015 &&
    !/^[:：]/.test(run.text) &&
    (!JOINS_NEXT.test(text) || isSpread)
  );
}

function isFurigana(piece: TextPiece, index: number, pieces: readonly TextPiece[]): boolean {
  if (!/^[ぁ-ゖー\s]+$/.test(piece.text)) return false;
  const base = pieces.slice(index + 1, index + 20).find(({ across }) => across !== piece.across);
  return base !== undefined && piece.size < base.size * 0.6;
}

type Printed = Omit<PrintedLine, 'page'>;

const asTableRows = (rows: readonly TextPiece[]): Printed[] => rows.map((row) => ({ ...row, isRow: true }));

function unruledLines(drawn: readonly TextPiece[]): Printed[] {
  const pieces = joinPieces(drawn, isGutter);
  const tables = alignedTablesIn(pieces);
  return [0, ...tables.map(({ to }) => to)].flatMap((from, at) => {
    const text = joinPieces(pieces.slice(from, tables.at(at)?.from)).map((line) => ({
      ...line,
      text: line.text.trim(),
    }));
    return [...text, ...asTableRows(tables.at(at)?.rows ?? [])];
  });
}

/** A ruled table stands where its first piece was drawn. */
function linesAround(tables: readonly RuledTable[], drawn: readonly TextPiece[]): Printed[] {
  const tableOf = new Map(tables.flatMap((table) => table.pieces.map((piece) => [piece, table] as const)));
  const unwritten = new Set(tables);
  const parts: Printed[][] = [];
  let text: TextPiece[] = [];
  for (const piece of drawn) {
    const table = tableOf.get(piece);
    if (!table) text.push(piece);
    if (!table || !unwritten.delete(table)) continue;
    parts.push(unruledLines(text), asTableRows(table.rows));
    text = [];
  }
  return [...parts.flat(), ...unruledLines(text)];
}

/** Runs come in the order they were drawn, which in a press release is the order of reading. */
export function linesOfRuns(runs: TextRun[], page: number, ruled: RuledLines): PrintedLine[] {
  const drawn = withoutOverprints(runs)
    .map(({ text, along, length, across, size }) => ({ text, start: along, end: along + length, across, size }))
    .filter((piece, index, all) => !isFurigana(piece, index, all));
  const hasGutters = joinPieces(drawn, isGutter).some((piece, at, all) => at > 0 && piece.start > all[at - 1].end);
  const lines = linesAround(hasGutters ? ruledTablesIn(drawn, ruled) : [], drawn);
  const places = lines.map((line) => line.across).sort((a, b) => a - b);
  return lines
    .filter(({ across, text }) => !((across === places[0] || across === places.at(-1)) && PAGE_NUMBER.test(text)))
    .map((line) => ({ ...line, page }));
}
