import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import type { Template } from '../templates/template.ts';
import type { TrainingExample } from '../train/examples.ts';
import { crossPredict, type SingleLearnerOptions } from './heldOut.ts';
import { scoreArticles } from './score.ts';
import type { CurvePoint } from './scores.ts';

/** With none of the examples, if `byBase` has the base's templates, and with half. Both points are scored on them all. */
export function learningCurve(
  examples: readonly TrainingExample[],
  hierarchy: Hierarchy,
  options: SingleLearnerOptions,
  byBase: Template[][] | undefined,
): CurvePoint[] {
  const pointOf = (articles: number, predicted: Template[][]): CurvePoint => {
    const scored = examples.map(({ templates }, at) => ({ labelled: templates, predicted: predicted[at] }));
    return { articles, f1: scoreArticles(scored, options.slots).all.total.f1 };
  };
  const half = pointOf(Math.round(examples.length / 2), crossPredict(examples, 2, hierarchy, options));
  return byBase ? [pointOf(0, byBase), half] : [half];
}
