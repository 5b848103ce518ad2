import { UserError } from '../../errors.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import type { Monitor } from '../../progress.ts';
import { Scorer } from '../decode/scorer.ts';
import { SENSOR_NAMES } from '../features/sensors.ts';
import { LEARNER, LEARNERS, type LearnerName } from '../learners.ts';
import { MODEL_FORMAT, mapValues, type Model } from '../model/model.ts';
import { packCombiners, unpackCombiners } from '../model/storedCombiners.ts';
import { WeightPacker } from '../model/storedWeights.ts';
import { learnRules } from '../rules/learn.ts';
import { SETTINGS } from '../settings.ts';
import { PRODUCT_SLOT, RELEASE_SLOTS, type Slot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';
import { eachAnalysed, type TrainingExample } from './examples.ts';
import type { Stack } from './fitDecision.ts';
import { marks } from './labelled.ts';
import { Steps } from './steps.ts';
import { trainCategories } from './trainCategories.ts';
import { COMBINER_STEPS, trainCombiners } from './trainCombiners.ts';
import { trainingArticles } from './trainingArticles.ts';
import { linearModelSteps, trainLinearModels } from './trainLinearModels.ts';

export interface TrainingOptions extends Monitor {
  /** By default the base's, or the five of a release. */
  slots?: readonly Slot[];
  /** The first becomes the model's default. By default all. */
  learners?: readonly LearnerName[];
  /** A model to build on. Its training articles are not needed. */
  base?: Model;
  seed?: number;
  /** Learns no rules, to measure what they add. */
  withoutRules?: boolean;
  /** Receives each example's templates as a learner fills them without having been trained on it. */
  onHeldOut?: (learner: LearnerName, predicted: Template[][]) => void;
}

export function canTrain(examples: readonly TrainingExample[], { base }: TrainingOptions): boolean {
  return base !== undefined || examples.some((example) => marks(example, PRODUCT_SLOT));
}

/** Learns the rules, the filters, and each learner's network and combiners. The same examples and seed give the same model. */
export function trainModel(
  examples: readonly TrainingExample[],
  hierarchy: Hierarchy,
  options: TrainingOptions = {},
): Model {
  const { base, seed = 1, learners = LEARNERS, slots = base?.slots ?? RELEASE_SLOTS } = options;
  if (!canTrain(examples, options)) throw new UserError('no-training-data');
  const linear = learners.filter((learner) => LEARNER[learner].updateRule);
  const learnsRules = !options.withoutRules && learners.some((learner) => LEARNER[learner].usesRules);
  const steps = new Steps(2 + linearModelSteps(slots.length, linear.length) + COMBINER_STEPS, options);
  const setup = { hierarchy, slots, base, seed, steps };

  // Made-up articles repeat a few layouts, and rules for those would crowd out the rest.
  const real = examples.filter(({ isSynthetic }) => !isSynthetic);
  const rules = steps.run((monitor) =>
    learnsRules
      ? learnRules(eachAnalysed(real), slots, hierarchy, { base: base?.rules, seed, ...monitor })
      : (base?.rules ?? []),
  );
  const categories = steps.run(() => trainCategories(examples, hierarchy, { base: base?.categories, seed }));
  const articles = trainingArticles(examples, learnsRules ? rules : [], setup);
  const { stages, networks } = trainLinearModels(linear.length > 0 ? articles : [], linear, setup);
  const stacks = learners.map((name): Stack => ({
    learner: LEARNER[name],
    scorers: stages.map(
      (_, fold) => new Scorer(networks[name]?.[fold] ?? {}, unpackCombiners(base?.combiners[name], slots)),
    ),
  }));
  const heldOut = trainCombiners(stacks, articles, stages, setup);

  const { vocabulary, filters, fragments } = stages[SETTINGS.folds];
  const packer = new WeightPacker(vocabulary.formulae);
  const model: Model = {
    format: MODEL_FORMAT,
    slots: [...slots],
    learners: [...learners],
    rules,
    sensors: [...SENSOR_NAMES],
    formulae: packer.formulae,
    filters: mapValues(filters, (filter) => packer.packFilter(filter)),
    fragments,
    networks: {},
    combiners: {},
    categories,
  };
  learners.forEach((name, at) => {
    options.onHeldOut?.(name, heldOut[at]);
    const { network, combiners } = stacks[at].scorers[SETTINGS.folds];
    if (linear.includes(name)) model.networks[name] = mapValues(network, (linearModel) => packer.pack(linearModel));
    model.combiners[name] = packCombiners(combiners, slots);
  });
  return model;
}
