import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findFiles } from '../../core/articles/walk.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { corpusPath, readRecords } from '../../tools/corpus.ts';
import { SCRATCH } from './run.ts';

export const ARTICLES = corpusPath('releases', 'articles');
export const TRAIN_LABELS = corpusPath('releases', 'train.jsonl');

const paths = [...findFiles([ARTICLES])].map(({ path }) => path).filter((path) => /-\d+\.txt$/.test(path));
/** Every blog post, in a fixed random order. */
export const mixed = shuffled(paths, seededRandom(1));

/** Every labelled article that has a release. */
export const withRelease = [TRAIN_LABELS, corpusPath('releases', 'dev.jsonl')]
  .flatMap((labels) => readRecords(labels))
  .filter(({ templates }) => templates.length > 0)
  .map(({ file }) => join(ARTICLES, file));

/** A folder of `count` articles, going round `sources` as often as it takes. */
export function folderOf(name: string, sources: readonly string[], count: number): string {
  const folder = join(SCRATCH, `${name}-${count}`);
  if (existsSync(folder)) return folder;
  for (let index = 0; index < count; index++) {
    const round = join(folder, String(Math.floor(index / sources.length)));
    const source = sources[index % sources.length];
    mkdirSync(round, { recursive: true });
    copyFileSync(source, join(round, basename(source)));
  }
  return folder;
}

export function fileOf(name: string, text: string): string {
  const path = join(SCRATCH, name);
  writeFileSync(path, text);
  return path;
}
