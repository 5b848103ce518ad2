import { trainFilter, type Filter } from '../../learning/linear/filter.ts';
import type { Choice } from '../../learning/linear/learner.ts';
import { logLinear } from '../../learning/linear/logLinear.ts';
import type { FeatureParts } from '../../learning/rgf/vocabulary.ts';
import { seededRandom, type Random } from '../../random.ts';
import { answerKey } from '../entities/proposals.ts';
import type { FirstStage, Shortlists } from '../entities/shortlists.ts';
import { unpackFilters } from '../model/storedWeights.ts';
import { SETTINGS } from '../settings.ts';
import type { Slot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';
import { crossFit } from './folds.ts';
import { keysOf, marks, shareOfLineUp } from './labelled.ts';
import { learnableFeatures, type FeatureSpace } from './learnable.ts';
import { PackedChoices, type TargetedChoice } from './packedChoices.ts';
import type { TrainingArticle, TrainingSetup } from './trainingArticles.ts';

/** An article under the filters that never saw it. */
export interface ListedArticle extends TrainingArticle {
  read: () => { shortlists: Shortlists; templates: Template[] };
}

const NO_FLOOR = -1e6;
const FEWEST_ARTICLES = 4;

/** Each labelled fill must beat the wrong mentions by itself. The target is the slot's id. */
function filterChoices(shortlists: Shortlists, slot: Slot, templates: readonly Template[]): TargetedChoice[] {
  const { mentions, vectors } = shortlists.proposed(slot);
  const labelled = new Set(keysOf(slot, templates));
  const distinct = new Map(templates.map((template) => keysOf(slot, [template])).map((keys) => [keys[0], keys]));
  return [...distinct.values()].flatMap((keys) => {
    const options: FeatureParts[] = [];
    const right: number[] = [];
    mentions.forEach((mention, index) => {
      const key = answerKey(slot.kind, mention);
      if (keys.includes(key)) right.push(options.length);
      if (keys.includes(key) || !labelled.has(key)) options.push([vectors[index]]);
    });
    return right.length > 0 ? [{ target: slot.id, options, right, importance: shareOfLineUp(distinct.size) }] : [];
  });
}

/** Builds on `prior` if there is one. */
function trainSlotFilter(
  byArticle: readonly Choice[][],
  space: FeatureSpace,
  random: Random,
  prior: Filter | undefined,
): Filter | undefined {
  const choices = byArticle.flat();
  if (choices.length === 0) return prior;
  const isSmall = choices.length < SETTINGS.filterFewestLabels;
  const learnable = learnableFeatures(byArticle, space, Math.min(FEWEST_ARTICLES, Math.ceil(choices.length / 20)));
  const filter = trainFilter(
    { choices, featureCount: space.formulae.length, learnable, random, prior: prior?.linearModel },
    logLinear({ epochs: isSmall ? 8 : SETTINGS.filterEpochs, ...(prior && { rate: SETTINGS.furtherFilterRate }) }),
    // No feature is required: a model file keeps only the filter's weights and floor.
    { allowedLoss: SETTINGS.filterLoss, fewestPositives: Infinity },
  );
  const floor = filter.floor - SETTINGS.filterSlack;
  return { ...filter, floor: prior ? Math.min(prior.floor, floor) : isSmall ? NO_FLOOR : floor };
}

/** Gives each fold's stage a filter for each slot. */
export function addFilters(
  stages: readonly FirstStage[],
  articles: readonly ListedArticle[],
  space: FeatureSpace,
  { slots, base, seed, steps }: TrainingSetup,
): void {
  const priors = base ? unpackFilters(base) : {};
  for (const slot of slots) {
    const marked = articles.filter(({ example }) => marks(example, slot));
    const byArticle = steps.map(marked, ({ fold, read }) => {
      const { shortlists, templates } = read();
      return { fold, choices: new PackedChoices(filterChoices(shortlists, slot, templates)).of(slot.id) };
    });
    crossFit(byArticle, SETTINGS.folds, (from, fold) => {
      steps.checkStop();
      const choices = from.map((article) => article.choices);
      const filter = trainSlotFilter(choices, space, seededRandom(seed), priors[slot.id]);
      if (filter) stages[fold].filters[slot.id] = filter;
    });
  }
}
