import { seededRandom, shuffled } from '../../core/random.ts';

/** One decision: the features of each option, and which option is right. */
export interface Choice {
  options: Int32Array[];
  right: number;
}

export interface Schedule {
  epochs: number;
  rate: number;
  /** The share of features hidden at each step, so that rare words cannot crowd out the general features. */
  dropout: number;
}

/** Fits a log-linear model by AdaGrad, averages the later epochs and rounds the weights to signed bytes. */
export function fitWeights(choices: readonly Choice[], size: number, { epochs, rate, dropout }: Schedule): Int8Array {
  const random = seededRandom(1);
  const weights = new Float32Array(size);
  const squares = new Float32Array(size).fill(1);
  const summed = new Float32Array(size);
  const shown = new Uint8Array(256);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { options, right } of shuffled(choices, random)) {
      const width = options[options.length - 1].length;
      for (let i = 0; i < width; i++) shown[i] = random() < dropout ? 0 : 1;
      const scores = options.map((features) => {
        let score = 0;
        for (let i = 0; i < features.length; i++) score += shown[i] * weights[features[i]];
        return score;
      });
      const top = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - top));
      const total = odds.reduce((sum, value) => sum + value);
      options.forEach((features, option) => {
        // g = [option is right] − p(option);  w += rate · g / √Σg²
        const gradient = (option === right ? 1 : 0) - odds[option] / total;
        if (Math.abs(gradient) < 1e-3) return;
        for (let i = 0; i < features.length; i++) {
          if (!shown[i]) continue;
          squares[features[i]] += gradient * gradient;
          weights[features[i]] += (rate * gradient) / Math.sqrt(squares[features[i]]);
        }
      });
    }
    if (epoch >= epochs / 2) for (let feature = 0; feature < size; feature++) summed[feature] += weights[feature];
  }
  const largest = summed.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  return Int8Array.from(summed, (weight) => Math.round((127 * weight) / largest));
}
