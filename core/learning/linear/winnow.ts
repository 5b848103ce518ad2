import { shuffled } from '../../random.ts';
import { startingWeights, type LinearLearner } from './learner.ts';
import { weightSum } from './linearModel.ts';

export interface WinnowSettings {
  /** α > 1: multiplies the active weights after a missed positive. */
  promotion: number;
  /** β < 1: multiplies them after a false alarm. */
  demotion: number;
  /** θ. */
  threshold: number;
  /** The weight of a feature when it is first linked. */
  initialWeight: number;
  /** How many positive examples a feature must be active in before it is linked. */
  eligibility: number;
  /** A thick separator: a positive must score this far above the threshold, or it counts as a mistake. */
  positiveMargin: number;
  /** And a negative this far below. */
  negativeMargin: number;
  epochs: number;
}

const WINNOW_DEFAULTS: WinnowSettings = {
  promotion: 1.35,
  demotion: 0.8,
  threshold: 4,
  initialWeight: 0.1,
  eligibility: 1,
  positiveMargin: 0,
  negativeMargin: 0,
  epochs: 5,
};

/**
 * SNoW's sparse Winnow, which takes each option as a yes-or-no example. A feature is linked to the target only once
 * it is seen in positive examples.
 *
 *     Σ wᵢ ≤ θ on a positive:  wᵢ ← α·wᵢ        Σ wᵢ > θ on a negative:  wᵢ ← β·wᵢ
 */
export function winnow(settings: Partial<WinnowSettings> = {}): LinearLearner {
  const { promotion, demotion, threshold, initialWeight, eligibility, positiveMargin, negativeMargin, epochs } = {
    ...WINNOW_DEFAULTS,
    ...settings,
  };
  return (trainingSet) => {
    const weights = startingWeights(trainingSet);
    const positivesWith = new Int32Array(trainingSet.featureCount);
    const isLearnable = (feature: number): boolean => trainingSet.learnable?.[feature] !== 0;
    const link = (feature: number): void => {
      if (++positivesWith[feature] === eligibility && isLearnable(feature)) weights[feature] ||= initialWeight;
    };

    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const { options, right, importance = 1 } of shuffled(trainingSet.choices, trainingSet.random)) {
        options.forEach((features, option) => {
          const positive = right.includes(option);
          if (positive && epoch === 0) features.forEach(link);
          const sum = weightSum(weights, features);
          if (positive ? sum > threshold + positiveMargin : sum <= threshold - negativeMargin) return;
          const factor = (positive ? promotion : demotion) ** importance;
          for (const feature of features) if (isLearnable(feature)) weights[feature] *= factor;
        });
      }
    }
    return { weights, bias: -threshold };
  };
}
