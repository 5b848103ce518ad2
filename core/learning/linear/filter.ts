import type { FeatureVector } from '../rgf/vocabulary.ts';
import type { TrainingSet, LinearLearner } from './learner.ts';
import { scoreOf, type Features, type LinearModel } from './linearModel.ts';

/** The first of the two stages, which drops most wrong candidates and few right ones. */
export interface Filter {
  /** Criterion 1: a candidate that lacks one of these features is dropped. */
  required: readonly number[];
  /** Criterion 2: so is one that this model scores under `floor`. */
  linearModel: LinearModel;
  floor: number;
}

export interface FilterSettings {
  /** The share of positives that a feature must be active in to be required. */
  requiredShare: number;
  /** With fewer positives than this, no feature is required. */
  fewestPositives: number;
  /** The share of training positives allowed under the floor; the paper's is 0. */
  allowedLoss: number;
  /** Which right options of a choice the floor must admit: the best, as one is enough, or as in the paper every one. */
  floorUnder: 'best' | 'every';
}

const FILTER_DEFAULTS: FilterSettings = {
  requiredShare: 1,
  fewestPositives: 50,
  allowedLoss: 0,
  floorUnder: 'best',
};

function hasAll(features: FeatureVector, required: readonly number[]): boolean {
  return required.every((feature) => features.includes(feature));
}

/** The features that are active in at least `fewest` of the examples. */
function activeIn(fewest: number, examples: readonly Features[]): number[] {
  if (examples.length < fewest) return [];
  const counts = new Map<number, number>();
  for (const features of examples) for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  return [...counts].filter(([, count]) => count >= fewest).map(([feature]) => feature);
}

export function trainFilter(
  trainingSet: TrainingSet,
  learner: LinearLearner,
  settings: Partial<FilterSettings> = {},
): Filter {
  const { requiredShare, fewestPositives, allowedLoss, floorUnder } = { ...FILTER_DEFAULTS, ...settings };
  const positives = trainingSet.choices.flatMap(({ options, right }) => right.map((option) => options[option]));
  const required = activeIn(Math.max(fewestPositives, requiredShare * positives.length), positives);

  const linearModel = learner(trainingSet);
  const admitted = trainingSet.choices
    .filter(({ right }) => right.length > 0)
    .map(({ options, right }) => right.map((option) => scoreOf(linearModel, options[option])))
    .flatMap((scores) => (floorUnder === 'best' ? Math.max(...scores) : scores))
    .sort((a, b) => a - b);
  return { required, linearModel, floor: admitted[Math.floor(allowedLoss * admitted.length)] ?? 0 };
}

/** The filter's score for a candidate, or undefined if it drops it. */
export function filterScore({ required, linearModel, floor }: Filter, features: FeatureVector): number | undefined {
  const score = scoreOf(linearModel, features);
  return score >= floor && hasAll(features, required) ? score : undefined;
}
