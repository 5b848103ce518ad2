// Writes corpus articles as single mails and as newsletters, and counts how they are split:
// npx tsx bench/splitting/newsletters.ts [--errors]
import { readFileSync } from 'node:fs';
import { articleFromText } from '../../core/articles/formats/plainText.ts';
import { splitNewsletter } from '../../core/articles/splitting/newsletter.ts';
import { findFiles } from '../../core/articles/walk.ts';
import { corpusPath, loadLabelled } from '../../tools/corpus.ts';
import type { Article } from '../../core/articles/article.ts';

const GREETING = 'いつもお世話になっております。\n\n';
const FOOTER = `\n\n${'━'.repeat(30)}\n発行：港出版\n配信停止はこちら https://example.com/stop`;
const ITEMS = 4;
const SUMMARY_SENTENCES = 3;
const HEADINGS: ((title: string, number: number) => string)[] = [
  (title) => `■${title}`,
  (title, number) => `【${number}】${title}`,
  (title) => `${'-'.repeat(40)}\n${title}`,
];

const bodyOf = ({ text, headline }: Article): string => text.slice(headline?.end).trim();
const summaryOf = (article: Article): string =>
  bodyOf(article)
    .replace(/\s*\n\s*/g, '')
    .split(/(?<=。)/, SUMMARY_SENTENCES)
    .join('');

const folders = [corpusPath('releases', 'articles'), corpusPath('recent', 'articles')];
const singles = [...findFiles(folders)].map(({ path }) => articleFromText(readFileSync(path, 'utf8')));
for (const [name, write] of [
  ['bare', bodyOf],
  ['with a greeting and footer', (article: Article) => GREETING + bodyOf(article) + FOOTER],
] as const) {
  const split = singles.filter((article) => splitNewsletter(write(article), article.title));
  console.log(`One article, ${name}: ${split.length} of ${singles.length} split`);
  if (process.argv.includes('--errors')) for (const { title } of split) console.log(`  ${title}`);
}

const releases = (['recent', 'livedoor'] as const)
  .flatMap(loadLabelled)
  .flatMap(({ article, templates }) => (templates.length > 0 ? [article] : []));
const issueCount = Math.floor(releases.length / ITEMS);
// Neighbours in the corpus may report the same launch, so an issue takes its items from far apart.
const issues = Array.from({ length: issueCount }, (_, issue) => releases.filter((_, at) => at % issueCount === issue));
for (const subject of ['週刊みなと', 'みなと便り Vol.12', 'みなとからのお便り']) {
  for (const greeting of [GREETING, '']) {
    const exact = issues.filter((items, issue) => {
      const heading = HEADINGS[issue % HEADINGS.length];
      const text = items.map((item, at) => `${heading(item.title, at + 1)}\n${summaryOf(item)}`).join('\n\n');
      return splitNewsletter(greeting + text + FOOTER, subject)?.length === items.length;
    });
    console.log(`${subject}, ${greeting ? 'greeted' : 'not greeted'}: ${exact.length} of ${issueCount} split rightly`);
  }
}
