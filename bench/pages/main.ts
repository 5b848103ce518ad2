// Scores the page reader against a key: npx tsx bench/pages/main.ts PAGES_FOLDER KEY.jsonl [--errors]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readArticles } from '../../core/articles/readFile.ts';
import { readRecords } from '../../tools/corpus.ts';
import { startCpuTimer } from '../cpuTime.ts';

/** What a saved page should give. `holds` are phrases of its body, and `lacks` phrases of its furniture. */
interface PageKey {
  file: string;
  title: string;
  date: string | null;
  holds: string[];
  lacks: string[];
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { errors: { type: 'boolean' } } });
const [folder, keyFile] = positionals;
if (!keyFile) throw new Error('Usage: tsx bench/pages/main.ts PAGES_FOLDER KEY.jsonl [--errors]');

const bare = (text: string): string => text.normalize('NFKC').replace(/\s/g, '');
const keys = readRecords<PageKey>(keyFile);

const right = { whole: 0, clean: 0, headline: 0, date: 0, all: 0 };
const milliseconds: number[] = [];
for (const key of keys) {
  const cpuMs = startCpuTimer();
  const [{ article }] = await readArticles(join(folder, key.file));
  milliseconds.push(cpuMs());
  const text = bare(article.text);
  const errors = {
    whole: key.holds.filter((phrase) => !text.includes(bare(phrase))),
    clean: key.lacks.filter((phrase) => text.includes(bare(phrase))),
    headline: bare(article.title) === bare(key.title) ? [] : [`${article.title} for ${key.title}`],
    date: article.date === key.date ? [] : [`${article.date} for ${key.date}`],
  };
  for (const [measure, found] of Object.entries(errors)) {
    if (found.length === 0) right[measure as keyof typeof errors]++;
    else if (values.errors) console.log(key.file, measure, found.join(' / '));
  }
  if (Object.values(errors).flat().length === 0) right.all++;
}
console.table({ [`right of ${keys.length}`]: right });
console.log(`Median processor time: ${milliseconds.sort((a, b) => a - b)[keys.length >> 1].toFixed(1)} ms a page`);
