import { SHAPES, STARS } from './bullets.ts';
import type { Zone } from '../tokens/sentence.ts';
import { DATE_SHAPE, isAttribute, PRICE_SHAPE } from './labels.ts';
import type { Line } from './lines.ts';

/** A line's place among the article's headings and lists. */
export interface OutlinePlace {
  /** The index of the line that governs it. */
  heading?: number;
  list?: number;
  /** Set on a heading or item that governs what follows: `marked` by a bullet, bracket or date, or else `plain`. */
  opens?: 'marked' | 'plain';
}

/**
 * A `section` lasts until one in the same style, or in the style of one above it. An `item` also ends at any
 * section or plain line, a `plain` line at the next of its kind, and a lone `label` at anything but its values.
 */
type Rank = 'section' | 'item' | 'plain' | 'label';

interface Opening {
  rank: Rank;
  /** Lines in one style under one heading are siblings. */
  style: string;
}

interface Open extends Opening {
  line: number;
  /** Whether it came straight after a sibling, as in a list with no text between its items. */
  tight: boolean;
}

const SECTION_MARK = new RegExp(`^(?:#{1,6}(?= )|[${SHAPES}${STARS}]|[【<〈《[](?=[^【<〈《[]*[】>〉》\\]]$))`);
const ITEM_MARK = /^(?:[・•]|[*+-](?= ))/;
const NUMBER_MARK = /^(?:[①-⑳]|[(【[]?\d\d?[.)】\]](?!\d))/;
const NOTE = /^(?:[※*▲(©]|https?:)/;
const LONGEST_DATE_HEADING = 24;
const LONGEST_PLAIN_HEADING = 60;

function openingOf(written: string, zone: Zone): Opening | null {
  const text = written.trim();
  const number = NUMBER_MARK.exec(text)?.[0].replace(/\d+/, '1').replace(/[①-⑳]/, '①');
  const bullet = ITEM_MARK.exec(text)?.[0];
  if (zone === 'heading' && isAttribute(text)) return { rank: 'label', style: 'label' };
  if (number) return { rank: 'section', style: number };
  if (bullet) return { rank: 'item', style: written.slice(0, written.indexOf(bullet) + 1) };
  const mark = SECTION_MARK.exec(text)?.[0];
  if (mark) return { rank: 'section', style: mark };
  if (zone !== 'heading' || NOTE.test(text)) return null;
  const price = text.search(PRICE_SHAPE);
  if (price >= 0)
    return /[^\d\s,¥各約税込抜別本体価格]{2}/.test(text.slice(0, price)) ? { rank: 'item', style: 'priced' } : null;
  if (text.length <= LONGEST_DATE_HEADING && DATE_SHAPE.test(text.slice(0, 8)))
    return { rank: 'section', style: 'date' };
  return text.length <= LONGEST_PLAIN_HEADING ? { rank: 'plain', style: 'plain' } : null;
}

/** Closes what a new heading or item ends, and gives its elder sibling if it has one. */
function close(open: Open[], { rank, style }: Opening, line: number): Open | undefined {
  if (open.at(-1)?.rank === 'label' && rank !== 'item') open.pop();
  if (rank === 'label') return undefined;
  if (rank !== 'item') while (open.at(-1)?.rank === 'item' && open.at(-1)?.style !== style) open.pop();
  const sibling = open.findLastIndex((above) => above.style === style);
  if (sibling >= 0 && (rank !== 'plain' || sibling === open.length - 1)) return open.splice(sibling)[0];
  // A plain line further up was more likely a caption than this section's heading.
  if (rank === 'section' && open.at(-1)?.rank === 'plain' && open[open.length - 1].line < line - 1) open.pop();
  return undefined;
}

/** Finds each line's governing heading and its list. Rows of tables and labelled lines open nothing. */
export function outlineOf(
  lines: readonly Line[],
  zones: readonly Zone[],
  tabular: ReadonlySet<number>,
): OutlinePlace[] {
  const places: OutlinePlace[] = [];
  const open: Open[] = [];
  let lists = 0;
  lines.forEach(({ text }, line) => {
    const zone = zones[line];
    const place: OutlinePlace = {};
    places.push(place);
    if (zone === 'headline' || zone === 'preamble' || zone === 'links') return;
    const opening = zone === 'spec' || tabular.has(line) ? null : openingOf(text, zone);
    if (!opening) {
      const last = open.at(-1);
      const ended =
        last?.rank === 'label' ? last.line < line - 1 && zone !== 'heading' : last?.rank === 'item' && last.tight;
      if (ended) open.pop();
      place.heading = open.at(-1)?.line;
      return;
    }
    const sibling = close(open, opening, line);
    const tight = sibling?.line === line - 1;
    if (sibling && (tight || opening.rank !== 'plain')) place.list = places[sibling.line].list ??= lists++;
    place.heading = open.at(-1)?.line;
    if (opening.rank !== 'label') place.opens = opening.rank === 'section' ? 'marked' : 'plain';
    open.push({ ...opening, line, tight });
  });
  return places;
}
