import type { Article } from '../articles/article.ts';
import { contains, type Span } from '../span.ts';
import { normalise } from './normalise.ts';

interface Line extends Span {
  text: string;
  /** In half-width columns. */
  width: number;
  /** Whether it comes straight after the line before, with no empty line between. */
  adjacent: boolean;
}

const NARROWEST_WRAP = 36;
const WIDEST_WRAP = 130;
/** Line-breaking rules and proportional type leave wrapped lines a few columns apart. */
const WRAP_SLACK = 6;

const ENDS_SENTENCE = /[。!?！？．]\s*$/;
const ENDS_MID_SENTENCE = /[、，]\s*$/;
const STARTS_ITEM = /^(?:[\s■□●○◆◇▼▽★☆※・･【＜<*＊-]|https?:|[^\s。、「（(]{1,12}[:：])/;
const TABULAR = /[\t|｜]/;

function columnsOf(text: string): number {
  let columns = 0;
  for (let at = 0; at < text.length; at++) columns += text.charCodeAt(at) < 0x100 ? 1 : 2;
  return columns;
}

function linesOf(article: Article): Line[] {
  const lines: Line[] = [];
  const cuts = [...article.metadata, { start: article.text.length, end: article.text.length }];
  let from = 0;
  for (const cut of cuts) {
    let previousEnd = -Infinity;
    for (const match of article.text.slice(from, cut.start).matchAll(/[^\r\n]+/g)) {
      const text = match[0];
      if (text.trim() === '') continue;
      const start = from + match.index;
      const gap = start - previousEnd;
      const adjacent = gap === 1 || (gap === 2 && article.text[previousEnd] === '\r');
      previousEnd = start + text.length;
      lines.push({ text, start, end: previousEnd, adjacent, width: text.length > 200 ? Infinity : columnsOf(text) });
    }
    from = cut.end;
  }
  return lines;
}

/** The column at which the text was hard-wrapped: several unfinished lines stop there and hardly any goes past. */
function wrapWidth(lines: readonly Line[]): number {
  const unfinished = lines
    .filter((line, index) => lines[index + 1]?.adjacent && !ENDS_SENTENCE.test(line.text))
    .filter((line) => line.width >= NARROWEST_WRAP && line.width <= WIDEST_WRAP && !/^[・■]/.test(line.text))
    .map((line) => line.width)
    .sort((a, b) => a - b);
  if (unfinished.length < 2) return Infinity;
  const widest = unfinished[Math.floor(unfinished.length * 0.7)];
  const overlong = lines.filter((line) => line.width > widest * 1.3 && line.text.includes('。'));
  const full = unfinished.filter((width) => width >= widest - WRAP_SLACK);
  return overlong.length === 0 && full.length >= 2 ? widest - Math.max(WRAP_SLACK, widest * 0.2) : Infinity;
}

function runsOn(line: Line, next: Line, fullWidth: number): boolean {
  if (!next.adjacent || ENDS_SENTENCE.test(line.text) || TABULAR.test(next.text)) return false;
  if (STARTS_ITEM.test(next.text) && !/^[^:：]*本社[:：]|^[^（(]*[)）]/.test(next.text)) return false;
  return line.width >= fullWidth || ENDS_MID_SENTENCE.test(line.text) || /^[、。」』)]/.test(normalise(next.text[0]));
}

/** The article's non-empty lines outside its metadata, with hard-wrapped lines joined. */
export function paragraphsOf(article: Article): Span[] {
  const lines = linesOf(article);
  const fullWidth = wrapWidth(lines);
  const { headline } = article;
  const paragraphs: Span[] = [];
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const afterHeadline = headline !== null && previous !== undefined && previous.start < headline.end;
    const joined = afterHeadline
      ? line.adjacent && previous.end > headline.start && contains(headline, { start: line.start, end: line.start + 1 })
      : previous !== undefined && runsOn(previous, line, fullWidth);
    if (joined) paragraphs[paragraphs.length - 1].end = line.end;
    else paragraphs.push({ start: line.start, end: line.end });
  });
  return paragraphs;
}
