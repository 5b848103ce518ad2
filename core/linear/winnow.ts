import { shuffled } from '../random.ts';
import { weightSum, type LinearLearner } from './unit.ts';

export interface WinnowSettings {
  /** α > 1: multiplies the active weights after a missed positive. */
  promotion: number;
  /** β < 1: multiplies them after a false alarm. */
  demotion: number;
  /** θ. */
  threshold: number;
  /** The weight of a feature when it is first linked. */
  initialWeight: number;
  /** A thick separator: an example this close to the threshold counts as a mistake. */
  margin: number;
  epochs: number;
}

export const WINNOW_DEFAULTS: WinnowSettings = {
  promotion: 1.35, demotion: 0.8, threshold: 4, initialWeight: 0.1, margin: 0, epochs: 5,
};

/**
 * SNoW's sparse Winnow, which takes each option as a yes-or-no example. A feature is linked to the target only once
 * it is seen in a positive example.
 *
 *     Σ wᵢ ≤ θ on a positive:  wᵢ ← α·wᵢ        Σ wᵢ > θ on a negative:  wᵢ ← β·wᵢ
 */
export function winnow(settings: Partial<WinnowSettings> = {}): LinearLearner {
  const { promotion, demotion, threshold, initialWeight, margin, epochs } = { ...WINNOW_DEFAULTS, ...settings };
  return ({ choices, featureCount, random, prior }) => {
    const weights = new Float64Array(featureCount);
    if (prior) weights.set(prior.weights);
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const { options, right } of shuffled(choices, random)) {
        options.forEach((features, option) => {
          const positive = right.includes(option);
          if (positive) for (const feature of features) weights[feature] ||= initialWeight;
          const sum = weightSum(weights, features);
          if (positive ? sum > threshold + margin : sum <= threshold - margin) return;
          for (const feature of features) weights[feature] *= positive ? promotion : demotion;
        });
      }
    }
    return { weights: Float32Array.from(weights), bias: -threshold };
  };
}
