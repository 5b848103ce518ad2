import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { seededRandom } from '../../random.ts';
import { LEARNER, type LearnerName } from '../learners.ts';
import type { Model } from '../model/model.ts';
import { SETTINGS } from '../settings.ts';
import type { Slot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';
import type { TrainingExample } from '../train/examples.ts';
import { foldsByProduct } from '../train/folds.ts';
import { Steps } from '../train/steps.ts';
import { canTrain, trainModel, type TrainingOptions } from '../train/train.ts';
import { allBut, predictTestSets } from './predict.ts';

export interface SingleLearnerOptions extends TrainingOptions {
  learners: [LearnerName];
  slots: readonly Slot[];
}

/** Each example's templates by a model trained on the other folds. One with nothing to learn from finds nothing. */
export function crossPredict(
  examples: readonly TrainingExample[],
  foldCount: number,
  hierarchy: Hierarchy,
  options: TrainingOptions,
): Template[][] {
  const folds = foldsByProduct(examples, foldCount, seededRandom(options.seed ?? 1));
  const testSets = [...new Set(folds)]
    .map((fold) => [...folds.keys()].filter((position) => folds[position] === fold))
    .filter((positions) => canTrain(allBut(examples, positions), options));
  const predicted = predictTestSets(examples, testSets, hierarchy, options);
  return examples.map((_, position) => predicted.get(position) ?? []);
}

/**
 * A training's own folds share one set of rules, learned from all the examples. That flatters it by several points
 * where new rules carry weight: when they decide alone, or when no base has taught a slot.
 */
function leansOnNewRules({ learners: [learner], slots, base }: SingleLearnerOptions): boolean {
  const { usesRules, updateRule } = LEARNER[learner];
  const isInherited =
    base?.learners.includes(learner) && slots.every(({ id }) => base.slots.some((slot) => slot.id === id));
  return usesRules && !(updateRule && isInherited);
}

/** A model of all the examples, and each example's templates by cross-validation. */
export function trainWithHeldOut(
  examples: readonly TrainingExample[],
  hierarchy: Hierarchy,
  options: SingleLearnerOptions,
): { model: Model; heldOut: Template[][] } {
  let heldOut: Template[][] = [];
  if (!leansOnNewRules(options)) {
    const model = trainModel(examples, hierarchy, { ...options, onHeldOut: (_, predicted) => (heldOut = predicted) });
    return { model, heldOut };
  }
  const steps = new Steps(2, options);
  return {
    model: steps.run((monitor) => trainModel(examples, hierarchy, { ...options, ...monitor })),
    heldOut: steps.run((monitor) => crossPredict(examples, SETTINGS.folds, hierarchy, { ...options, ...monitor })),
  };
}

export function heldOutTemplates(
  examples: readonly TrainingExample[],
  hierarchy: Hierarchy,
  options: SingleLearnerOptions,
): Template[][] {
  if (examples.length === 0 || leansOnNewRules(options) || !canTrain(examples, options)) {
    return crossPredict(examples, SETTINGS.folds, hierarchy, options);
  }
  return trainWithHeldOut(examples, hierarchy, options).heldOut;
}
