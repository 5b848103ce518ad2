import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { seededRandom } from '../../random.ts';
import { ArticleIndex } from '../entities/articleIndex.ts';
import type { Model } from '../model/model.ts';
import { compileRules } from '../rules/fire.ts';
import type { SlotRule } from '../rules/slotRule.ts';
import { SETTINGS } from '../settings.ts';
import type { Slot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';
import { withValuesAsRead } from './datedLabels.ts';
import { analysed, isHeld, type TrainingExample } from './examples.ts';
import { foldsByProduct } from './folds.ts';
import { once } from './once.ts';
import type { Steps } from './steps.ts';

/** What the stages of one training share. */
export interface TrainingSetup {
  hierarchy: Hierarchy;
  slots: readonly Slot[];
  base: Model | undefined;
  seed: number;
  steps: Steps;
}

export interface IndexedExample {
  index: ArticleIndex;
  templates: Template[];
}

export interface TrainingArticle {
  example: TrainingExample;
  fold: number;
  /** Gives a function for something made of the article. It is made once if the example is held, and otherwise at each call. */
  derive: <Value extends object>(make: (indexed: IndexedExample) => Value) => () => Value;
}

/** Deals the examples into folds, to be read with the rules that fire on them. */
export function trainingArticles(
  examples: readonly TrainingExample[],
  rules: readonly SlotRule[],
  { hierarchy, slots, seed }: TrainingSetup,
): TrainingArticle[] {
  const fire = compileRules(rules, hierarchy);
  const folds = foldsByProduct(examples, SETTINGS.folds, seededRandom(seed));
  return examples.map((example, at) => {
    const onceIfHeld = <Value extends object>(make: () => Value): (() => Value) =>
      isHeld(example) ? once(make) : make;
    const indexed = onceIfHeld(() => {
      const { analysis, templates } = withValuesAsRead(analysed(example), slots);
      return { index: new ArticleIndex(analysis, hierarchy, fire(analysis)), templates };
    });
    return { example, fold: folds[at], derive: (make) => onceIfHeld(() => make(indexed())) };
  });
}
