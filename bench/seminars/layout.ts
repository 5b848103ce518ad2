import lexicon from 'wink-lexicon/src/lexicon.js';
import { LINE_FEED, type Announcement, type Word } from './announcements.ts';

/** What the richer sensors read, worked out once. The arrays run parallel to `words`, except `lines`. */
export interface Layout {
  words: readonly Word[];
  /** In lower case, with a blank line told from a line feed. */
  folded: string[];
  shapes: string[];
  /** The shape, and what the tagger's lexicon knows of the word. */
  kinds: string[];
  /** The word before the colon that opens the line, or an earlier line that it continues. */
  fields: string[];
  lineOf: number[];
  lines: number[][];
  /** The positions of each folded word. */
  places: Map<string, number[]>;
  /** The position of the first blank line. */
  bodyStart: number;
  headerFields: string[];
}

const BLANK_LINE = 'blank-line';

function shapeOf(text: string): string {
  if (/^\d/.test(text)) return '9'.repeat(Math.min(text.length, 5));
  return text
    .replace(/[a-z]+/g, 'x')
    .replace(/[A-Z]/g, 'X')
    .replace(/X{2,}/g, 'XX');
}

function entryOf(word: string): string {
  if (!/^[a-z]{2,}$/.test(word)) return '';
  if (!Object.hasOwn(lexicon, word)) return '?';
  const tags = lexicon[word];
  if (!tags.includes('NNP')) return ':word';
  return tags.length === 1 ? ':name' : ':either';
}

export function layoutOf({ words }: Announcement): Layout {
  const folded = words.map(({ text, start, end }) =>
    text === LINE_FEED && end - start > 1 ? BLANK_LINE : text.toLowerCase(),
  );
  const shapes = words.map(({ text }, at) => (text === LINE_FEED ? folded[at] : shapeOf(text)));
  const kinds = shapes.map((shape, at) => shape + entryOf(folded[at]));
  const lines: number[][] = [[]];
  const places = new Map<string, number[]>();
  const lineOf = words.map(({ text }, at) => {
    places.set(folded[at], [...(places.get(folded[at]) ?? []), at]);
    if (text === LINE_FEED) return lines.push([]) - 2;
    lines[lines.length - 1].push(at);
    return lines.length - 1;
  });

  let field = 'none';
  const fields = folded.map((text, at) => {
    if (text === BLANK_LINE) field = 'none';
    else if (words[at].text === LINE_FEED) field = field === 'none' || field.endsWith('+') ? field : `${field}+`;
    else if (text === ':' && lines[lineOf[at]].indexOf(at) <= 3 && /^[a-z]+$/.test(folded[at - 1]))
      field = folded[at - 1];
    return field;
  });
  const bodyStart = folded.includes(BLANK_LINE) ? folded.indexOf(BLANK_LINE) : words.length;
  const headerFields = [...new Set(fields.slice(0, bodyStart))];
  return { words, folded, shapes, kinds, fields, lineOf, lines, places, bodyStart, headerFields };
}
