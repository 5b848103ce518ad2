import { UserError } from '../../errors.ts';
import type { ArticleParts } from '../parts.ts';
import { bodyOf, COMPANY } from './page/body.ts';
import { declaredBy } from './page/declared.ts';
import { headlineOf } from './page/headline.ts';
import type { PageLine } from './page/lines.ts';
import { linesOfPage } from './page/linesOfPage.ts';
import { publishedOf } from './page/published.ts';
import { parsePage } from './page/tree.ts';
import { asHeading, asItem } from './structure.ts';

function textOf(lines: readonly PageLine[]): string {
  const levels = [...new Set(lines.flatMap(({ level }) => level ?? []))].sort();
  return lines
    .map(({ text, level, listDepth }) =>
      level ? asHeading(text, levels.indexOf(level)) : listDepth ? asItem(text, listDepth - 1) : text,
    )
    .join('\n');
}

/** All the text of a mail or of a feed's item, which unlike a page has no main part to find. */
export function textOfFragment(source: string): string {
  return textOf(linesOfPage(parsePage(source)).lines);
}

/** The article in a saved page. Nothing that the page refers to is fetched, and none of its scripts runs. */
export function htmlParts(source: string): ArticleParts {
  const tree = parsePage(source);
  const declared = declaredBy(tree, source);
  const page = linesOfPage(tree);
  const { lines } = page;
  const headline = headlineOf(lines, declared);
  const inBody = bodyOf(page, headline.place?.last);
  const { date, line: dateline } = publishedOf(lines, headline.place, inBody, declared);
  const body = textOf(inBody.filter((at) => at !== dateline || COMPANY.test(lines[at].text)).map((at) => lines[at]));
  if (body === '') throw new UserError('page-empty');
  return { title: headline.title, body, date, outlet: declared.site ?? headline.site, url: declared.url };
}
