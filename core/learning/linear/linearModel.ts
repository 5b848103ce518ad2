import type { FeatureVector } from '../rgf/vocabulary.ts';

/** A linear function of the features, which SNoW calls a target. */
export interface LinearModel {
  /** By feature number; features past the end weigh nothing. */
  weights: Float32Array;
  bias: number;
}

/** A vector as it was encoded, or packed for training. */
export type Features = FeatureVector | Int32Array;

export function weightSum(weights: Float32Array | Float64Array, features: Features): number {
  let sum = 0;
  for (let at = 0; at < features.length; at++) if (features[at] < weights.length) sum += weights[features[at]];
  return sum;
}

export function scoreOf(linearModel: LinearModel, features: Features): number {
  return linearModel.bias + weightSum(linearModel.weights, features);
}
