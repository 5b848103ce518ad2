import { BULLETS, SHAPES } from './bullets.ts';
import { matchesOf } from '../../matches.ts';
import type { Article } from '../../articles/article.ts';
import { contains, type Span } from '../../span.ts';
import { ENDS_SENTENCE, wrapOf, type StoredLine, type Wrap } from './wrapping.ts';

type PlacedLine = StoredLine & Span;

const BULLET = `[･【＜<＊${BULLETS}]`;
const LABEL = '[^\\s。、「（(]{1,12}\\s?[:：]|(?:[^\\s。、]{0,6}(?:価格|品名|発売日)|定価|型番)[\\s/／]';
const STARTS_ITEM = new RegExp(`^(?:\\s|${BULLET}|https?:|[\\d０-９]{1,2}[.．)）](?![\\d０-９])|[①-⑳]|${LABEL})`);
/** A name's own ・ or hyphen may fall at the head of a line; these marks never do. */
const STARTS_BLOCK = new RegExp(`^(?:[\u3000${SHAPES}※【]|\\s\\s)`);
const CANNOT_START_LINE = /^[、。，．､｡」』｣）)]/;
const ENDS_MID_SENTENCE = /[、，､]$/;
const TABULAR = /[\t|｜]/;
const BRACKET = /([「『｢（(])|[」』｣）)]/g;
const LATIN_WORD = /^[!-~]{1,20}/;

function storedLinesOf(article: Article): PlacedLine[] {
  const lines: PlacedLine[] = [];
  const cuts = [...article.metadata, { start: article.text.length, end: article.text.length }];
  let from = 0;
  for (const cut of cuts) {
    let previousEnd = -Infinity;
    for (const match of article.text.slice(from, cut.start).matchAll(/[^\r\n]+/g)) {
      const text = match[0].trimEnd();
      if (text === '') continue;
      const start = from + match.index;
      const gap = start - previousEnd;
      const adjacent = gap === 1 || (gap === 2 && article.text[previousEnd] === '\r');
      previousEnd = start + match[0].length;
      lines.push({ text, start, end: previousEnd, adjacent });
    }
    from = cut.end;
  }
  return lines;
}

/** What the lines of a paragraph have shown so far. */
interface Paragraph {
  isItem: boolean;
  openBrackets: number;
}

function bracketsOpenAfter(text: string, open: number): number {
  for (const match of matchesOf(BRACKET, text)) open = Math.max(0, open + (match[1] ? 1 : -1));
  return open;
}

function isFull(line: StoredLine, next: StoredLine, { widthOf, full }: Wrap): boolean {
  // A Latin word that did not fit leaves its line short.
  return widthOf(line.text) + widthOf(LATIN_WORD.exec(next.text)?.[0].slice(1) ?? '') >= full;
}

function runsOn(line: StoredLine, next: StoredLine, paragraph: Paragraph, wrap: Wrap | null): boolean {
  if (!next.adjacent || TABULAR.test(next.text)) return false;
  const ended = ENDS_SENTENCE.test(line.text);
  if (wrap && isFull(line, next, wrap) && !TABULAR.test(line.text)) {
    if (paragraph.openBrackets > 0 && !STARTS_BLOCK.test(next.text)) return true;
    if (!STARTS_ITEM.test(next.text))
      return !ended || (wrap.exact && !paragraph.isItem) || CANNOT_START_LINE.test(next.text);
    return wrap.exact && !ended && !paragraph.isItem && !STARTS_BLOCK.test(next.text);
  }
  if (ended) return false;
  return (
    CANNOT_START_LINE.test(next.text) ||
    (ENDS_MID_SENTENCE.test(line.text) && (!STARTS_ITEM.test(next.text) || bracketsOpenAfter(line.text, 0) > 0))
  );
}

/** The article's non-empty lines outside its metadata, with hard-wrapped lines joined. */
export function paragraphsOf(article: Article): Span[] {
  const lines = storedLinesOf(article);
  const { headline } = article;
  const wrap = wrapOf(headline ? lines.filter((line) => line.start >= headline.end) : lines);
  const spans: Span[] = [];
  const paragraph: Paragraph = { isItem: false, openBrackets: 0 };
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const afterHeadline = headline !== null && previous !== undefined && previous.start < headline.end;
    const joined = afterHeadline
      ? line.adjacent && previous.end > headline.start && contains(headline, { start: line.start, end: line.start + 1 })
      : previous !== undefined && runsOn(previous, line, paragraph, wrap);
    if (joined) spans[spans.length - 1].end = line.end;
    else spans.push({ start: line.start, end: line.end });
    if (!wrap) return;
    if (!joined) paragraph.isItem = STARTS_ITEM.test(line.text.trimStart());
    paragraph.openBrackets = bracketsOpenAfter(line.text, joined ? paragraph.openBrackets : 0);
  });
  return spans;
}
