import { heaviestFeatures } from '../../extraction/explain/heaviestFeatures.ts';
import type { Analysis } from '../../language/analysis.ts';
import { articleFromText } from '../../articles/formats/plainText.ts';
import { UserError } from '../../errors.ts';
import { isChosen } from '../../extraction/category/category.ts';
import type { FiredRule } from '../../extraction/explain/evidence.ts';
import { explain, explainSlot, runnersUpOf } from '../../extraction/explain/explain.ts';
import { formulaPhrase } from '../../extraction/explain/wording/formulae.ts';
import { asSentence } from '../../extraction/explain/wording/phrase.ts';
import { termsOf } from '../../extraction/explain/wording/terms.ts';
import { mapValues } from '../../extraction/model/model.ts';
import { ANCHOR_SLOT } from '../../extraction/templates/slots.ts';
import type { Fill } from '../../extraction/templates/template.ts';
import { overlaps, type Span } from '../../span.ts';
import type { ExplainedRule, TextAnalysis, Why, WordedFeature } from '../api/explain.ts';
import type { CategoryView } from '../api/review.ts';
import { Categories } from '../catalogue/categories.ts';
import { loadArticle, loadState } from '../store/articles.ts';
import { listSlots } from '../store/slots.ts';
import { ruleView } from '../presentation/rules.ts';
import { sentenceView } from '../presentation/sentences.ts';
import type { Pipeline, Scope } from './engine.ts';

/** Review asks about one article many times in a row. */
let last: { pipeline: Pipeline; id: number; analysis: Analysis } | undefined;

async function analysed({ engine, database }: Scope, id: number): Promise<Pipeline & { analysis: Analysis }> {
  const pipeline = await engine.pipeline();
  const article = loadArticle(database, id);
  if (last?.pipeline !== pipeline || last.id !== id || last.analysis.article.date !== article.date) {
    last = { pipeline, id, analysis: pipeline.analyse(article) };
  }
  return { ...pipeline, analysis: last.analysis };
}

/** With the precision that the Rules screen gives it. */
function explainedRule(fired: FiredRule, { model, hierarchy }: Pick<Pipeline, 'model' | 'hierarchy'>): ExplainedRule {
  const { sentence, types, precision } = ruleView(
    model.rules.find(({ id }) => id === fired.id)!,
    hierarchy,
  );
  return { ...fired, sentence, types, precision };
}

export async function runnersUp(scope: Scope, id: number): Promise<Record<string, Fill[]>[]> {
  const { analysis, extractor } = await analysed(scope, id);
  const { templates } = loadState(scope.database, id);
  const weighed = extractor.weigh(analysis);
  return (templates.length > 0 ? templates : [{}]).map((template) => runnersUpOf(weighed, template, templates));
}

export async function explainCategories(scope: Scope, id: number): Promise<(CategoryView | null)[]> {
  const { analysis, extractor } = await analysed(scope, id);
  const categories = new Categories(scope.database);
  return loadState(scope.database, id).templates.map((template) => {
    if (!template[ANCHOR_SLOT]) return null;
    const { category: proposed, reason } = extractor.categorise(analysis, template);
    const category = categories.updated(template)[ANCHOR_SLOT].category ?? proposed;
    return {
      path: categories.pathTo(category.id),
      confidence: category.confidence,
      reason: category.id === proposed.id && !isChosen(category) ? reason() : null,
    };
  });
}

export async function explainFill(
  scope: Scope,
  { id, template, slot: asked }: { id: number; template: number; slot: string },
): Promise<Why> {
  const { analysis, extractor, model, hierarchy } = await analysed(scope, id);
  const { templates } = loadState(scope.database, id);
  if (template > templates.length) throw new UserError('template-not-found');
  const isNoRelease = templates.length === 0;
  const slotId = isNoRelease ? ANCHOR_SLOT : asked;
  const fills = templates[template] ?? {};
  const fill = Object.hasOwn(fills, slotId) ? fills[slotId] : null;
  const slot = listSlots(scope.database).find((each) => each.id === slotId) ?? { id: slotId, kind: 'text' };
  const { sentence, rules, ...evidence } = explainSlot(extractor.weigh(analysis), slot, fills, templates);

  const sentencesAt = (spans: readonly Span[]): number[] =>
    spans.flatMap((span) => analysis.sentences.find((each) => overlaps(each, span))?.index ?? []);
  const cues = [...evidence.reasons, ...(evidence.rival?.reasons ?? [])].flatMap((reason) => reason.cues);
  const cited = rules.flatMap(({ frames }) => frames.map(({ index }) => analysis.frames[index].sentence));
  const shown = new Set([
    ...(sentence ? [sentence.index] : sentencesAt(evidence.candidate ? [evidence.candidate] : [])),
    ...sentencesAt([...cues, ...(evidence.rival ? [evidence.rival.fill] : [])]),
    ...cited,
  ]);
  return {
    ...evidence,
    isNoRelease,
    fill,
    rules: rules.map((fired) => explainedRule(fired, { model, hierarchy })),
    sentences: [...shown].map((index) => sentenceView(analysis, index, id, hierarchy)),
  };
}

/** The features that weigh most for or against a slot's candidates, in words. */
export async function listFeatures(
  { engine }: Scope,
  { slot, count }: { slot: string; count: number },
): Promise<WordedFeature[]> {
  const { model, hierarchy } = await engine.pipeline();
  return heaviestFeatures(model, slot, count).map((feature) => ({
    ...feature,
    text: asSentence(formulaPhrase(termsOf(feature.formula), { hierarchy, rules: model.rules })),
  }));
}

export async function analyseText(
  { engine }: Scope,
  { text, date }: { text: string; date?: string },
): Promise<TextAnalysis> {
  const { analyse, extractor, model, hierarchy } = await engine.pipeline();
  const read = articleFromText(text);
  const analysis = analyse({ ...read, date: read.date ?? date ?? null });
  return {
    text,
    title: read.title,
    date: analysis.article.date,
    sentences: analysis.sentences.map(({ index }) => sentenceView(analysis, index, 1, hierarchy)),
    templates: explain(extractor, analysis).map(({ template, evidence }) => ({
      template,
      evidence: mapValues(evidence, (each) => ({
        ...each,
        rules: each.rules.map((fired) => explainedRule(fired, { model, hierarchy })),
      })),
    })),
  };
}
