import { addTo } from '../../../collections.ts';
import type { RuledLine } from './drawing.ts';
import { emsOf, type TextRun } from './runs.ts';

/** Holds a struck-out character's place until the lines are rejoined, since a gap would be read as a table's gutter. */
export const STRUCK_OUT = '\u2060';

/** In font sizes above the baseline. An underline, a table's border and an overline lie outside. */
const STRIKE_HEIGHT = { lowest: 0.15, highest: 0.6 };
/** How far, in font sizes, a strike may overshoot its text. */
const OVERSHOOT = 0.6;

const crossesMiddle = ({ at }: RuledLine, { across, size }: TextRun): boolean =>
  across - at > size * STRIKE_HEIGHT.lowest && across - at < size * STRIKE_HEIGHT.highest;

/** A strike lies on text for all its length. A divider behind a word, or a chart's grid, runs on past it. */
function liesOnText({ from, to }: RuledLine, crossed: readonly TextRun[]): boolean {
  let reach = from;
  for (const { along, length, size } of crossed.toSorted((a, b) => a.along - b.along)) {
    const slack = size * OVERSHOOT;
    if (along > reach + slack) return false;
    reach = Math.max(reach, along + length);
    if (reach + slack >= to) return true;
  }
  return false;
}

function withCharactersStruck(
  run: TextRun,
  strikes: readonly RuledLine[],
  widths: ReadonlyMap<string, number>,
): TextRun {
  const characters = [...run.text];
  const ems = characters.map((character) => widths.get(character) ?? emsOf(character));
  const perEm = run.length / ems.reduce((sum, width) => sum + width, 0);
  let end = run.along;
  const marked = characters.map((character, at) => {
    end += ems[at] * perEm;
    const centre = end - (ems[at] * perEm) / 2;
    return strikes.some(({ from, to }) => from < centre && centre < to) ? STRUCK_OUT : character;
  });
  return { ...run, text: marked.join('') };
}

/**
 * A PDF strikes text out by drawing a line through it. PDF.js gives only a whole run's place, so its characters are
 * placed by their `widths`, in font sizes.
 */
export function withStrikesMarked(
  runs: readonly TextRun[],
  ruled: readonly RuledLine[],
  widths: ReadonlyMap<string, number>,
): TextRun[] {
  const strikesOf = new Map<TextRun, RuledLine[]>();
  for (const line of ruled) {
    const crossed = runs.filter(
      (run) => crossesMiddle(line, run) && run.along < line.to && line.from < run.along + run.length,
    );
    if (!liesOnText(line, crossed)) continue;
    for (const run of crossed) addTo(strikesOf, run, line);
  }
  return runs.map((run) => {
    const strikes = strikesOf.get(run);
    return strikes ? withCharactersStruck(run, strikes, widths) : run;
  });
}
