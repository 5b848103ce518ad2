import { readFileSync } from 'node:fs';
import { loadExamples } from '../../tools/corpus.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { articleFromText } from '../../core/articles/formats/plainText.ts';
import { scoreArticles } from '../../core/extraction/evaluate/score.ts';
import { createExtractor } from '../../core/extraction/extractor.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import { shippedHierarchy } from '../../core/hierarchy/shipped.ts';
import { resourcePath } from '../../core/resources.ts';

export const hierarchy = shippedHierarchy();
export const analyse = await loadAnalyser(hierarchy);
export const starter = createExtractor(starterModel(), hierarchy);

export const read = (text) => analyse(articleFromText(text));

export const samples = readFileSync(resourcePath('test', 'fixtures', 'samples.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map(({ file, templates }) => ({ templates, analysis: read(readFileSync(resourcePath('samples', file), 'utf8')) }));

export function leadF1OnSamples({ extract }) {
  const articles = samples.map(({ analysis, templates }) => ({ labelled: templates, predicted: extract(analysis) }));
  return scoreArticles(articles, RELEASE_SLOTS).lead.total.f1;
}

export const writtenNews = () =>
  loadExamples('written', analyse)
    .filter(({ file }) => file.startsWith('news'))
    .map(({ analysis, templates }) => ({ analysis, templates }));

/** Each template as slot → value or wording. */
export const valuesOf = (templates) =>
  templates.map((template) =>
    Object.fromEntries(Object.entries(template).map(([slot, fill]) => [slot, fill.value ?? fill.text])),
  );
