import { naiveBayes } from '../linear/bayes.ts';
import { logLinear } from '../linear/logLinear.ts';
import { rankingWinnow } from '../linear/rankingWinnow.ts';
import type { Choice, LinearLearner } from '../linear/unit.ts';
import type { Random } from '../random.ts';
import type { TargetedChoice } from './lessons.ts';
import type { LinearLearnerName } from './model.ts';
import { addTo } from './reading.ts';
import type { Network } from './storedUnits.ts';

/** Each learner's update rule, from scratch and when it builds on weights that it should stay near. */
export const UPDATE_RULES: Record<LinearLearnerName, { fresh: LinearLearner; further: LinearLearner }> = {
  combined: { fresh: logLinear(), further: logLinear({ rate: 0.06, epochs: 8 }) },
  snow: { fresh: rankingWinnow(), further: rankingWinnow({ promotion: 1.01 }) },
  bayes: { fresh: naiveBayes(), further: naiveBayes() },
};

/** Marks the features that are active in at least `fewest` articles. */
export function learnableFeatures(byArticle: readonly (readonly Choice[])[], featureCount: number, fewest: number): Uint8Array {
  const counts = new Int32Array(featureCount);
  const lastArticle = new Int32Array(featureCount).fill(-1);
  byArticle.forEach((choices, article) => {
    for (const { options } of choices) {
      for (const features of options) {
        for (const feature of features) {
          if (lastArticle[feature] !== article) counts[feature]++;
          lastArticle[feature] = article;
        }
      }
    }
  });
  return Uint8Array.from(counts, (count) => Number(count >= fewest));
}

/** Trains one unit for each target that has lessons; the other targets of `prior` are kept as they are. */
export function trainNetwork(learner: LinearLearnerName, choices: readonly TargetedChoice[], learnable: Uint8Array, random: Random, prior: Network = {}): Network {
  const byTarget = new Map<string, Choice[]>();
  for (const choice of choices) addTo(byTarget, choice.target, choice);
  const network = { ...prior };
  for (const [target, lesson] of byTarget) {
    network[target] = UPDATE_RULES[learner][prior[target] ? 'further' : 'fresh']({ choices: lesson, featureCount: learnable.length, learnable, random, prior: prior[target] });
  }
  return network;
}
