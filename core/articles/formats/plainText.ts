import type { Span } from '../../span.ts';
import type { Article } from '../article.ts';
import { dateInFileName, dateOfYearless, type YearlessDay } from '../articleDate.ts';
import { classifyOpeningLine, OPENING_LINES, LONGEST_HEADLINE } from '../openingLine.ts';

/** How many subtitles and bylines may stand between a headline and its dateline. */
const SUBTITLES = 2;
/** A date under such a line is that line's value, not the article's date. */
const ASKS_FOR_DATE = /^.{0,10}(?:発売|販売|開始|開催|予定)(?:日時?|時期|期間)[】\]:：]?$|[:：]$/;

function nextLine(text: string, from: number): Span | null {
  const line = /\S[^\r\n]*/g;
  line.lastIndex = from;
  const match = line.exec(text);
  return match && { start: match.index, end: match.index + match[0].trimEnd().length };
}

/** What is known of a text from outside it. */
interface Surroundings {
  url?: string;
  /** YYYY-MM-DD: the day of the mail that it came in. */
  sent?: string | null;
}

function isOverDateline(text: string, span: Span, isPagedOnly = false): boolean {
  const next = nextLine(text, span.end);
  if (next === null || span.end - span.start > LONGEST_HEADLINE) return false;
  const line = classifyOpeningLine(text.slice(next.start, next.end));
  if (line.kind !== 'date' && line.kind !== 'yearless') return false;
  return isPagedOnly ? line.paged : nextLine(text, next.end) !== null;
}

/** Finds the headline, the date and the lines that only describe the file. The text is kept as it is. */
export function articleFromText(text: string, fileName = '', { url: address, sent }: Surroundings = {}): Article {
  const metadata: Span[] = [];
  let headline: Span | null = null;
  let date: string | null = null;
  let yearless: YearlessDay | undefined;
  let outlet: string | undefined;
  let url: string | undefined;
  let sawUrl = false;
  let subtitles = 0;
  let span = nextLine(text, 0);
  for (let count = 0; span && count < OPENING_LINES; count++, span = nextLine(text, span.end)) {
    const written = text.slice(span.start, span.end);
    const line = classifyOpeningLine(written);
    const isDated = date !== null || yearless !== undefined;
    if (line.kind === 'url' || line.kind === 'note') {
      sawUrl ||= line.kind === 'url';
      url ??= line.url;
      if (line.kind === 'note') outlet ??= line.outlet;
      metadata.push(span);
    } else if (line.kind === 'date' || line.kind === 'yearless') {
      if (isDated && headline && !line.labelled) break;
      if (line.kind === 'date') date ??= line.date;
      else yearless ??= line.day;
      outlet ??= line.outlet;
      if (!line.signed) metadata.push(span);
    } else if (line.kind === 'title' && !headline) {
      metadata.push({ start: span.start, end: span.start + line.offset });
      const quote = /^(["']).+\1$/.test(written.slice(line.offset)) ? 1 : 0;
      headline = { start: span.start + line.offset + quote, end: span.end - quote };
    } else if (line.kind === 'company') {
      continue;
    } else if (!headline) {
      // Under a URL and a date, or over a dateline, stands a headline even if it is worded as a sentence.
      const isStamped = sawUrl && isDated && written.length <= 2 * LONGEST_HEADLINE && !!nextLine(text, span.end);
      if (line.kind === 'sentence' && !isStamped && (isDated || !isOverDateline(text, span))) break;
      headline = span;
      if (isStamped) break;
    } else {
      const isSubtitle = line.kind === 'phrase' ? !ASKS_FOR_DATE.test(written) : isOverDateline(text, span, true);
      if (isDated || !isSubtitle || ++subtitles > SUBTITLES) break;
    }
  }
  const named = date === null ? dateInFileName(fileName) : null;
  if (yearless) date ??= dateOfYearless(yearless, [url ?? address ?? '', named ?? '', sent ?? ''], text);
  return {
    text,
    title: headline ? text.slice(headline.start, headline.end) : '',
    headline,
    date: date ?? named ?? sent ?? null,
    ...(outlet && { outlet }),
    ...(url && { url }),
    metadata,
  };
}
