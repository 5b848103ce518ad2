import { weightSum, type LinearModel } from '../../learning/linear/linearModel.ts';
import { sigmoid } from '../../learning/probability.ts';
import type { FeatureParts } from '../../learning/rgf/vocabulary.ts';
import { combinedLogOdds, type Combiner } from '../../learning/stacking/combiner.ts';
import type { MeasureSet } from '../measures/measureSet.ts';

/** Linear models by target. */
export type Network = Record<string, LinearModel>;

/** A yes-or-no question about a subject, which a combiner answers from these measures of it. */
export interface Decision<Subject> {
  id: string;
  measures: MeasureSet<Subject>;
}

/** Scores are cut off here before they reach a combiner. */
export const LARGEST_SCORE = 12;
/** What a target that had no labels scores. */
const UNTRAINED_SCORE = -LARGEST_SCORE;

export const bounded = (logOdds: number): number => Math.max(-LARGEST_SCORE, Math.min(LARGEST_SCORE, logOdds));

/** One learner's linear models and combiners. */
export class Scorer {
  readonly network: Network;
  /** By decision. */
  readonly combiners: Record<string, Combiner>;

  constructor(network: Network, combiners: Record<string, Combiner>) {
    this.network = network;
    this.combiners = combiners;
  }

  score(target: string, ...parts: FeatureParts): number {
    const linearModel = this.network[target];
    if (!linearModel) return UNTRAINED_SCORE;
    let score = linearModel.bias;
    for (let at = 0; at < parts.length; at++) score += weightSum(linearModel.weights, parts[at]);
    return score;
  }

  /** A decision that was never trained follows its first score alone. */
  combiner<Subject>({ id, measures }: Decision<Subject>): Combiner {
    return (
      this.combiners[id] ?? {
        bias: 0,
        weights: Array.from({ length: measures.scoreCount }, (_, at) => +(at === 0)),
        trees: [],
      }
    );
  }

  probability<Subject>(decision: Decision<Subject>, subject: Subject): number {
    const combiner = this.combiner(decision);
    const row = decision.measures.rowOf(subject, combiner.trees.length > 0 ? undefined : combiner.weights.length);
    return sigmoid(combinedLogOdds(combiner, row));
  }
}
