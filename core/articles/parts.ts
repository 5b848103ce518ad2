import type { Article } from './article.ts';
import { webAddress } from './openingLine.ts';
import { checkArticleLength } from './limits.ts';
import { articleFromText } from './formats/plainText.ts';

const LONGEST_OUTLET = 100;

/** An article whose format keeps its title or date apart from its text. */
export interface ArticleParts {
  body: string;
  title?: string;
  /** A date that the format gives as the article's; it beats a dateline. */
  date?: string | null;
  /** The day of the mail that it came in, for an article with no date of its own. */
  sent?: string | null;
  outlet?: string;
  /** The sender of that mail, for an article that names no outlet. */
  sender?: string;
  /** Anything but a web address is left out. */
  url?: string;
}

export function articleFromParts(parts: ArticleParts, fileName?: string): Article {
  const article = headedArticle(parts, fileName);
  const outlet = oneLine(parts.outlet || article.outlet || parts.sender || '').slice(0, LONGEST_OUTLET);
  const url = webAddress(parts.url ?? '');
  if (outlet) article.outlet = outlet;
  if (url) article.url = url;
  return article;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, (run) => (/[\r\n]/.test(run) ? ' ' : run)).trim();
}

/** The title becomes the first line of the text, unless the body already opens with it. */
function headedArticle({ body, title = '', date, url, sent }: ArticleParts, fileName?: string): Article {
  checkArticleLength(title.length + body.length);
  const line = oneLine(title);
  const own = articleFromText(body, fileName, { url, sent });
  own.date = date ?? own.date;
  if (line === '' || line === own.title) return own;
  const headline = { start: 0, end: line.length };
  if (body.startsWith(line) && /^[\r\n]?$/.test(body.charAt(line.length))) {
    return { ...own, title: line, headline, metadata: own.metadata.filter(({ start }) => start > headline.end) };
  }
  const shift = line.length + 1;
  const metadata = own.metadata.map(({ start, end }) => ({ start: start + shift, end: end + shift }));
  return { ...own, text: `${line}\n${body}`, title: line, headline, metadata };
}
