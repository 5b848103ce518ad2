import { scoreArticles } from '../../core/extraction/evaluate/score.ts';
import { trainModel } from '../../core/extraction/train/train.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import type { Example } from '../../core/extraction/templates/example.ts';
import { RELEASE_SLOTS, type Slot } from '../../core/extraction/templates/slots.ts';
import { loadExamples } from '../../tools/corpus.ts';
import { loadTrainingSet } from '../../tools/starter/trainingSet.ts';
import { mean, rounded } from '../figures.ts';
import { analyse, hierarchy, predict } from './scoring.ts';

const ADDED: Slot = { id: '値段', kind: 'text' };
const DRAWS = 3;

function withPriceAsAddedSlot({ analysis, templates }: Example): Example {
  return {
    analysis,
    templates: templates.map(({ price, ...others }) => (price ? { ...others, [ADDED.id]: price } : others)),
  };
}

/** Price as a free-text slot that a model without it learns from 30 marked articles, scored by wording on dev. */
export async function measureAddedSlot(): Promise<void> {
  const kept = RELEASE_SLOTS.filter(({ id }) => id !== 'price');
  const slots = [...kept, ADDED];
  const learners = ['combined', 'snow', 'ilp'] as const;
  const base = trainModel(await loadTrainingSet(hierarchy), hierarchy, { slots: kept, learners });
  const marked = loadExamples('recent', analyse).filter(({ templates }) => templates.some(({ price }) => price));
  const test = loadExamples('recent-dev', analyse).map(withPriceAsAddedSlot);
  const models = Array.from({ length: DRAWS }, (_, draw) =>
    trainModel(
      shuffled(marked, seededRandom(draw + 1))
        .slice(0, 30)
        .map(withPriceAsAddedSlot),
      hierarchy,
      { base, slots, learners },
    ),
  );
  const rows = learners.map((learner) => {
    const scores = models.map((model) => scoreArticles(predict(model, test, learner), slots));
    const [lead, all] = (['lead', 'all'] as const).map((measure) =>
      rounded(mean(scores.map((each) => each[measure].slots[ADDED.id].f1))),
    );
    return [learner, { lead, all }];
  });
  console.table(Object.fromEntries(rows));
}
