// How many frame arguments in unlabelled corpus articles get a type three or more levels below the root.
// With --sample, also prints a fixed random 200 of those, for judging whether the types are right.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { articleFromText } from '../../core/articles/formats/plainText.ts';
import { shippedHierarchy } from '../../core/hierarchy/index.ts';
import { corpusPath, loadLabelled } from '../../tools/corpus.ts';

/** An order that looks random, yet keeps an item in the sample when others come and go. */
function inHashOrder<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const keyed = items.map((item) => ({ item, key: createHash('sha256').update(keyOf(item)).digest('hex') }));
  return keyed.sort((a, b) => a.key.localeCompare(b.key)).map(({ item }) => item);
}

/** Every tenth unlabelled article. The vocabulary was chosen from the other nine tenths. */
function heldOutFiles(): string[] {
  const labelled = new Set((['livedoor', 'livedoor-dev'] as const).flatMap(loadLabelled).map(({ file }) => file));
  return readdirSync(corpusPath('releases', 'articles'), { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\d\.txt$/.test(file) && !labelled.has(file))
    .sort()
    .filter((_, index) => index % 10 === 9);
}

const hierarchy = shippedHierarchy();
const analyse = await loadAnalyser(hierarchy);
const files = heldOutFiles();
const mentions = files.flatMap((file) => {
  const { article, frames } = analyse(articleFromText(readFileSync(corpusPath('releases', 'articles', file), 'utf8')));
  const held = frames.flatMap((frame) =>
    frame.arguments.flatMap((argument) => (argument.kind === 'mention' ? argument.mention : [])),
  );
  return [...new Set(held)].map(({ start, end, text, types }) => ({
    place: `${file}:${start}`,
    context: `${article.text.slice(Math.max(0, start - 8), start)}⟦${text}⟧${article.text.slice(end, end + 8)}`,
    types,
  }));
});
const typed = mentions.filter(({ types }) => types.some((type) => hierarchy.depth(type) >= 3));
console.log(
  `${((100 * typed.length) / mentions.length).toFixed(2)}% of ${mentions.length} arguments in ${files.length} articles`,
);
if (process.argv.includes('--sample')) {
  for (const { context, types } of inHashOrder(typed, ({ place }) => place).slice(0, 200)) {
    console.log(`${context.replace(/\s+/g, ' ')}\t${types.map((type) => hierarchy.get(type).name).join(' | ')}`);
  }
}
