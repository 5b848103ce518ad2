import { createCategoriser } from '../../core/extraction/category/categoriser.ts';
import { createExtractor } from '../../core/extraction/extractor.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { ANCHOR_SLOT } from '../../core/extraction/templates/slots.ts';
import { foldsByProduct } from '../../core/extraction/train/folds.ts';
import { trainCategories } from '../../core/extraction/train/trainCategories.ts';
import { seededRandom } from '../../core/random.ts';
import { corpusPath, exampleOf, loadLabelled, readRecords, type CorpusExample, type Part } from '../../tools/corpus.ts';
import { startCpuTimer } from '../cpuTime.ts';
import { mean, rounded } from '../figures.ts';
import { analyse, hierarchy } from './scoring.ts';

const FOLDS = 5;
const CONFIDENCE_BANDS = [0, 0.5, 0.7, 0.9];

interface Answer {
  isRight: boolean;
  isMajorRight: boolean;
  confidence: number;
  isNarrower: boolean;
}

function withCategories(part: Part): CorpusExample[] {
  return loadLabelled(part)
    .filter(({ templates }) => templates.some((template) => template[ANCHOR_SLOT].category))
    .map((file) => exampleOf(file, analyse));
}

/** A label is read with its best category only, but any that it lists is right. */
function acceptedByFile(): Map<string, string[][]> {
  const labels = readRecords<{ file: string; templates: { product: { category: string[] } }[] }>(
    corpusPath('recent', 'train.jsonl'),
  );
  return new Map(labels.map(({ file, templates }) => [file, templates.map(({ product }) => product.category)]));
}

function percentage(answers: readonly Answer[], of: (answer: Answer) => number | boolean): number {
  return rounded(100 * mean(answers.map((answer) => Number(of(answer)))));
}

/** The categories of the labelled products of the recent training articles, cross-validated by product. */
export function measureCategories(): void {
  const [real, own, accepted] = [
    withCategories('recent'),
    [...withCategories('written'), ...withCategories('extra')],
    acceptedByFile(),
  ];
  const folds = foldsByProduct(real, FOLDS, seededRandom(2));
  const answers: Answer[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const training = [...real.filter((_, index) => folds[index] !== fold), ...own];
    const categorise = createCategoriser(trainCategories(training, hierarchy, { seed: 1 }), hierarchy);
    for (const { file, analysis, templates } of real.filter((_, index) => folds[index] === fold)) {
      templates.forEach((template, position) => {
        const { id, path, confidence } = categorise(analysis, template).category;
        const types = accepted.get(file)![position];
        const isRight = types.some((type) => path.includes(type));
        const isMajorRight = types.some((type) => hierarchy.subsumes(path[1], type));
        answers.push({ isRight, isMajorRight, confidence, isNarrower: isRight && !types.includes(id) });
      });
    }
  }
  const figures = (some: readonly Answer[]): Record<string, number> => ({
    products: some.length,
    right: percentage(some, ({ isRight }) => isRight),
    'major right': percentage(some, ({ isMajorRight }) => isMajorRight),
    'narrower than the label': percentage(some, ({ isNarrower }) => isNarrower),
    confidence: percentage(some, ({ confidence }) => confidence),
  });
  const bands = CONFIDENCE_BANDS.map((from, at) => [
    `from ${from}`,
    figures(answers.filter(({ confidence }) => confidence >= from && confidence < (CONFIDENCE_BANDS[at + 1] ?? 1))),
  ]);
  console.table({ all: figures(answers), ...Object.fromEntries(bands) });
}

function cpuMilliseconds(work: () => void): number {
  const cpuMs = startCpuTimer();
  work();
  return Math.round(cpuMs());
}

/** The share of categories in analysing and extracting articles, all of which have a product. */
export function measureCategorySpeed(): void {
  const { extract, categorise } = createExtractor(starterModel(), hierarchy);
  const examples = withCategories('recent');
  const all = cpuMilliseconds(() => {
    for (const example of examples) example.templates = extract(analyse(example.analysis.article));
  });
  const categories = cpuMilliseconds(() => {
    for (const { analysis, templates } of examples) for (const template of templates) categorise(analysis, template);
  });
  console.table({ 'CPU ms': { articles: examples.length, all, categories } });
}
