import type { Choice, TrainingSet } from '../../../core/learning/linear/learner.ts';
import { seededRandom } from '../../../core/random.ts';

export const FEATURE_COUNT = 200;

export function trainingSetOf(choices: readonly Choice[], more: Partial<TrainingSet> = {}): TrainingSet {
  return { choices, featureCount: FEATURE_COUNT, random: seededRandom(1), ...more };
}

/** The right option has feature 1 or 2. Feature 0 is always active, the rest are noise, and every fourth choice is empty. */
export function noisyChoices(count: number, seed: number): Choice[] {
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  return Array.from({ length: count }, (_, at) => {
    const right = at % 4 === 0 ? [] : [below(5)];
    const options = Array.from({ length: 5 }, (_, option) => [
      0,
      ...(right.includes(option) ? [1 + below(2)] : []),
      ...new Set(Array.from({ length: 5 }, () => 3 + below(FEATURE_COUNT - 3))),
    ]);
    return { options, right };
  });
}
