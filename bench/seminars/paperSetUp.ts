import { filterScore, trainFilter } from '../../core/learning/linear/filter.ts';
import type { Choice, LinearLearner } from '../../core/learning/linear/learner.ts';
import { seededRandom } from '../../core/random.ts';
import { Vocabulary, type FeatureVector } from '../../core/learning/rgf/vocabulary.ts';
import {
  SLOTS,
  allFragments,
  indexesWhere,
  type Announcement,
  type Fragment,
  type SeminarSlot,
} from './announcements.ts';
import { answersOf, isLabel, type Answers, type Candidates, type Split } from './judge.ts';
import { ADDED_RGFS, LONGEST_FRAGMENT, filterVectors } from './paperFeatures.ts';

/** Table 2 of the paper, as shares. */
export interface FilterEfficiency {
  passTraining: number;
  passTesting: number;
  lossTesting: number;
}

/** What the filtering stage hands to the classifying stage. */
export interface Survivors {
  training: Candidates[];
  testing: Candidates[];
  efficiency: FilterEfficiency;
}

function total<T>(items: readonly T[], count: (item: T) => number): number {
  return items.reduce((sum, item) => sum + count(item), 0);
}

/** Roth and Yih's two stages over all fragments. Features are numbered once for all splits; weights never are shared. */
export class PaperSetUp {
  readonly #vocabulary = new Vocabulary([], 'open');
  readonly #examples = new Map<Announcement, { fragments: Fragment[]; options: FeatureVector[]; labels: number[][] }>();

  constructor(announcements: readonly Announcement[]) {
    for (const announcement of announcements) {
      const fragments = allFragments(announcement, LONGEST_FRAGMENT);
      const labels = SLOTS.map((slot) => indexesWhere(fragments, (fragment) => isLabel(announcement, slot, fragment)));
      this.#examples.set(announcement, {
        fragments,
        labels,
        options: filterVectors(announcement, fragments, this.#vocabulary),
      });
    }
  }

  filter(split: Split, slot: SeminarSlot, learner: LinearLearner): Survivors {
    const candidatesOf = (announcement: Announcement): Candidates => {
      const { fragments, options, labels } = this.#examples.get(announcement)!;
      return { fragments, options, right: labels[SLOTS.indexOf(slot)] };
    };
    const trainingSet = {
      choices: split.training.map(candidatesOf),
      featureCount: this.#vocabulary.formulae.length,
      random: seededRandom(split.seed),
    };
    const filter = trainFilter(trainingSet, learner, { requiredShare: 1, allowedLoss: 0, floorUnder: 'every' });

    const survivorsOf = (announcement: Announcement): Candidates => {
      const { fragments, options, right } = candidatesOf(announcement);
      const passed = indexesWhere(options, (features) => filterScore(filter, features) !== undefined);
      return {
        fragments: passed.map((at) => fragments[at]),
        options: passed.map((at) =>
          options[at].concat(this.#vocabulary.encode(ADDED_RGFS[slot], announcement, fragments[at])),
        ),
        right: indexesWhere(passed, (at) => right.includes(at)),
      };
    };
    const [training, testing] = [split.training.map(survivorsOf), split.testing.map(survivorsOf)];
    const size = ({ options }: Choice): number => options.length;
    const efficiency = {
      passTraining: total(training, size) / total(trainingSet.choices, size),
      passTesting: total(testing, size) / total(split.testing.map(candidatesOf), size),
      // A label that is no candidate, being too long or ending inside a word, counts as lost.
      lossTesting:
        1 - total(testing, ({ right }) => right.length) / total(split.testing, ({ labels }) => labels[slot].length),
    };
    return { training, testing, efficiency };
  }

  classify({ training, testing }: Survivors, learner: LinearLearner, seed: number): Answers {
    const linearModel = learner({
      choices: training,
      featureCount: this.#vocabulary.formulae.length,
      random: seededRandom(seed),
    });
    return answersOf(linearModel, testing);
  }
}
