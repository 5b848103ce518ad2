import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Article } from '../core/articles/article.ts';
import { articleFromText } from '../core/articles/formats/plainText.ts';
import { templatesSchema } from '../core/exchange/labels/labelSchema.ts';
import type { Example } from '../core/extraction/templates/example.ts';
import type { Template } from '../core/extraction/templates/template.ts';
import type { Analyser } from '../core/language/analysis.ts';
import { resourcePath } from '../core/resources.ts';

export interface LabelledFile {
  file: string;
  article: Article;
  templates: Template[];
  isSynthetic: boolean;
}

export interface CorpusExample extends Example {
  file: string;
}

export function corpusPath(...segments: string[]): string {
  return join(process.env.HATSUBAI_CORPUS ?? resourcePath('..', 'shared', 'corpus'), ...segments);
}

/** The lines of a JSONL file, unchecked. */
export function readRecords<Line = { file: string; templates: Template[] }>(path: string): Line[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Line);
}

function ownLabels(folder: string): string[] {
  const names = readdirSync(resourcePath('training', folder)).filter((name) => name.endsWith('.jsonl'));
  return names.sort().map((name) => resourcePath('training', folder, name));
}

/** Each part's label files, and the folder of its articles. */
const PARTS = {
  /** News and press releases of 2019 to 2026. */
  recent: () => [[corpusPath('recent', 'train.jsonl')], corpusPath('recent', 'articles')],
  'recent-dev': () => [[corpusPath('recent', 'dev.jsonl')], corpusPath('recent', 'articles')],
  /** Blog articles of 2009 to 2012. */
  livedoor: () => [[corpusPath('releases', 'train.jsonl')], corpusPath('releases', 'articles')],
  'livedoor-dev': () => [[corpusPath('releases', 'dev.jsonl')], corpusPath('releases', 'articles')],
  /** More of those, which this project labelled. */
  extra: () => [ownLabels('extra'), corpusPath('releases', 'articles')],
  /** The model-written articles. */
  written: () => [ownLabels('written'), resourcePath('training', 'written')],
} satisfies Record<string, () => [string[], string]>;

export type Part = keyof typeof PARTS;

export function loadLabelled(part: Part): LabelledFile[] {
  const [labelFiles, articles] = PARTS[part]();
  return labelFiles
    .flatMap((labels) => readRecords(labels))
    .map(({ file, templates }) => ({
      file,
      templates: templatesSchema.parse(templates),
      article: articleFromText(readFileSync(join(articles, file), 'utf8')),
      isSynthetic: part === 'written',
    }));
}

export function exampleOf({ article, ...labels }: LabelledFile, analyse: Analyser): CorpusExample {
  return { ...labels, origin: labels.file, analysis: analyse(article) };
}

export function loadExamples(part: Part, analyse: Analyser): CorpusExample[] {
  return loadLabelled(part).map((file) => exampleOf(file, analyse));
}
