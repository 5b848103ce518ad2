import type { Random } from '../../random.ts';
import type { Features, LinearModel } from './linearModel.ts';

/** Candidates that compete with each other and with leaving the slot empty, which always scores 0. */
export interface Choice {
  options: readonly Features[];
  /** The indexes of the options that are right; none if empty is right. */
  right: readonly number[];
  /** How much the choice counts; 1 if absent. */
  importance?: number;
}

export interface TrainingSet {
  choices: readonly Choice[];
  featureCount: number;
  /** By feature number, 0 for a feature whose weight is to stay as it is. By default all may change. */
  learnable?: Uint8Array;
  random: Random;
  /** Weights to start from and stay near. */
  prior?: LinearModel;
}

/** Every update rule has this form. */
export type LinearLearner = (trainingSet: TrainingSet) => LinearModel;

export function startingWeights({ prior, featureCount }: TrainingSet): Float32Array {
  const weights = new Float32Array(featureCount);
  if (prior) weights.set(prior.weights);
  return weights;
}
