import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { createExtractor } from '../extractor.ts';
import type { LearnerName } from '../learners.ts';
import type { Model } from '../model/model.ts';
import type { Template } from '../templates/template.ts';
import { analysed, type TrainingExample } from '../train/examples.ts';
import { Steps } from '../train/steps.ts';
import { trainModel, type TrainingOptions } from '../train/train.ts';

/** A model's templates for each example. */
export function predict(
  examples: readonly TrainingExample[],
  model: Model,
  hierarchy: Hierarchy,
  learner?: LearnerName,
): Template[][] {
  const { extract } = createExtractor(model, hierarchy, learner);
  return examples.map((example) => extract(analysed(example).analysis));
}

export function allBut<Item>(items: readonly Item[], positions: readonly number[]): Item[] {
  const left = new Set(positions);
  return items.filter((_, position) => !left.has(position));
}

/** By position, the templates of each test set's examples, by a model trained on all the others. */
export function predictTestSets(
  examples: readonly TrainingExample[],
  testSets: readonly number[][],
  hierarchy: Hierarchy,
  options: TrainingOptions,
): Map<number, Template[]> {
  const steps = new Steps(testSets.length, options);
  return new Map(
    testSets.flatMap((positions) => {
      const model = steps.run((monitor) =>
        trainModel(allBut(examples, positions), hierarchy, { ...options, ...monitor }),
      );
      const tested = positions.map((position) => examples[position]);
      return predict(tested, model, hierarchy).map((templates, at) => [positions[at], templates] as const);
    }),
  );
}
