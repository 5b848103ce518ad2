import type { Analyser } from '../../core/language/analysis.ts';
import { scoreArticles, type ScoredArticle } from '../../core/extraction/evaluate/score.ts';
import type { Scores, SlotScores } from '../../core/extraction/evaluate/scores.ts';
import type { Hierarchy } from '../../core/hierarchy/hierarchy.ts';
import { nameKey } from '../../core/language/mentions/names/key.ts';
import { compileRules, type Firing } from '../../core/extraction/rules/fire.ts';
import { learnRules, type LearnOptions } from '../../core/extraction/rules/learn.ts';
import { rankByRules } from '../../core/extraction/rules/rank.ts';
import type { RankSettings } from '../../core/extraction/settings.ts';
import { overlaps } from '../../core/span.ts';
import type { Example } from '../../core/extraction/templates/example.ts';
import { fillOfMention } from '../../core/extraction/templates/fill.ts';
import { ANCHOR_SLOT, RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import type { Template } from '../../core/extraction/templates/template.ts';
import { mean } from '../figures.ts';

/** For each example, the firings of rules learned without its fold. */
export function crossFire(
  examples: readonly Example[],
  folds: number,
  hierarchy: Hierarchy,
  options?: LearnOptions,
): Firing[][] {
  const firings: Firing[][] = [];
  for (let fold = 0; fold < folds; fold++) {
    const training = examples.filter((_, index) => index % folds !== fold);
    const fire = compileRules(learnRules(training, RELEASE_SLOTS, hierarchy, options), hierarchy);
    for (let index = fold; index < examples.length; index += folds) firings[index] = fire(examples[index].analysis);
  }
  return firings;
}

/** One template for each article, from the best candidate of each slot. */
export function bestFills(
  examples: readonly Example[],
  firings: readonly Firing[][],
  settings?: RankSettings,
): ScoredArticle[] {
  return examples.map(({ templates }, index) => {
    const template: Template = {};
    for (const { id } of RELEASE_SLOTS) {
      const [best] = rankByRules(firings[index], id, settings);
      if (best) template[id] = fillOfMention(best.mention);
    }
    return { labelled: templates, predicted: Object.keys(template).length > 0 ? [template] : [] };
  });
}

/** With no product there is no template. */
export function scoreWholeArticles(articles: readonly ScoredArticle[]): Scores {
  const anchored = articles.map(({ labelled, predicted }) => ({
    labelled,
    predicted: predicted.filter((template) => template[ANCHOR_SLOT]),
  }));
  return scoreArticles(anchored, RELEASE_SLOTS);
}

/**
 * Sasaki's input: the first template, and only the sentences that hold one of its fills, analysed afresh.
 * `labelled` keeps the sentences where the label points; `worded` all those that contain a fill's words.
 */
export function onlyFillSentences(
  { analysis, templates: [template] }: Example,
  choice: 'labelled' | 'worded',
  analyse: Analyser,
): Example {
  const { article, sentences } = analysis;
  const kept = sentences.filter((sentence) =>
    Object.values(template).some(
      (fill) =>
        overlaps(fill, sentence) || (choice === 'worded' && nameKey(sentence.text).includes(nameKey(fill.text))),
    ),
  );
  const text = kept
    .map(
      ({ start, end, paragraph }, place) =>
        article.text.slice(start, end) + (kept[place + 1]?.paragraph === paragraph ? '' : '\n'),
    )
    .join('');
  const headline = kept[0]?.zone === 'headline' ? { start: 0, end: text.indexOf('\n') } : null;
  const title = headline ? article.title : '';
  return { analysis: analyse({ text, title, headline, date: article.date, metadata: [] }), templates: [template] };
}

/** A Markdown table row: each slot's F1, their mean, and the micro-averaged F1. */
export function scoreRow(name: string, scores: SlotScores, measure: 'f1' | 'precision' | 'recall' = 'f1'): string {
  const values = RELEASE_SLOTS.map(({ id }) => scores.slots[id][measure]);
  return `| ${[name, ...[...values, mean(values), scores.total[measure]].map((value) => value.toFixed(1))].join(' | ')} |`;
}
