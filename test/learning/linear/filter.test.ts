import { describe, expect, it } from 'vitest';
import { filterScore, trainFilter } from '../../../core/learning/linear/filter.ts';
import type { LinearLearner } from '../../../core/learning/linear/learner.ts';
import { winnow } from '../../../core/learning/linear/winnow.ts';
import { trainingSetOf, noisyChoices } from './trainingSets.ts';

/** Feature n weighs n. */
const byNumber: LinearLearner = () => ({
  weights: Float32Array.from({ length: 10 }, (_, feature) => feature),
  bias: 0,
});
const positives = (...options: number[][]) =>
  trainingSetOf(options.map((features) => ({ options: [features, [9]], right: [0] })));

describe('criterion 1', () => {
  const trainingSet = positives([0, 1], [0, 1], [0, 1], [0, 2]);

  it('drops a candidate, however high its score, that lacks a feature of every positive', () => {
    const filter = trainFilter(trainingSet, byNumber, { fewestPositives: 4 });
    expect(filter.required).toEqual([0]);
    expect(filterScore(filter, [9])).toBeUndefined();
    expect(filterScore(filter, [9, 0])).toBe(9);
  });

  it('can require a feature that is almost always active', () => {
    expect(trainFilter(trainingSet, byNumber, { fewestPositives: 1, requiredShare: 0.75 }).required).toEqual([0, 1]);
  });

  it('requires nothing when there are few positives', () => {
    expect(trainFilter(trainingSet, byNumber).required).toEqual([]);
  });
});

describe('criterion 2', () => {
  const trainingSet = positives([5], [3], [7], [4]);

  it('drops what scores under the lowest positive', () => {
    const filter = trainFilter(trainingSet, byNumber);
    expect([[2], [3], [8]].map((features) => filterScore(filter, features))).toEqual([undefined, 3, 8]);
  });

  it('can give up a share of the positives', () => {
    expect(trainFilter(trainingSet, byNumber, { allowedLoss: 0.5 }).floor).toBe(5);
  });

  it("admits the best of a choice's right options, or every one", () => {
    const twoRight = trainingSetOf([{ options: [[2], [6], [1]], right: [0, 1] }]);
    expect(trainFilter(twoRight, byNumber).floor).toBe(6);
    expect(trainFilter(twoRight, byNumber, { floorUnder: 'every' }).floor).toBe(2);
  });
});

it('with Winnow, drops most wrong candidates and few right ones of new choices', () => {
  const filter = trainFilter(trainingSetOf(noisyChoices(400, 1)), winnow());
  const outcomes = noisyChoices(200, 2).flatMap(({ options, right }) =>
    options.map((features, option) => ({
      right: right.includes(option),
      passed: filterScore(filter, features) !== undefined,
    })),
  );
  const passRate = (right: boolean) => {
    const side = outcomes.filter((outcome) => outcome.right === right);
    return side.filter(({ passed }) => passed).length / side.length;
  };
  expect(passRate(true)).toBeGreaterThan(0.95);
  expect(passRate(false)).toBeLessThan(0.05);
});
