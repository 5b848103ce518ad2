import { loadAnalyser } from '../../core/language/analyse.ts';
import { scoreArticles, type ScoredArticle } from '../../core/extraction/evaluate/score.ts';
import type { Scores } from '../../core/extraction/evaluate/scores.ts';
import { createExtractor } from '../../core/extraction/extractor.ts';
import type { LearnerName } from '../../core/extraction/learners.ts';
import { mapValues, type Model } from '../../core/extraction/model/model.ts';
import { shippedHierarchy } from '../../core/hierarchy/shipped.ts';
import type { Example } from '../../core/extraction/templates/example.ts';
import { isRight, pairTemplates } from '../../core/extraction/templates/pairing.ts';
import { RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import { mean, percent, rounded } from '../figures.ts';

export const hierarchy = shippedHierarchy();
export const analyse = await loadAnalyser(hierarchy);

const CONFIDENCE_BANDS = [0, 0.5, 0.7, 0.9, 1.01];

export function predict(
  model: Model,
  examples: readonly Example[],
  learner?: LearnerName,
  types = hierarchy,
): ScoredArticle[] {
  const { extract } = createExtractor(model, types, learner);
  return examples.map(({ analysis, templates }) => ({ labelled: templates, predicted: extract(analysis) }));
}

export function score(articles: readonly ScoredArticle[]): Scores {
  return scoreArticles(articles, RELEASE_SLOTS);
}

export function headlineFigures({ lead, strict, all, detection }: Scores): Record<string, number> {
  return {
    lead: rounded(lead.total.f1),
    strict: rounded(strict.total.f1),
    all: rounded(all.total.f1),
    detection: rounded(detection.f1),
  };
}

/** The headline figures, and each slot's F1 over all templates. */
export function figures(articles: readonly ScoredArticle[]): Record<string, number> {
  const scores = score(articles);
  return { ...headlineFigures(scores), ...mapValues(scores.all.slots, ({ f1 }) => rounded(f1)) };
}

export function calibrationTable(articles: readonly ScoredArticle[]): object[] {
  const fills = articles
    .flatMap(({ labelled, predicted }) => pairTemplates(RELEASE_SLOTS, labelled, predicted))
    .flatMap((pair) =>
      RELEASE_SLOTS.filter(({ id }) => pair[1][id]).map((slot) => ({
        confidence: pair[1][slot.id].confidence ?? 0,
        right: isRight(slot, ...pair),
      })),
    );
  const labelled = score(articles).all.total.gold;
  return CONFIDENCE_BANDS.slice(0, -1).map((from, band) => {
    const inBand = fills.filter(({ confidence }) => confidence >= from && confidence < CONFIDENCE_BANDS[band + 1]);
    const right = inBand.filter((fill) => fill.right).length;
    return {
      'confidence from': from,
      fills: inBand.length,
      'says %': rounded(100 * mean(inBand.map(({ confidence }) => confidence))),
      'right %': percent(right, inBand.length),
      'of labelled fills %': percent(right, labelled),
    };
  });
}
