import { loadHierarchy, loadModel } from '../../core/workspace/batch/inputs.ts';
import { withSlots } from '../../core/workspace/batch/labelSet.ts';
import type { LabelledArticle } from '../../core/exchange/labels/labels.ts';
import { withDeclared } from '../../core/exchange/labels/slotNames.ts';
import type { LearnerName } from '../../core/extraction/learners.ts';
import type { Model } from '../../core/extraction/model/model.ts';
import { encodeModelToShare } from '../../core/extraction/model/modelFile.ts';
import { type TrainingExample, trainingExamples, CHARACTERS_HELD } from '../../core/extraction/train/examples.ts';
import { trainModel, type TrainingOptions } from '../../core/extraction/train/train.ts';
import type { Hierarchy } from '../../core/hierarchy/hierarchy.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { RELEASE_SLOTS, type Slot } from '../../core/extraction/templates/slots.ts';
import { checkOutput } from '../checkOutput.ts';
import { counted, note, output, percent } from '../terminal.ts';
import { type LabelCommandOptions, usableLabels } from './labels.ts';

export interface LearningOptions extends LabelCommandOptions {
  learner?: LearnerName;
  base?: string;
  types?: string;
  seed: number;
}

interface TrainingInputs {
  examples: (LabelledArticle & TrainingExample)[];
  hierarchy: Hierarchy;
  recipe: TrainingOptions & { slots: Slot[]; base: Model | undefined };
}

/** What the options name, loaded. */
export async function loadTrainingInputs(options: LearningOptions): Promise<TrainingInputs> {
  const hierarchy = await loadHierarchy(options.types);
  const base = options.base === undefined ? undefined : await loadModel(options.base);
  const givenSlots = withSlots(base?.slots ?? RELEASE_SLOTS, options.slot);
  const labelled = await usableLabels(options, givenSlots);
  const declared = labelled.flatMap((each) => each.slots ?? []);
  const slots = withDeclared(givenSlots, declared);
  const learners = options.learner && [options.learner];
  const recipe = { slots, base, learners, seed: options.seed, onProgress: percent('Training') };
  const examples = trainingExamples(labelled, await loadAnalyser(hierarchy), CHARACTERS_HELD.commandLine);
  return { examples, hierarchy, recipe };
}

export async function train(options: LearningOptions & { out: string }): Promise<void> {
  await checkOutput(options.out, options);
  const { examples, hierarchy, recipe } = await loadTrainingInputs(options);
  const model = trainModel(examples, hierarchy, recipe);
  await output(encodeModelToShare(model), options.out);
  const learned = `${counted(model.rules.length, 'rule')} and ${counted(model.formulae.length, 'feature')}`;
  note(`Wrote ${options.out}: ${learned}, from ${counted(examples.length, 'article')}.`);
}
