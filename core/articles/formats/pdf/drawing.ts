/** In the frame of upright text, it stands `at` one coordinate, and runs `from` and `to` along the other. */
export interface RuledLine {
  at: number;
  from: number;
  to: number;
}

export interface RuledLines {
  down: RuledLine[];
  across: RuledLine[];
}

interface Drawing {
  fnArray: number[];
  argsArray: unknown[];
}

type Matrix = ArrayLike<number>;
type Point = [x: number, y: number];

/** A filled shape this thin, in points, is a line. */
const THICKEST = 3;
/** A page with more is a chart or a map. */
const MOST_RULED_LINES = 5000;
/** To a font size. */
const GLYPH_UNITS = 1000;
/** How many numbers follow each step of a PDF.js path: move, line and curve. Any other step closes it. */
const OPERANDS = [2, 2, 6];

const apply = (m: Matrix, x: number, y: number): Point => [m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]];

function multiply(m: Matrix, n: Matrix): Matrix {
  const linear = [m[0], m[1], m[2], m[3], 0, 0];
  return [...apply(linear, n[0], n[1]), ...apply(linear, n[2], n[3]), ...apply(m, n[4], n[5])];
}

function shapesOf(path: ArrayLike<number>, matrix: Matrix): Point[][] {
  const shapes: Point[][] = [];
  for (let at = 0; at < path.length;) {
    const step = path[at];
    at += 1 + (OPERANDS[step] ?? 0);
    if (step === 0) shapes.push([]);
    const shape = shapes.at(-1);
    if (shape) shape.push(step < OPERANDS.length ? apply(matrix, path[at - 2], path[at - 1]) : shape[0]);
  }
  return shapes;
}

function addIfThin(points: readonly Point[], ruled: RuledLines): void {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points)
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, -y), Math.max(bottom, -y)];
  const [isNarrow, isFlat] = [right - left <= THICKEST, bottom - top <= THICKEST];
  if (isNarrow && !isFlat) ruled.down.push({ at: (left + right) / 2, from: top, to: bottom });
  if (isFlat && !isNarrow) ruled.across.push({ at: (top + bottom) / 2, from: left, to: right });
}

/** The straight lines that a page draws, in order of where they stand. `ops` are PDF.js's numbers for its operators. */
export function ruledLinesOf({ fnArray, argsArray }: Drawing, ops: Record<string, number>): RuledLines {
  const ruled: RuledLines = { down: [], across: [] };
  const saved: Matrix[] = [];
  let matrix: Matrix = [1, 0, 0, 1, 0, 0];
  for (const [index, operator] of fnArray.entries()) {
    if (operator === ops.save || operator === ops.paintFormXObjectBegin) saved.push(matrix);
    if (operator === ops.restore || operator === ops.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (operator === ops.beginAnnotation) {
      const [, , placing, own] = argsArray[index] as [string, number[], Matrix, Matrix];
      matrix = multiply(placing, own);
    }
    const given =
      operator === ops.paintFormXObjectBegin
        ? (argsArray[index] as [Matrix | null])[0]
        : operator === ops.transform && (argsArray[index] as Matrix);
    if (given) matrix = multiply(matrix, given);
    if (operator !== ops.constructPath) continue;
    const [paint, [path]] = argsArray[index] as [number, [ArrayLike<number> | null]];
    for (const shape of paint === ops.endPath || !path ? [] : shapesOf(path, matrix)) {
      if (paint === ops.fill || paint === ops.eoFill) addIfThin(shape, ruled);
      else for (let at = 1; at < shape.length; at++) addIfThin(shape.slice(at - 1, at + 1), ruled);
    }
    if (ruled.down.length + ruled.across.length > MOST_RULED_LINES) return { down: [], across: [] };
  }
  for (const list of [ruled.down, ruled.across]) list.sort((a, b) => a.at - b.at);
  return ruled;
}

/** The width of each character that a page shows, in font sizes. */
export function characterWidths({ fnArray, argsArray }: Drawing, ops: Record<string, number>): Map<string, number> {
  const widths = new Map<string, number>();
  for (const [index, operator] of fnArray.entries()) {
    if (operator !== ops.showText) continue;
    // A number between glyphs is kerning.
    const [glyphs] = argsArray[index] as [(number | { unicode: string; width: number })[]];
    for (const glyph of glyphs) if (typeof glyph !== 'number') widths.set(glyph.unicode, glyph.width / GLYPH_UNITS);
  }
  return widths;
}
