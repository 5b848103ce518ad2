import { shuffled } from '../../random.ts';
import { startingWeights, type LinearLearner } from './learner.ts';
import type { Features } from './linearModel.ts';
import { probabilitiesOf } from '../probability.ts';

export interface LogLinearSettings {
  /** η, the first step of each weight. */
  rate: number;
  /** δ: holds back the first steps of a rare feature. */
  damping: number;
  /** The share of features hidden from each update, so that no weight leans on another. */
  dropout: number;
  epochs: number;
}

const LOG_LINEAR_DEFAULTS: LogLinearSettings = { rate: 0.12, damping: 1, dropout: 0.45, epochs: 10 };

const NEGLIGIBLE_GRADIENT = 0.002;

/** Multiplying by a random odd salt hides a different share of the features at each update. */
function visibleSum(weights: Float32Array, features: Features, salt: number, hiddenBelow: number): number {
  let sum = 0;
  for (let at = 0; at < features.length; at++) {
    const feature = features[at];
    // Multiplying by the test, not branching on it, keeps the loop free of unpredictable jumps.
    sum += weights[feature] * +(Math.imul(feature + 1, salt) >= hiddenBelow);
  }
  return sum;
}

/**
 * Raises the summed softmax probability of the right options by AdaGrad, so any accepted wording is a right answer.
 *
 *     gᵢ = E[xᵢ | right options] − E[xᵢ]        wᵢ ← wᵢ + η·gᵢ / √(δ + Σ gᵢ²)
 */
export function logLinear(settings: Partial<LogLinearSettings> = {}): LinearLearner {
  const { rate, damping, dropout, epochs } = { ...LOG_LINEAR_DEFAULTS, ...settings };
  const kept = 1 - dropout;
  const hiddenBelow = (dropout * 2 ** 32 - 2 ** 31) | 0;
  return (trainingSet) => {
    const { choices, featureCount, learnable, random } = trainingSet;
    const weights = startingWeights(trainingSet);
    const squares = new Float32Array(featureCount).fill(damping);
    const gradient = new Float32Array(featureCount);
    const touched: number[] = [];
    let touchedCount = 0;

    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const { options, right, importance = 1 } of shuffled(choices, random)) {
        // A feature is hidden from all options or none, or it would tell apart options that share it.
        const salt = (random() * 2 ** 32) | 1;
        const probabilities = probabilitiesOf(
          options.map((features) => visibleSum(weights, features, salt, hiddenBelow) / kept),
        );
        const rightProbability = right.reduce((sum, option) => sum + probabilities[option], Number.MIN_VALUE);
        for (let option = 0; option < options.length; option++) {
          const error =
            importance *
            ((right.includes(option) ? probabilities[option] / rightProbability : 0) - probabilities[option]);
          if (Math.abs(error) < NEGLIGIBLE_GRADIENT) continue;
          const features = options[option];
          for (let at = 0; at < features.length; at++) {
            const feature = features[at];
            if (gradient[feature] === 0) touched[touchedCount++] = feature;
            gradient[feature] += error;
          }
        }
        while (touchedCount > 0) {
          const feature = touched[--touchedCount];
          const step = gradient[feature];
          gradient[feature] = 0;
          if (Math.imul(feature + 1, salt) < hiddenBelow || learnable?.[feature] === 0) continue;
          squares[feature] += step * step;
          weights[feature] += (rate * step) / Math.sqrt(squares[feature]);
        }
      }
    }
    return { weights, bias: 0 };
  };
}
