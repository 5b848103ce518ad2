import { UserError } from '../../errors.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { seededRandom, shuffled } from '../../random.ts';
import { RELEASE_SLOTS } from '../templates/slots.ts';
import type { TrainingExample } from '../train/examples.ts';
import type { TrainingOptions } from '../train/train.ts';
import { predictTestSets } from './predict.ts';
import { scoreArticles, type ScoredArticle } from './score.ts';
import type { Protocol, Scores } from './scores.ts';

/** The positions of the examples that each round tests on. */
export function testSets(count: number, protocol: Protocol, seed: number): number[][] {
  const order = shuffled([...Array(count).keys()], seededRandom(seed));
  if (protocol.kind === 'hold-out')
    return [order.slice(0, Math.min(count - 1, Math.max(1, Math.round(count * protocol.share))))];
  const folds = protocol.kind === 'k-fold' ? Math.min(protocol.folds, count) : count;
  return Array.from({ length: folds }, (_, fold) => order.filter((_, place) => place % folds === fold));
}

/** Scores the first of `options.learners` on examples that it was not trained on. Errors point into `examples`. */
export function evaluate(
  examples: readonly TrainingExample[],
  hierarchy: Hierarchy,
  protocol: Protocol,
  options: TrainingOptions = {},
): Scores {
  if (examples.length < 2) throw new UserError('too-few-reviewed', { needed: 2 });
  const rounds = testSets(examples.length, protocol, options.seed ?? 1);
  const learners = [options.learners?.[0] ?? 'combined'];
  const byPosition = predictTestSets(examples, rounds, hierarchy, { ...options, learners });
  const articles = examples.map(({ templates }, position): ScoredArticle => {
    const predicted = byPosition.get(position);
    return predicted ? { labelled: templates, predicted } : { labelled: [], predicted: [] };
  });
  return scoreArticles(articles, options.slots ?? options.base?.slots ?? RELEASE_SLOTS);
}
