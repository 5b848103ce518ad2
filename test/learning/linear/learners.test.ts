import { describe, expect, it } from 'vitest';
import { naiveBayes } from '../../../core/learning/linear/bayes.ts';
import { logLinear } from '../../../core/learning/linear/logLinear.ts';
import { rankingWinnow } from '../../../core/learning/linear/rankingWinnow.ts';
import { scoreOf, type Choice, type LinearModel } from '../../../core/learning/linear/linearModel.ts';
import { sigmoid, probabilitiesOf } from '../../../core/learning/probability.ts';
import { winnow } from '../../../core/learning/linear/winnow.ts';
import { FEATURE_COUNT, trainingSetOf, noisyChoices } from './trainingSets.ts';

function accuracy(model: LinearModel, choices: Choice[]) {
  const answeredRightly = choices.filter(({ options, right }) => {
    const scores = options.map((features) => scoreOf(model, features));
    const top = Math.max(...scores);
    return top > 0 ? right.includes(scores.indexOf(top)) : right.length === 0;
  });
  return answeredRightly.length / choices.length;
}

describe.each([
  ['sparse Winnow', winnow()],
  ['ranking Winnow', rankingWinnow()],
  ['log-linear', logLinear()],
  ['naive Bayes', naiveBayes()],
])('%s', (_, learner) => {
  const training = noisyChoices(400, 1);

  it('finds two relevant features among 200, and when to answer empty', () => {
    expect(accuracy(learner(trainingSetOf(training)), noisyChoices(200, 2))).toBeGreaterThan(0.97);
  });

  it('gives the same weights for the same seed', () => {
    expect(learner(trainingSetOf(training))).toEqual(learner(trainingSetOf(training)));
  });

  it('builds on a prior with fewer features, without forgetting or changing it', () => {
    const prior = learner(trainingSetOf(training));
    const copy = structuredClone(prior);
    const further = [{ options: [[FEATURE_COUNT], [0]], right: [0] }];
    const model = learner(trainingSetOf(further, { prior, featureCount: FEATURE_COUNT + 1 }));
    expect(model.weights[FEATURE_COUNT]).toBeGreaterThan(0);
    expect(accuracy(model, noisyChoices(200, 2))).toBeGreaterThan(0.95);
    expect(prior).toEqual(copy);
  });

  it('leaves alone a weight that is not learnable', () => {
    const { weights } = learner(
      trainingSetOf(training, { learnable: new Uint8Array(FEATURE_COUNT).fill(1).fill(0, 1, 2) }),
    );
    expect(weights[1]).toBeCloseTo(0);
    expect(weights[2]).toBeGreaterThan(1);
  });

  it('answers empty after no choices, or choices with no right option', () => {
    for (const choices of [[], [{ options: [], right: [] }], [{ options: [[0], [1]], right: [] }]]) {
      expect(scoreOf(learner(trainingSetOf(choices)), [0])).toBeLessThanOrEqual(0);
    }
  });

  it('sides with the more important of two choices that disagree', () => {
    const disagreeing = (first: number, second: number) =>
      Array.from({ length: 50 }, () => [
        { options: [[0], [1]], right: [0], importance: first },
        { options: [[0], [1]], right: [1], importance: second },
      ]).flat();
    const lean = ({ weights }: LinearModel) => weights[0] - weights[1];
    expect(lean(learner(trainingSetOf(disagreeing(1, 0.2))))).toBeGreaterThan(0);
    expect(lean(learner(trainingSetOf(disagreeing(0.2, 1))))).toBeLessThan(0);
  });
});

describe('sparse Winnow', () => {
  const settings = { promotion: 2, demotion: 0.5, threshold: 3, initialWeight: 1, epochs: 1 };
  const weightsAfter = (choice: Choice, more = {}) => [
    ...winnow({ ...settings, ...more })(trainingSetOf([choice], { featureCount: 3 })).weights,
  ];

  it('promotes after a miss, demotes after a false alarm, and links only the features of positives', () => {
    expect(weightsAfter({ options: [[0, 1]], right: [0] })).toEqual([2, 2, 0]);
    expect(
      weightsAfter({
        options: [
          [0, 1],
          [0, 1, 2],
        ],
        right: [0],
      }),
    ).toEqual([1, 1, 0]);
  });

  it('changes nothing when it is right, unless inside the margin', () => {
    const choice = { options: [[0, 1], [0, 1], [0]], right: [0, 1] };
    expect(weightsAfter(choice)).toEqual([2, 2, 0]);
    expect(weightsAfter(choice, { positiveMargin: 1.5 })).toEqual([2, 4, 0]);
    expect(weightsAfter(choice, { negativeMargin: 1.5 })).toEqual([1, 2, 0]);
  });

  it('links a feature only once enough positives have had it', () => {
    expect(
      weightsAfter(
        {
          options: [
            [0, 1],
            [0, 2],
          ],
          right: [0, 1],
        },
        { eligibility: 2 },
      ),
    ).toEqual([2, 0, 0]);
  });

  it('scores the sum less the threshold, to which an unknown feature adds nothing', () => {
    const model = winnow(settings)(trainingSetOf([{ options: [[0, 1]], right: [0] }]));
    expect(scoreOf(model, [0, 1])).toBe(1);
    expect(scoreOf(model, [0, FEATURE_COUNT + 5])).toBe(-1);
  });
});

describe('ranking Winnow', () => {
  it('moves the right option up and its rival down, and leaves what they share', () => {
    const { weights } = rankingWinnow({ promotion: 2, epochs: 4, margin: 1 })(
      trainingSetOf(
        [
          {
            options: [
              [0, 1],
              [0, 2],
            ],
            right: [0],
          },
        ],
        {
          prior: { weights: Float32Array.of(1.5), bias: 0 },
        },
      ),
    );
    // One update, to 2 − ½, which stands for three of the four steps averaged.
    expect([...weights.subarray(0, 3)]).toEqual([1.5, 1.125, -1.125]);
  });
});

describe('log-linear', () => {
  it('takes the AdaGrad step of its equation', () => {
    const { weights } = logLinear({ rate: 1, damping: 1, dropout: 0, epochs: 1 })(
      trainingSetOf([{ options: [[0], [1]], right: [0] }]),
    );
    expect(weights[0]).toBeCloseTo(2 / 3 / Math.sqrt(1 + 4 / 9));
    expect(weights[1]).toBeCloseTo(-1 / 3 / Math.sqrt(1 + 1 / 9));
  });

  it('learns how often an option is right', () => {
    const choices = Array.from({ length: 400 }, (_, at) => ({ options: [[0]], right: at % 4 === 0 ? [] : [0] }));
    expect(sigmoid(scoreOf(logLinear({ dropout: 0 })(trainingSetOf(choices)), [0]))).toBeCloseTo(0.75, 1);
  });
});

describe('naive Bayes', () => {
  it('weighs a feature by its smoothed log likelihood ratio', () => {
    const { weights, bias } = naiveBayes({ smoothing: 2 })(
      trainingSetOf([{ options: [[0], [0], [1], [1]], right: [0] }]),
    );
    expect(weights[0]).toBeCloseTo(Math.log(2 / 3 / (2 / 5)));
    expect(weights[1]).toBeCloseTo(Math.log(1 / 3 / (3 / 5)));
    expect(weights[2]).toBe(0);
    expect(bias).toBeCloseTo(Math.log(2 / 4));
  });
});

describe('probabilities', () => {
  it('leave a share for empty, and do not overflow', () => {
    expect(probabilitiesOf([0, 0, 0])).toEqual([0.25, 0.25, 0.25]);
    expect(probabilitiesOf([5000, -5000])).toEqual([1, 0]);
  });
});
