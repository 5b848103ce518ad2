import type { Choice, LinearLearner } from '../../core/learning/linear/learner.ts';
import { scoreOf, type LinearModel } from '../../core/learning/linear/linearModel.ts';
import { seededRandom } from '../../core/random.ts';
import { Vocabulary, type FeatureVector } from '../../core/learning/rgf/vocabulary.ts';
import {
  allFragments,
  indexesWhere,
  labelledFragments,
  type Announcement,
  type Fragment,
  type SeminarSlot,
} from './announcements.ts';
import { answersOf, isRight, wordingOf, type Answers, type Candidates, type Split } from './judge.ts';
import { layoutOf, type Layout } from './layout.ts';
import { closing, opening, wholeFragment } from './richFeatures.ts';

const LONGEST_FRAGMENT = 15;
const SHORTLIST = 40;
const MENTION_IMPORTANCE = 0.3;

interface Prepared {
  layout: Layout;
  fragments: Fragment[];
  /** For each word, its features as a fill's start and as its end. */
  borders: Record<keyof Fragment, FeatureVector[]>;
  encoded: Map<Fragment, FeatureVector>;
}

interface Shortlist extends Candidates {
  /** The options that read as a label does once it is widened to whole words. */
  mentions: number[];
}

export interface Shortlists {
  training: Shortlist[];
  testing: Shortlist[];
}

/** Otherwise an easy mention, such as the header's, would satisfy the learner, and the others' contexts go unlearned. */
function withEachMentionAlone({ options, right, mentions }: Shortlist): Choice[] {
  if (mentions.length < 2) return [{ options, right: mentions }];
  const wrong = options.filter((_, option) => !mentions.includes(option));
  return [
    { options, right: right.length > 0 ? right : mentions },
    ...mentions.map((option) => ({ options: [options[option], ...wrong], right: [0], importance: MENTION_IMPORTANCE })),
  ];
}

/** Two linear models score each word as a fill's start and end; a third ranks the best fragments between them against empty. */
export class BestSetUp {
  readonly #wordFeatures = new Vocabulary([], 'open');
  readonly #fragmentFeatures = new Vocabulary([], 'open');
  readonly #prepared = new Map<Announcement, Prepared>();

  constructor(announcements: readonly Announcement[]) {
    for (const announcement of announcements) {
      const layout = layoutOf(announcement);
      const [first, last] = [opening, closing].map((rgf) =>
        layout.words.map((_, at) => this.#wordFeatures.encode(rgf, layout, at)),
      );
      const fragments = allFragments(announcement, LONGEST_FRAGMENT);
      this.#prepared.set(announcement, { layout, fragments, borders: { first, last }, encoded: new Map() });
    }
  }

  shortlist(split: Split, slot: SeminarSlot, learner: LinearLearner): Shortlists {
    const [startModel, endModel] = (['first', 'last'] as const).map((border) =>
      this.#trainBorder(split, slot, border, learner),
    );
    const shortlistOf = (announcement: Announcement): Shortlist => {
      const { layout, fragments: all, borders, encoded } = this.#prepared.get(announcement)!;
      const starts = borders.first.map((features) => scoreOf(startModel, features));
      const ends = borders.last.map((features) => scoreOf(endModel, features));
      const scores = new Float64Array(all.map(({ first, last }) => starts[first] + ends[last]));
      const floor = scores.slice().sort().at(-SHORTLIST) ?? -Infinity;
      const fragments = all.filter((_, at) => scores[at] >= floor);
      const options = fragments.map((fragment) => {
        if (!encoded.has(fragment))
          encoded.set(fragment, this.#fragmentFeatures.encode(wholeFragment, layout, fragment));
        return encoded.get(fragment)!;
      });
      const wordings = labelledFragments(announcement, slot).map((label) => wordingOf(announcement, label));
      return {
        fragments,
        options,
        right: indexesWhere(fragments, (fragment) => isRight(announcement, slot, fragment)),
        mentions: indexesWhere(fragments, (fragment) => wordings.includes(wordingOf(announcement, fragment))),
      };
    };
    return { training: split.training.map(shortlistOf), testing: split.testing.map(shortlistOf) };
  }

  classify({ training, testing }: Shortlists, learner: LinearLearner, seed: number): Answers {
    const choices = training.flatMap(withEachMentionAlone);
    const linearModel = learner({
      choices,
      featureCount: this.#fragmentFeatures.formulae.length,
      random: seededRandom(seed),
    });
    return answersOf(linearModel, testing);
  }

  #trainBorder(
    { training, seed }: Split,
    slot: SeminarSlot,
    border: keyof Fragment,
    learner: LinearLearner,
  ): LinearModel {
    const choices = training.map((announcement) => ({
      options: this.#prepared.get(announcement)!.borders[border],
      right: labelledFragments(announcement, slot).map((label) => label[border]),
    }));
    return learner({ choices, featureCount: this.#wordFeatures.formulae.length, random: seededRandom(seed) });
  }
}
