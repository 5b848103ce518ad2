import { SHAPES } from './bullets.ts';

/** A line as the text has it, before hard wraps are joined. */
export interface StoredLine {
  text: string;
  /** Whether it comes straight after the line before, with no empty line between. */
  adjacent: boolean;
}

/** How a hard-wrapped text was cut. */
export interface Wrap {
  widthOf: (text: string) => number;
  /** A line of this width or more was cut for want of room. */
  full: number;
  /** A program cuts every line at the same place; a person only near it. */
  exact: boolean;
}

/** In characters. */
const NARROWEST = 14;
const WIDEST = 130;
/** Line-breaking rules move a cut by a character or two. */
const SLACK = 2;

export const ENDS_SENTENCE = /[。!?！？．｡]$/;
const PUNCTUATED = /[、。，．､｡]/;
const HAS_STOP = /[。．｡]/;
const LISTED = new RegExp(`^[・･※${SHAPES}]|[\\t|｜]|^[^。、（(]{1,12}[:：]`);

function columnsOf(text: string): number {
  let columns = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== 0x3099 && code !== 0x309a) columns += code < 0x100 || (code >= 0xff61 && code <= 0xff9f) ? 1 : 2;
  }
  return columns / 2;
}

const charactersOf = (text: string): number => text.length;

/** Lines of prose that stop in mid-sentence. Only these are evidence, since the items of a list may be alike in length. */
function unfinishedLines(lines: readonly StoredLine[]): string[] {
  const unfinished: string[] = [];
  lines.forEach(({ text }, index) => {
    const next = lines[index + 1];
    if (!next?.adjacent || text.length < NARROWEST || text.length > WIDEST || ENDS_SENTENCE.test(text)) return;
    if ((PUNCTUATED.test(text) || HAS_STOP.test(next.text)) && !LISTED.test(text)) unfinished.push(text);
  });
  return unfinished;
}

/** Finds the width at which text was hard-wrapped, if it was: unfinished lines stop there and no prose goes past. */
export function wrapOf(lines: readonly StoredLine[]): Wrap | null {
  const unfinished = unfinishedLines(lines);
  if (unfinished.length === 0) return null;
  const [byColumns, byCharacters] = [columnsOf, charactersOf].map((widthOf) => {
    const widths = unfinished.map(widthOf).sort((a, b) => a - b);
    const usual = widths[Math.floor(widths.length * 0.7)];
    const within = (slack: number): number => widths.filter((width) => Math.abs(width - usual) <= slack).length;
    return { widthOf, usual, level: within(0.5), near: within(SLACK + 1) };
  });
  const { widthOf, usual, level, near } = byCharacters.level > byColumns.level ? byCharacters : byColumns;
  // One unfinished line may be a subheading, so it counts only if it is punctuated, long, and the longest.
  if (near < 2 && !(usual >= 2 * NARROWEST && PUNCTUATED.test(unfinished[0]))) return null;
  const limit = near < 2 ? usual + 1 : usual * 1.3;
  if (
    usual < NARROWEST ||
    lines.some(({ text }) => text.length > limit && HAS_STOP.test(text) && widthOf(text) > limit)
  )
    return null;
  const exact = level >= unfinished.length * 0.75;
  return { widthOf, exact, full: usual - (exact ? SLACK : Math.max(SLACK + 1, usual * 0.2)) };
}
