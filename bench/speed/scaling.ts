import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readRecords } from '../../tools/corpus.ts';
import { ARTICLES, TRAIN_LABELS, fileOf, folderOf, mixed, withRelease } from './inputs.ts';
import { SCRATCH, hatsubai, measure } from './run.ts';

export function measureStartAndMemory(): void {
  console.table({
    'one article, cold': measure(hatsubai('extract', withRelease[100]), 5),
    '5,000 articles': measure(hatsubai('extract', '--jobs', '1', folderOf('mixed', mixed, 5000))),
    '50,000 articles': measure(hatsubai('extract', '--jobs', '1', folderOf('mixed', mixed, 50_000))),
    '50,000 articles, two jobs': measure(hatsubai('extract', '--jobs', '2', folderOf('mixed', mixed, 50_000))),
  });
}

export function measureTraining(): void {
  const train = (articles: string, labels: string): string[] =>
    hatsubai('train', '--articles', articles, '--labels', labels, '--out', join(SCRATCH, 'model.json'));
  const labels = readRecords(TRAIN_LABELS);
  const sources = labels.map(({ file }) => join(ARTICLES, file));
  const tenfold = Array.from({ length: 10 }, (_, round) =>
    labels.map((each) => JSON.stringify({ ...each, file: `${round}/${basename(each.file)}` })),
  );
  console.table({
    'train.jsonl': measure(train(ARTICLES, TRAIN_LABELS)),
    'train.jsonl ten times': measure(
      train(folderOf('labelled', sources, sources.length * 10), fileOf('tenfold.jsonl', tenfold.flat().join('\n'))),
    ),
  });
}

/** Each awkward shape at a quarter of its size and in full, less the time to start. */
export function measureLinearity(): void {
  const prose = withRelease
    .map((path) =>
      readFileSync(path, 'utf8')
        .split('\n')
        .slice(3)
        .filter((line) => line.endsWith('。'))
        .join('\n'),
    )
    .join('\n');
  const shapes: Record<string, (share: number) => string> = {
    'a 1 MB article': (share) => prose.slice(0, 380_000 * share),
    '100,000 characters, no punctuation': (share) => prose.replace(/[^\p{L}\p{N}]/gu, '').slice(0, 100_000 * share),
    '5,000 quoted names': (share) =>
      `試作電機は${Array.from({ length: 5000 * share }, (_, index) => `「試作${index}号」`).join('と')}を3月1日に発売する。`,
  };
  const start = measure(hatsubai('extract', withRelease[0]), 3).seconds;
  const beyondStart = (text: string): number =>
    Math.round((measure(hatsubai('extract', fileOf('long.txt', `新製品を発売\n${text}`)), 2).seconds - start) * 100) /
    100;
  console.table(
    Object.fromEntries(
      Object.entries(shapes).map(([name, make]) => [
        name,
        { quarter: beyondStart(make(0.25)), full: beyondStart(make(1)) },
      ]),
    ),
  );
}
