import { UserError } from '../errors.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { Monitor } from '../progress.ts';
import { seededRandom, shuffled } from '../random.ts';
import { Vocabulary } from '../rgf/vocabulary.ts';
import type { Example } from '../templates/example.ts';
import { ANCHOR_SLOT, RELEASE_SLOTS, type Slot, type Template } from '../templates/template.ts';
import { answerQuestions } from './answers.ts';
import { answerByRules } from './byRules.ts';
import { calibrateSlots } from './calibrate.ts';
import { RULE_SENSOR } from './features/candidate.ts';
import { secondStageChoices } from './lessons.ts';
import { LEARNERS, MODEL_FORMAT, mapValues, type LearnerName, type LinearLearnerName, type Model } from './model.ts';
import { learnFragmentShape } from './proposals.ts';
import { Questions } from './questions.ts';
import { Reading } from './reading.ts';
import { Shortlists, type FirstStage } from './shortlists.ts';
import { Steps } from './steps.ts';
import { UnitPacker, unpackFilters, unpackNetwork } from './storedUnits.ts';
import { trainSlotFilter } from './trainFilters.ts';
import { articleCounts, keepingFeatures, trainNetwork } from './trainNetwork.ts';
import { RULE_FOLDS, crossFitRules } from './trainRules.ts';

export interface TrainingOptions extends Monitor {
  /** By default the base's, or the five of a release. */
  slots?: readonly Slot[];
  /** The first becomes the model's default. By default all. */
  learners?: readonly LearnerName[];
  /** A model to build on. Its training articles are not needed. */
  base?: Model;
  seed?: number;
}

/** One article in this many is held out to calibrate confidences. */
const CALIBRATION_SHARE = 3;
/** All the unmarked templates of an added slot together count for this share of the marked ones. */
const UNMARKED_SHARE = 0.3;

function unmarkedImportances(templates: readonly Template[], slots: readonly Slot[]): Record<string, number> {
  return Object.fromEntries(
    slots.map(({ id }) => {
      const marked = templates.filter((template) => template[id]).length;
      return [id, Math.min(1, (UNMARKED_SHARE * marked) / Math.max(1, templates.length - marked))];
    }),
  );
}

/** A feature of one article alone is that article's wording, not a pattern. Larger sets can ask for more. */
function fewestArticles(articleCount: number): number {
  return articleCount < 5 ? 1 : articleCount < 400 ? 2 : 3;
}

/** Learns rules, the filters and each learner's network. The same examples and seed give the same model. */
export function trainModel(given: readonly Example[], hierarchy: Hierarchy, options: TrainingOptions = {}): Model {
  const { base, seed = 1, learners = LEARNERS, slots = base?.slots ?? RELEASE_SLOTS } = options;
  if (!base && !given.some(({ templates }) => templates.some((template) => template[ANCHOR_SLOT]))) {
    throw new UserError('no-training-data', 'Training from scratch needs at least one article with a product marked in it.');
  }
  const random = seededRandom(seed);
  const examples = shuffled(given, random);
  const linear = learners.filter((learner): learner is LinearLearnerName => learner !== 'ilp');
  const usesRules = learners.includes('ilp') || learners.includes('combined');
  const steps = new Steps((usesRules ? RULE_FOLDS + 1 : 0) + 2 + 2 * linear.length, options);

  const { rules, firings } = usesRules
    ? crossFitRules(examples, slots, hierarchy, { base: base?.rules, seed }, steps)
    : { rules: base?.rules ?? [], firings: examples.map(() => []) };

  const vocabulary = new Vocabulary(base?.formulae ?? [], 'open');
  const stage: FirstStage = { vocabulary, filters: base ? unpackFilters(base) : {}, fragments: {} };
  for (const slot of slots.filter(({ kind }) => kind === 'text')) {
    const shape = learnFragmentShape(examples, slot, base?.fragments[slot.id]);
    if (shape) stage.fragments[slot.id] = shape;
  }
  const articles = examples.map(({ analysis, templates }, index) => {
    const reading = new Reading(analysis, hierarchy);
    reading.setFirings(firings[index]);
    const shortlists = new Shortlists(reading, stage);
    return { templates, shortlists, questions: new Questions(shortlists, vocabulary) };
  });
  steps.run(() => {
    for (const slot of linear.length > 0 ? slots : []) {
      const filter = trainSlotFilter(slot, articles, vocabulary, seededRandom(seed), stage.filters[slot.id]);
      if (filter) stage.filters[slot.id] = filter;
    }
  });
  const importances = unmarkedImportances(examples.flatMap(({ templates }) => templates), slots);
  const lessons = steps.run(() =>
    (linear.length > 0 ? articles : []).map(({ questions, templates }) => {
      steps.checkStop();
      return secondStageChoices(questions, templates, slots, importances);
    }),
  );

  const featureCount = vocabulary.formulae.length;
  const counts = articleCounts(lessons, featureCount);
  const fewest = fewestArticles(examples.length);
  const known = base?.formulae.length ?? 0;
  const packer = new UnitPacker(vocabulary.formulae);
  const model: Model = {
    format: MODEL_FORMAT,
    slots: [...slots],
    learners: [...learners],
    rules,
    formulae: packer.formulae,
    filters: mapValues(stage.filters, ({ required, unit, floor }) => ({ required: required.map((feature) => packer.number(feature)), unit: packer.pack(unit), floor })),
    fragments: stage.fragments,
    networks: {},
    calibrations: {},
  };

  for (const learner of linear) {
    const usable = vocabulary.formulae.map((formula, feature) => (feature < known || counts[feature] >= fewest) && (learner === 'combined' || !formula.startsWith(RULE_SENSOR)));
    const choices = lessons.map((ofArticle) => keepingFeatures(ofArticle, (feature) => usable[feature]));
    const prior = base && unpackNetwork(base, base.networks[learner] ?? {});
    const trainOn = (includes: (article: number) => boolean): ReturnType<typeof trainNetwork> =>
      steps.run(() => trainNetwork(learner, choices.filter((_, article) => includes(article)).flat(), featureCount, seededRandom(seed), prior));
    const partial = trainOn((article) => article % CALIBRATION_SHARE !== 0);
    const heldOut = articles
      .filter((_, article) => article % CALIBRATION_SHARE === 0)
      .map(({ questions, templates }) => ({ labelled: templates, predicted: answerQuestions(questions, partial, slots) }));
    model.calibrations[learner] = calibrateSlots(heldOut, slots, base?.calibrations[learner]);
    model.networks[learner] = mapValues(trainOn(() => true), (unit) => packer.pack(unit));
  }
  if (learners.includes('ilp')) {
    const heldOut = examples.map(({ templates }, index) => ({ labelled: templates, predicted: answerByRules(firings[index], slots) }));
    model.calibrations.ilp = calibrateSlots(heldOut, slots, base?.calibrations.ilp);
  }
  return model;
}
