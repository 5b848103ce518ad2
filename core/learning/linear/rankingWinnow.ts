import { shuffled } from '../../random.ts';
import { startingWeights, type LinearLearner } from './learner.ts';
import { weightSum, type Features } from './linearModel.ts';

export interface RankingWinnowSettings {
  /** α: an update multiplies one half of a weight by it and divides the other. */
  promotion: number;
  /** What both halves of a weight start at. */
  initialWeight: number;
  /** The right option must win by this much. */
  margin: number;
  epochs: number;
}

const RANKING_WINNOW_DEFAULTS: RankingWinnowSettings = {
  promotion: 1.03,
  initialWeight: 1,
  margin: 4,
  epochs: 8,
};

/**
 * Balanced Winnow, trained winner-take-all as SNoW is among its targets, with its weights averaged over time.
 * When the best right option r does not beat the best wrong one w by the margin:
 *
 *     i in r:  wᵢ⁺ ← α·wᵢ⁺, wᵢ⁻ ← wᵢ⁻/α        i in w: the reverse        wᵢ = wᵢ⁺ − wᵢ⁻
 */
export function rankingWinnow(settings: Partial<RankingWinnowSettings> = {}): LinearLearner {
  const { promotion, initialWeight, margin, epochs } = { ...RANKING_WINNOW_DEFAULTS, ...settings };
  return (trainingSet) => {
    const { choices, featureCount, learnable, random } = trainingSet;
    const weights = startingWeights(trainingSet);
    const positiveHalves = weights.map((weight) => weight / 2 + Math.hypot(weight / 2, initialWeight));
    // Each change times its step, from which the average follows without touching every weight at every step.
    const timedChanges = new Float64Array(featureCount);
    let step = 0;
    const update = (features: Features, factor: number): void => {
      for (let at = 0; at < features.length; at++) {
        const feature = features[at];
        if (learnable?.[feature] === 0) continue;
        const positive = (positiveHalves[feature] *= factor);
        const weight = positive - (initialWeight * initialWeight) / positive;
        timedChanges[feature] += step * (weight - weights[feature]);
        weights[feature] = weight;
      }
    };

    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const { options, right, importance = 1 } of shuffled(choices, random)) {
        step++;
        const best = {
          right: -1,
          rightScore: right.length > 0 ? -Infinity : 0,
          wrong: -1,
          wrongScore: right.length > 0 ? 0 : -Infinity,
        };
        options.forEach((features, option) => {
          const score = weightSum(weights, features);
          if (right.includes(option)) {
            if (score > best.rightScore) [best.right, best.rightScore] = [option, score];
          } else if (score > best.wrongScore) [best.wrong, best.wrongScore] = [option, score];
        });
        if (best.rightScore - best.wrongScore > margin) continue;
        update(options[best.right] ?? [], promotion ** importance);
        update(options[best.wrong] ?? [], promotion ** -importance);
      }
    }
    return { weights: weights.map((weight, feature) => weight - timedChanges[feature] / Math.max(step, 1)), bias: 0 };
  };
}
