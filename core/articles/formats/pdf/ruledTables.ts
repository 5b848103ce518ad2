import { checkTableSize } from '../../limits.ts';
import { asRows, onlyArranges, type SpanningCell } from '../structure.ts';
import { extentOf, joinPieces, linesOfCell, type TextPiece } from './pieces.ts';
import type { RuledLine, RuledLines } from './drawing.ts';

/** The ruled lines around some text. A table that is open at the side has no edge there. */
interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface RuledCell extends Box {
  pieces: TextPiece[];
}

export interface RuledTable {
  pieces: TextPiece[];
  rows: TextPiece[];
}

/** Edges this near, in points, are one: a border may be thick or double. */
const SLACK = 4;

const crosses = ({ from, to }: RuledLine, place: number): boolean => from - 1 <= place && place <= to + 1;
const middleOf = ({ across, size }: TextPiece): number => across - size * 0.35;
const holds = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top && inner.bottom <= outer.bottom;

function boxAround(piece: TextPiece, { down, across }: RuledLines): Box | null {
  const [x, y] = [piece.start + piece.size / 4, middleOf(piece)];
  const left = down.findLast((line) => line.at < x && crosses(line, y))?.at ?? -Infinity;
  const right = down.find((line) => line.at > x && crosses(line, y))?.at ?? Infinity;
  if (left === -Infinity && right === Infinity) return null;
  // An underline does not reach from side to side.
  const [near, far] = [left + SLACK / 2, right - SLACK / 2].map((side) => (Number.isFinite(side) ? side : x));
  const reachingFar = new Set(across.filter((line) => crosses(line, far)).map(({ at }) => Math.round(at)));
  const edges = across.filter((line) => crosses(line, near) && reachingFar.has(Math.round(line.at)));
  const [top, bottom] = [edges.findLast(({ at }) => at < y)?.at, edges.find(({ at }) => at > y)?.at];
  return top === undefined || bottom === undefined ? null : { left, right, top, bottom };
}

function cellsOf(pieces: readonly TextPiece[], ruled: RuledLines): RuledCell[] {
  const cells = new Map<string, RuledCell>();
  let last: RuledCell | undefined;
  for (const piece of pieces) {
    if (piece.text.trim() !== '') {
      const box = boxAround(piece, ruled);
      const key = `${box?.left} ${box?.top}`;
      if (box && !cells.has(key)) cells.set(key, { ...box, pieces: [] });
      last = cells.get(key);
    }
    last?.pieces.push(piece);
  }
  // A box that holds another is a frame around the table.
  const sorted = [...cells.values()].sort((a, b) => a.top - b.top);
  return sorted.filter((cell, at) => !sorted.slice(at + 1, at + 50).some((other) => holds(cell, other)));
}

/** Parts cells wherever none reaches across a gap, in one direction. */
function adjoining(cells: readonly RuledCell[], from: 'top' | 'left', to: 'bottom' | 'right'): RuledCell[][] {
  const groups: RuledCell[][] = [];
  let reach = -Infinity;
  for (const cell of cells.toSorted((a, b) => a[from] - b[from] || 0)) {
    if (groups.length === 0 || cell[from] > reach + SLACK) groups.push([]);
    groups[groups.length - 1].push(cell);
    reach = Math.max(reach, cell[to]);
  }
  return groups;
}

function distinct(edges: number[]): number[] {
  return [...new Set(edges)].sort((a, b) => a - b).filter((edge, at, all) => at === 0 || edge - all[at - 1] > SLACK);
}

function tableOf(cells: readonly RuledCell[]): RuledTable | null {
  const [lefts, tops] = [distinct(cells.map(({ left }) => left)), distinct(cells.map(({ top }) => top))];
  checkTableSize({ rows: tops.length, columns: lefts.length, cells: tops.length * lefts.length });
  const covered = (edges: number[], from: number, to: number): number[] =>
    edges.flatMap((edge, at) => (edge >= from - SLACK && edge < to - SLACK ? [at] : []));
  const grid = tops.map(() => lefts.map((): SpanningCell => ({ lines: [], columns: 1, rows: 1 })));
  for (const box of cells) {
    const printed = joinPieces(box.pieces);
    const width = Number.isFinite(box.right - box.left) ? { start: box.left, end: box.right } : extentOf(printed);
    const cell = { lines: linesOfCell(printed, width), columns: 1, rows: 1 };
    const columns = covered(lefts, box.left, box.right);
    for (const row of covered(tops, box.top, box.bottom)) for (const column of columns) grid[row][column] = cell;
  }
  const rows = grid.map((row) => (row.every((cell) => cell === row[0]) ? [{ ...row[0], columns: row.length }] : row));
  if (onlyArranges(rows)) return null;
  const pieces = cells.flatMap((cell) => cell.pieces);
  const place = { ...extentOf(pieces), size: pieces[0].size };
  return { pieces, rows: asRows(rows).map((text, at) => ({ ...place, text, across: tops[at] + place.size })) };
}

/** Finds the tables whose cells are ruled off, which shows their spans and empty cells for certain. */
export function ruledTablesIn(pieces: readonly TextPiece[], ruled: RuledLines): RuledTable[] {
  if (ruled.down.length === 0) return [];
  return adjoining(cellsOf(pieces, ruled), 'top', 'bottom')
    .flatMap((band) => adjoining(band, 'left', 'right'))
    .flatMap((cells) => tableOf(cells) ?? []);
}
