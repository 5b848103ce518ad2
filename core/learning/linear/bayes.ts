import { startingWeights, type LinearLearner } from './learner.ts';

export interface BayesSettings {
  /** How many examples' worth of a feature's overall rate is added to each class. */
  smoothing: number;
  /** How many positive examples the prior's weights count as. */
  priorExamples: number;
}

const BAYES_DEFAULTS: BayesSettings = { smoothing: 10, priorExamples: 500 };

/**
 * Naive Bayes over the active features, as a linear model.
 *
 *     wᵢ = log P(i | right) − log P(i | wrong)        bias = log P(right) − log P(wrong)
 */
export function naiveBayes(settings: Partial<BayesSettings> = {}): LinearLearner {
  const { smoothing, priorExamples } = { ...BAYES_DEFAULTS, ...settings };
  return (trainingSet) => {
    const { choices, featureCount, prior } = trainingSet;
    const positive = { total: 0, counts: new Float32Array(featureCount) };
    const negative = { total: 0, counts: new Float32Array(featureCount) };
    for (const { options, right, importance = 1 } of choices) {
      options.forEach((features, option) => {
        const side = right.includes(option) ? positive : negative;
        side.total += importance;
        for (let at = 0; at < features.length; at++) side.counts[features[at]] += importance;
      });
    }
    const share = prior ? positive.total / (positive.total + priorExamples) : 1;
    const weights = startingWeights(trainingSet).map((before, feature) => {
      const seen = positive.counts[feature] + negative.counts[feature];
      if (seen === 0 || trainingSet.learnable?.[feature] === 0) return before;
      const added = (smoothing * seen) / (positive.total + negative.total);
      const [ifRight, ifWrong] = [positive, negative].map(
        ({ counts, total }) => (counts[feature] + added) / (total + smoothing),
      );
      return before + share * (Math.log(ifRight / ifWrong) - before);
    });
    const before = prior?.bias ?? 0;
    return { weights, bias: before + share * (Math.log((positive.total + 1) / (negative.total + 1)) - before) };
  };
}
