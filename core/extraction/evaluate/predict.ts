import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { createExtractor } from '../extractor.ts';
import type { LearnerName } from '../learners.ts';
import type { Model } from '../model/model.ts';
import type { Template } from '../templates/template.ts';
import { analysed, type TrainingExample } from '../train/examples.ts';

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
