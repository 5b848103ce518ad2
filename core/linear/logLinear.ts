import { shuffled } from '../random.ts';
import { chancesOf, startingWeights, weightSum, type LinearLearner } from './unit.ts';

export interface LogLinearSettings {
  /** η, the first step of each weight. */
  rate: number;
  /** δ: holds back the first steps of a rare feature. */
  damping: number;
  /** The share of features hidden from each update, so that no weight leans on another. */
  dropout: number;
  epochs: number;
}

export const LOG_LINEAR_DEFAULTS: LogLinearSettings = { rate: 0.15, damping: 1, dropout: 0.3, epochs: 10 };

const NEGLIGIBLE_GRADIENT = 0.002;

/**
 * Raises the summed softmax chance of the right options by AdaGrad, so any accepted wording is a right answer.
 *
 *     gᵢ = E[xᵢ | right options] − E[xᵢ]        wᵢ ← wᵢ + η·gᵢ / √(δ + Σ gᵢ²)
 */
export function logLinear(settings: Partial<LogLinearSettings> = {}): LinearLearner {
  const { rate, damping, dropout, epochs } = { ...LOG_LINEAR_DEFAULTS, ...settings };
  const kept = 1 - dropout;
  const hiddenBelow = (dropout * 2 ** 32 - 2 ** 31) | 0;
  return (lesson) => {
    const { choices, featureCount, random } = lesson;
    const weights = startingWeights(lesson);
    const squares = new Float32Array(featureCount).fill(damping);
    const gradient = new Float32Array(featureCount);
    const touched: number[] = [];

    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const { options, right, importance = 1 } of shuffled(choices, random)) {
        // A feature is hidden from all options or none, or it would tell apart options that share it.
        const salt = (random() * 2 ** 32) | 0;
        const visible = options.map((features) => features.filter((feature) => Math.imul(Math.imul(feature ^ salt, 0x9e3779b1) >>> 7, 0x85ebca6b) >= hiddenBelow));
        const chances = chancesOf(visible.map((features) => weightSum(weights, features) / kept));
        const rightChance = right.reduce((sum, option) => sum + chances[option], Number.MIN_VALUE);
        touched.length = 0;
        visible.forEach((features, option) => {
          const error = importance * ((right.includes(option) ? chances[option] / rightChance : 0) - chances[option]);
          if (Math.abs(error) < NEGLIGIBLE_GRADIENT) return;
          for (const feature of features) {
            if (gradient[feature] === 0) touched.push(feature);
            gradient[feature] += error;
          }
        });
        for (const feature of touched) {
          squares[feature] += gradient[feature] * gradient[feature];
          weights[feature] += (rate * gradient[feature]) / Math.sqrt(squares[feature]);
          gradient[feature] = 0;
        }
      }
    }
    return { weights, bias: 0 };
  };
}
