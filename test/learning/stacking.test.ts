import { describe, expect, it } from 'vitest';
import { sigmoid } from '../../core/learning/probability.ts';
import { combinedLogOdds, treeContributions } from '../../core/learning/stacking/combiner.ts';
import { forestValue } from '../../core/learning/stacking/forest.ts';
import { fitCombiner } from '../../core/learning/stacking/fitCombiner.ts';
import { seededRandom } from '../../core/random.ts';

const IDENTITY = { bias: 0, weights: [1], trees: [] };
const BOOSTING = { trees: 60, depth: 3, rate: 0.2, ridge: 2, lightestLeaf: 1, inputShare: 1, rowShare: 0.8 };

function drawn(count, logOddsOf) {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => {
    const row = Float32Array.from([12 * random() - 6, random(), random(), random()]);
    return { row, outcome: +(random() < sigmoid(logOddsOf(row))), weight: 1 };
  });
}
const repeated = (score, right, wrong) =>
  Array.from({ length: right + wrong }, (_, at) => ({
    row: Float32Array.of(score),
    outcome: +(at < right),
    weight: 1,
  }));
const fit = (observations, settings = {}, start = IDENTITY) =>
  fitCombiner(observations, start, { ridge: 2, ...settings }, seededRandom(1));
const probability = (combiner, ...row) => sigmoid(combinedLogOdds(combiner, Float32Array.from(row)));

describe('a combiner', () => {
  it('recovers the weight and bias behind the outcomes', () => {
    const { weights, bias } = fit(drawn(5000, ([score]) => 0.3 * score + 1));
    expect(weights[0]).toBeCloseTo(0.3, 1);
    expect(bias).toBeCloseTo(1, 1);
  });

  it('tames a learner that is always certain', () => {
    const combiner = fit([...repeated(12, 120, 80), ...repeated(-12, 20, 180)]);
    expect(probability(combiner, 12)).toBeCloseTo(0.6, 1);
    expect(probability(combiner, -12)).toBeCloseTo(0.1, 1);
  });

  it('stays near its start with a few outcomes', () => {
    expect(fit([])).toEqual(IDENTITY);
    expect(probability(fit(repeated(2, 0, 3), { ridge: 200 }), 2)).toBeGreaterThan(0.85);
  });

  it('learns with trees what no weights can, and credits the inputs that matter', () => {
    const combiner = fit(
      drawn(4000, ([, a, b]) => (a > 0.3 === b > 0.6 ? 3 : -3)),
      { boosting: BOOSTING },
    );
    expect(probability(combiner, 0, 0.9, 0.9, 0.5)).toBeGreaterThan(0.85);
    expect(probability(combiner, 0, 0.1, 0.1, 0.5)).toBeGreaterThan(0.85);
    expect(probability(combiner, 0, 0.9, 0.1, 0.5)).toBeLessThan(0.15);
    expect(probability(combiner, 0, 0.1, 0.9, 0.5)).toBeLessThan(0.15);

    const row = Float32Array.of(0, 0.9, 0.9, 0.5);
    const [score, a, b, noise] = treeContributions(combiner, row);
    const roots = combiner.trees.reduce((sum, { values }) => sum + values[0], 0);
    expect(score + a + b + noise + roots).toBeCloseTo(forestValue(combiner.trees, row));
    expect(a + b).toBeGreaterThan(3 * (Math.abs(score) + Math.abs(noise)));
  });
});
