// Turns the line breaks of corpus articles into spaces, and counts what layout finds again: npx tsx bench/language/lostBreaks.ts
import type { Article } from '../../core/articles/article.ts';
import { fieldsOf } from '../../core/language/layout/fields.ts';
import { isAttribute } from '../../core/language/layout/labels.ts';
import { linesOf } from '../../core/language/layout/lines.ts';
import { loadLabelled } from '../../tools/corpus.ts';
import { percent } from '../figures.ts';

/** Where each line starts, and where each value of a product's attribute does. */
function placesIn(article: Article): Record<'lines' | 'fields', Set<number>> {
  const lines = linesOf(article);
  const offsetOf = (line: number, column: number): number => lines[line].source.startOf(lines[line].column + column);
  return {
    lines: new Set(lines.map(({ text }, at) => offsetOf(at, text.search(/\S/)))),
    fields: new Set(
      fieldsOf(lines).cells.flatMap((cells, at) =>
        cells.filter(({ label }) => isAttribute(label)).map(({ start }) => offsetOf(at, start)),
      ),
    ),
  };
}

const counts = { lines: { original: 0, found: 0, right: 0 }, fields: { original: 0, found: 0, right: 0 } };
for (const { article } of loadLabelled('livedoor')) {
  const start = (article.headline?.end ?? 0) + 1;
  const text = article.text.slice(0, start) + article.text.slice(start).replace(/[\r\n]/g, ' ');
  const [original, found] = [placesIn(article), placesIn({ ...article, text })];
  for (const kind of ['lines', 'fields'] as const) {
    counts[kind].original += original[kind].size;
    counts[kind].found += found[kind].size;
    counts[kind].right += [...found[kind]].filter((place) => original[kind].has(place)).length;
  }
}
for (const [kind, { original, found, right }] of Object.entries(counts)) {
  console.log(
    `${kind}: ${original}, of which ${percent(right, original)}% found; ${percent(right, found)}% of those found are right`,
  );
}
