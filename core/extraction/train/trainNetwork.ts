import { naiveBayes } from '../../learning/linear/bayes.ts';
import { logLinear } from '../../learning/linear/logLinear.ts';
import { rankingWinnow } from '../../learning/linear/rankingWinnow.ts';
import type { Choice, LinearLearner } from '../../learning/linear/learner.ts';
import type { Random } from '../../random.ts';
import { RULE_SENSOR } from '../features/candidate.ts';
import { learnableFeatures, type FeatureSpace } from './learnable.ts';
import type { PackedChoices } from './packedChoices.ts';
import type { Network } from '../decode/scorer.ts';
import type { Learner } from '../learners.ts';
import { TARGET } from '../model/targets.ts';
import { SETTINGS } from '../settings.ts';

/** From scratch, or building on weights that it should stay near. */
function updateRuleOf({ updateRule }: Learner, isFurther: boolean): LinearLearner {
  const { rate, dropout, epochs, furtherRate, furtherDropout, furtherEpochs, furtherPromotion } = SETTINGS;
  if (updateRule === 'naive-bayes') return naiveBayes();
  if (updateRule === 'winnow') return rankingWinnow(isFurther ? { promotion: furtherPromotion } : {});
  return logLinear(
    isFurther ? { rate: furtherRate, dropout: furtherDropout, epochs: furtherEpochs } : { rate, dropout, epochs },
  );
}

/** A feature of one article alone is that article's wording, not a pattern. Larger sets can ask for more. */
function fewestArticles(learner: Learner, articleCount: number): number {
  // Naive Bayes weighs every feature that it meets, and trusts rare ones most.
  if (learner.updateRule === 'naive-bayes') return Math.ceil(Math.min(12, articleCount / 20));
  return articleCount < 5 ? 1 : articleCount < 300 ? 2 : articleCount < 1500 ? 3 : 5;
}

const DECIDING_RELEASE = [
  TARGET.launched,
  TARGET.nextProduct,
  TARGET.releaseByArticle,
  TARGET.releaseByStatement,
  TARGET.releaseByProduct,
  TARGET.releaseByAll,
];

/** A false release is cleared with one key and a missed one is typed in, so a few reviews should not teach silence. */
function favouringReleases(choice: Choice): Choice {
  return choice.right.length > 0
    ? choice
    : { ...choice, importance: (choice.importance ?? 1) * SETTINGS.furtherRejection };
}

/** The update rules' settings suit training sets of this many choices or more; a smaller one is gone through more often. */
const FULL_SET = 500;
const MOST_REPEATS = 8;

function choicesToLearn(choices: Choice[], learner: Learner, target: string, hasPrior: boolean): Choice[] {
  if (hasPrior) return DECIDING_RELEASE.includes(target) ? choices.map(favouringReleases) : choices;
  const repeats =
    learner.updateRule === 'naive-bayes' ? 1 : Math.min(MOST_REPEATS, Math.ceil(FULL_SET / choices.length));
  return Array.from({ length: repeats }, () => choices).flat();
}

/** Trains one linear model for each target that has choices; the other targets of `prior` are kept as they are. */
export function trainNetwork(
  learner: Learner,
  byArticle: readonly PackedChoices[],
  space: FeatureSpace,
  random: Random,
  prior: Network = {},
): Network {
  const { formulae } = space;
  const network = { ...prior };
  const barred = learner.usesRules
    ? []
    : [...formulae.keys()].filter((feature) => formulae[feature].startsWith(RULE_SENSOR));
  const targets = new Set<string>();
  for (const choices of byArticle) for (const target of choices.targets) targets.add(target);
  for (const target of targets) {
    const ofTarget = byArticle.map((choices) => choices.of(target)).filter(({ length }) => length > 0);
    const learnable = learnableFeatures(ofTarget, space, fewestArticles(learner, ofTarget.length));
    for (const feature of barred) learnable[feature] = 0;
    const learn = updateRuleOf(learner, target in prior);
    network[target] = learn({
      choices: choicesToLearn(ofTarget.flat(), learner, target, target in prior),
      featureCount: formulae.length,
      learnable,
      random,
      prior: prior[target],
    });
  }
  return network;
}
