import type { Random } from '../../random.ts';
import { boostTrees, type BoostingSettings } from './boosting.ts';
import { combinedLogOdds, type Combiner } from './combiner.ts';
import { forestValue } from './forest.ts';
import { fitLogistic } from './logistic.ts';
import type { Observation } from './observation.ts';

export interface CombinerSettings {
  /** How strongly the weights are drawn to those that they start from. */
  ridge: number;
  /** Absent for a combiner that is to get no more trees. */
  boosting?: BoostingSettings;
}

/** Builds on a combiner: refits its weights beside the trees that it has, and then adds trees. */
export function fitCombiner(
  observations: readonly Observation[],
  start: Combiner,
  { ridge, boosting }: CombinerSettings,
  random: Random,
): Combiner {
  if (observations.length === 0) return start;
  const offsets = observations.map(({ row }) => forestValue(start.trees, row));
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  const [bias, ...weights] = fitLogistic(observations, offsets, [start.bias, ...start.weights], ridge).map(
    (weight) => Math.round(weight * 1000) / 1000 + 0,
  );
  if (!boosting) return { bias, weights, trees: start.trees };
  const logOdds = observations.map(
    ({ row }, index) => offsets[index] + combinedLogOdds({ bias, weights, trees: [] }, row),
  );
  return { bias, weights, trees: [...start.trees, ...boostTrees(observations, logOdds, boosting, random)] };
}
