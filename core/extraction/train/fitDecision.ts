import { fitCombiner, type CombinerSettings } from '../../learning/stacking/fitCombiner.ts';
import type { Observation } from '../../learning/stacking/observation.ts';
import { seededRandom } from '../../random.ts';
import type { Decision, Scorer } from '../decode/scorer.ts';
import type { Learner } from '../learners.ts';
import { SETTINGS } from '../settings.ts';
import { crossFit } from './folds.ts';
import { shareOfNames } from './labelled.ts';
import type { Judged } from './outcomes.ts';
import type { TrainingArticle, TrainingSetup } from './trainingArticles.ts';

/** One learner in training. */
export interface Stack {
  learner: Learner;
  /** For each fold, the scorer that has not seen it, and last the one that has seen them all. */
  scorers: Scorer[];
}

export interface FoldedObservation extends Observation {
  fold: number;
}

function combinerSettings(isFurther: boolean, hasTrees: boolean): CombinerSettings {
  const { trees, treeDepth, treeRate, treeRidge, lightestLeaf, treeInputShare, treeRowShare } = SETTINGS;
  const boosting = {
    trees,
    depth: treeDepth,
    rate: treeRate,
    ridge: treeRidge,
    lightestLeaf,
    inputShare: treeInputShare,
    rowShare: treeRowShare,
  };
  return { ridge: isFurther ? SETTINGS.furtherRidge : SETTINGS.ridge, ...(hasTrees && { boosting }) };
}

function mayHaveTrees({ learner }: Stack, { measures }: Decision<never>): boolean {
  return learner.usesTrees && measures.names.length > measures.scoreCount;
}

/** Turns an article's subjects into rows of measures, which refer to nothing in the article. */
export function observe<Subject>(
  stack: Stack,
  decision: Decision<Subject>,
  { example, fold }: TrainingArticle,
  judged: readonly Judged<Subject>[],
): FoldedObservation[] {
  const { measures } = decision;
  const width = mayHaveTrees(stack, decision) ? undefined : measures.scoreCount;
  const weight = (example.isSynthetic ? SETTINGS.syntheticWeight : 1) * shareOfNames(example.templates.length);
  return judged.map(([subject, outcome]) => ({ row: measures.rowOf(subject, width), outcome: +outcome, weight, fold }));
}

/** Fits one decision for every scorer, on what the scorers said of the articles that they had not seen. */
export function fitDecision(
  stack: Stack,
  decision: Decision<never>,
  observations: readonly FoldedObservation[],
  { seed, steps }: TrainingSetup,
): void {
  const rightAnswers = observations.filter(({ outcome }) => outcome > 0).length;
  const getsTrees = mayHaveTrees(stack, decision) && rightAnswers >= SETTINGS.fewestForTrees;
  crossFit(observations, SETTINGS.folds, (from, fold) => {
    steps.checkStop();
    const scorer = stack.scorers[fold];
    const settings = combinerSettings(decision.id in scorer.combiners, getsTrees);
    scorer.combiners[decision.id] = fitCombiner(from, scorer.combiner(decision), settings, seededRandom(seed));
  });
}
