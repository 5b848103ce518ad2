import type { LinearModel } from '../../learning/linear/linearModel.ts';
import { Vocabulary } from '../../learning/rgf/vocabulary.ts';
import { seededRandom } from '../../random.ts';
import { RankingProblems } from '../decode/rankingProblems.ts';
import type { Network } from '../decode/scorer.ts';
import { learnFragmentShape } from '../entities/proposals.ts';
import { Shortlists, type FirstStage } from '../entities/shortlists.ts';
import { LEARNER, type LearnerName } from '../learners.ts';
import { mapValues } from '../model/model.ts';
import { unpackNetwork } from '../model/storedWeights.ts';
import { SETTINGS } from '../settings.ts';
import { choicesOf, unmarkedImportances } from './choices.ts';
import { eachAnalysed } from './examples.ts';
import { crossFit } from './folds.ts';
import { marks } from './labelled.ts';
import { PackedChoices } from './packedChoices.ts';
import { addFilters, type ListedArticle } from './trainFilters.ts';
import type { TrainingArticle, TrainingSetup } from './trainingArticles.ts';
import { trainNetwork } from './trainNetwork.ts';

/** Each list has what was learned without each fold, and last what was learned from them all. */
export interface LinearModels {
  stages: FirstStage[];
  networks: Partial<Record<LearnerName, Network[]>>;
}

export function linearModelSteps(slotCount: number, learnerCount: number): number {
  return slotCount + 1 + learnerCount * (SETTINGS.folds + 1);
}

function learnFragmentShapes(
  articles: readonly TrainingArticle[],
  { slots, base }: TrainingSetup,
): FirstStage['fragments'] {
  const fragments: FirstStage['fragments'] = {};
  for (const slot of slots.filter(({ kind }) => kind === 'text')) {
    const marked = articles.map(({ example }) => example).filter((example) => marks(example, slot));
    const shape = learnFragmentShape(eachAnalysed(marked), slot, base?.fragments[slot.id]);
    if (shape) fragments[slot.id] = shape;
  }
  return fragments;
}

/** Only a formula that kept its text can have a weight. The rest are most of the vocabulary, and are left out. */
function withoutRareFormulae(all: readonly string[]): {
  vocabulary: Vocabulary;
  renumbered: (linearModel: LinearModel) => LinearModel;
} {
  const kept: number[] = [];
  for (let feature = 0; feature < all.length; feature++) if (all[feature] !== '') kept.push(feature);
  return {
    vocabulary: new Vocabulary(
      kept.map((feature) => all[feature]),
      'closed',
    ),
    renumbered: ({ weights: before, bias }) => {
      const weights = new Float32Array(Math.min(kept.length, before.length));
      for (let at = 0; at < weights.length && kept[at] < before.length; at++) weights[at] = before[kept[at]];
      return { weights, bias };
    },
  };
}

/** Trains the filters, and each learner's network on what passes them. */
export function trainLinearModels(
  articles: readonly TrainingArticle[],
  learners: readonly LearnerName[],
  setup: TrainingSetup,
): LinearModels {
  const { slots, base, seed, steps } = setup;
  const open = new Vocabulary(base?.formulae ?? [], 'open', SETTINGS.fewestArticles);
  const space = { formulae: open.formulae, inherited: open.formulae.length };
  const fragments = learnFragmentShapes(articles, setup);
  const stages = Array.from({ length: SETTINGS.folds + 1 }, (): FirstStage => ({
    vocabulary: open,
    fragments,
    filters: {},
  }));
  const listed = articles.map((article): ListedArticle => {
    const stage = stages[article.fold];
    const list = article.derive(({ index, templates }) => ({ shortlists: new Shortlists(index, stage), templates }));
    return {
      ...article,
      read: () => {
        open.startDocument();
        return list();
      },
    };
  });
  addFilters(stages, listed, space, setup);

  const importances = unmarkedImportances(
    articles.flatMap(({ example }) => example.templates),
    slots,
  );
  // Emptying the list lets go of the held articles' features once they are packed.
  const byArticle = steps.map(listed.splice(0), ({ fold, read }) => {
    const { shortlists, templates } = read();
    const choices = choicesOf(new RankingProblems(shortlists, open), templates, slots, importances);
    return { fold, choices: new PackedChoices(choices) };
  });

  const { vocabulary, renumbered } = withoutRareFormulae(open.formulae);
  const networksOf = (name: LearnerName): Network[] => {
    const prior = base ? unpackNetwork(base, name) : {};
    return crossFit(byArticle, SETTINGS.folds, (from) => {
      const choices = from.map((article) => article.choices);
      const network = steps.run(() => trainNetwork(LEARNER[name], choices, space, seededRandom(seed), prior));
      return mapValues(network, renumbered);
    });
  };
  return {
    stages: stages.map(({ filters }) => ({
      vocabulary,
      fragments,
      filters: mapValues(filters, (filter) => ({ ...filter, linearModel: renumbered(filter.linearModel) })),
    })),
    networks: Object.fromEntries(learners.map((name) => [name, networksOf(name)])),
  };
}
