import type { Scores } from '../../core/extraction/evaluate/scores.ts';
import { trainModel } from '../../core/extraction/train/train.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import type { CorpusExample } from '../../tools/corpus.ts';
import { loadTrainingSet } from '../../tools/starter/trainingSet.ts';
import { mean, rounded } from '../figures.ts';
import { headlineFigures, hierarchy, predict, score } from './scoring.ts';

const SOURCES = [/^gunosy-2020-food/, /^gunosy-2020-it/, /^gunosy-2020-general/, /^gunosy-2020-lifestyle|^prtimes/];
const DRAWS = 10;
const REVIEWS = 30;

/** A model that never saw a source, on that source: as it is, and after building on some reviewed articles of it. */
function sourceFigures(examples: readonly CorpusExample[], source: RegExp): Record<string, number> {
  const articles = examples.filter(({ file }) => source.test(file));
  const base = trainModel(
    examples.filter(({ file }) => !source.test(file)),
    hierarchy,
    { learners: ['combined'] },
  );
  const allF1 = ({ all }: Scores): number => all.total.f1;
  const draws = Array.from({ length: DRAWS }, (_, draw) => {
    const order = shuffled(articles, seededRandom(draw + 1));
    const retrained = trainModel(order.slice(0, REVIEWS), hierarchy, { base, learners: ['combined'] });
    const [before, after] = [base, retrained].map((model) => allF1(score(predict(model, order.slice(REVIEWS)))));
    return { change: after - before, cut: (100 * (after - before)) / (100 - before) };
  });
  return {
    ...headlineFigures(score(predict(base, articles))),
    [`all errors cut by ${REVIEWS} reviews, %`]: rounded(mean(draws.map(({ cut }) => cut))),
    'worst change': rounded(Math.min(...draws.map(({ change }) => change))),
  };
}

export async function measureSources(): Promise<void> {
  const examples = await loadTrainingSet(hierarchy);
  for (const source of SOURCES) console.table({ [source.source]: sourceFigures(examples, source) });
}
