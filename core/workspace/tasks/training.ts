import type { Comparison, ErrorList, EvaluationResult, Protocol, Recipe, ScoreTable } from '../api/training.ts';
import { Categories } from '../catalogue/categories.ts';
import { evaluate } from '../../extraction/evaluate/protocols.ts';
import { heldOutTemplates, type SingleLearnerOptions, trainWithHeldOut } from '../../extraction/evaluate/heldOut.ts';
import { learningCurve } from '../../extraction/evaluate/learningCurve.ts';
import { pairedTest } from '../../extraction/evaluate/pairedTest.ts';
import { predict } from '../../extraction/evaluate/predict.ts';
import { scoreArticles, type ScoredArticle } from '../../extraction/evaluate/score.ts';
import type { CurvePoint, Scores } from '../../extraction/evaluate/scores.ts';
import { encodeModel } from '../../extraction/model/modelFile.ts';
import { SETTINGS } from '../../extraction/settings.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { captionOf, hasArticle, loadArticle, loadState } from '../store/articles.ts';
import { activeModelId, listModels, type NewModel, starterBefore, trainedOn } from '../store/models.ts';
import { storedSlots } from '../store/slots.ts';
import { articleOf, type TrainingExample, trainingExamples } from '../../extraction/train/examples.ts';
import type { Template } from '../../extraction/templates/template.ts';
import type { Scope } from './engine.ts';

type Review = TrainingExample & { id: number };

/** Reviewed articles, with the hierarchy that they are analysed under. */
interface Reviews {
  hierarchy: Hierarchy;
  examples: Review[];
}

export interface TrainingRequest {
  recipe: Recipe;
  ids: number[];
}

interface Caption {
  id: number;
  title: string;
}

/** A new model, and its templates for each article by cross-validation. */
export interface Fitted {
  model: Pick<NewModel, 'bytes' | 'rules' | 'learner'>;
  articles: (ScoredArticle & Caption)[];
}

/** What a new model is set against. */
export interface Baselines {
  activeModelId: number;
  /** The active model's templates, by article id. */
  active: Map<number, Template[]>;
  /** All but its last point, which is the new model's. */
  curve: CurvePoint[];
}

const ERRORS_SHOWN = 500;

/** Those of the articles that are still reviewed: review goes on while a job waits for its thread. */
async function loadReviews({ engine, database, gauge }: Scope, ids: number[]): Promise<Reviews> {
  const { analyse, hierarchy } = await engine.pipeline();
  const categories = new Categories(database);
  const labelled = ids.flatMap((id) => {
    const stored = database.read(
      () => hasArticle(database, id) && { ...loadState(database, id), article: loadArticle(database, id) },
    );
    if (!stored || stored.status !== 'reviewed') return [];
    const templates = stored.templates.filter((template) => Object.keys(template).length > 0);
    return { id, article: stored.article, templates: templates.map((template) => categories.updated(template)) };
  });
  const examples = trainingExamples(labelled, (article) => {
    gauge.throwIfStopped();
    return analyse(article);
  });
  return { hierarchy, examples };
}

/** The options for training a new model or, given `modelId`, those with which that model was trained. */
function optionsOf({ engine, database }: Scope, { learner, from }: Recipe, modelId?: number): SingleLearnerOptions {
  return {
    learners: [learner],
    slots: modelId ? engine.model(modelId).slots : storedSlots(database).map(({ id, kind }) => ({ id, kind })),
    base: from === 'starter' ? engine.model(starterBefore(database, modelId)) : undefined,
  };
}

function tableOf({ lead, strict, all, detection }: Scores): ScoreTable {
  return { lead, strict, all, detection };
}

function errorsOf({ errors }: Scores, articles: Caption[]): ErrorList {
  const shown = errors
    .slice(0, ERRORS_SHOWN)
    .map(({ article, ...error }) => ({ ...error, articleId: articles[article].id, title: articles[article].title }));
  return { errors: shown, errorsLeftOut: errors.length - shown.length };
}

const captioned = (review: Review): Caption => ({ id: review.id, title: captionOf(articleOf(review)) });

function fitOn(scope: Scope, { hierarchy, examples }: Reviews, recipe: Recipe): Fitted {
  const { model, heldOut } = trainWithHeldOut(examples, hierarchy, {
    ...optionsOf(scope, recipe),
    ...scope.gauge.monitor(1),
  });
  return {
    model: { bytes: encodeModel(model), rules: model.rules, learner: recipe.learner },
    articles: examples.map((example, at) => ({
      ...captioned(example),
      labelled: example.templates,
      predicted: heldOut[at],
    })),
  };
}

/** A model cannot be scored on the articles that it learned from, so its own training is cross-validated on those. */
function unseenTemplates(scope: Scope, { hierarchy, examples }: Reviews, modelId: number): Map<number, Template[]> {
  const { engine, database, gauge } = scope;
  const learned = new Set(trainedOn(database, modelId));
  const seen = examples.filter(({ id }) => learned.has(id));
  const unseen = examples.filter(({ id }) => !learned.has(id));
  const recipe = listModels(database).find(({ id }) => id === modelId)!.training;
  const monitor = gauge.monitor(1);
  const heldOut = recipe ? heldOutTemplates(seen, hierarchy, { ...optionsOf(scope, recipe, modelId), ...monitor }) : [];
  const predicted = predict(unseen, engine.model(modelId), hierarchy);
  monitor.onProgress?.(1);
  return new Map([
    ...seen.map(({ id }, at) => [id, heldOut[at]] as const),
    ...unseen.map(({ id }, at) => [id, predicted[at]] as const),
  ]);
}

function baselinesOn(scope: Scope, reviews: Reviews, recipe: Recipe): Baselines {
  const { hierarchy, examples } = reviews;
  const modelId = activeModelId(scope.database);
  const active = unseenTemplates(scope, reviews, modelId);
  const options = { ...optionsOf(scope, recipe), ...scope.gauge.monitor(1) };
  const { base } = options;
  const byBase = (): Template[][] | undefined => {
    if (!base?.learners.includes(recipe.learner)) return undefined;
    const isActive = modelId === starterBefore(scope.database) && recipe.learner === base.learners[0];
    return isActive ? examples.map(({ id }) => active.get(id)!) : predict(examples, base, hierarchy, recipe.learner);
  };
  return { activeModelId: modelId, active, curve: learningCurve(examples, hierarchy, options, byBase()) };
}

export async function fit(scope: Scope, { recipe, ids }: TrainingRequest): Promise<Fitted> {
  return fitOn(scope, await loadReviews(scope, ids), recipe);
}

/** In turn: side by side they would take twice the memory. */
export async function fitWithBaselines(scope: Scope, { recipe, ids }: TrainingRequest): Promise<[Fitted, Baselines]> {
  const reviews = await loadReviews(scope, ids);
  return [fitOn(scope, reviews, recipe), baselinesOn(scope, reviews, recipe)];
}

export function compare(
  { database }: Scope,
  { articles, baselines }: Pick<Fitted, 'articles'> & { baselines: Baselines },
): Comparison {
  const { active, curve } = baselines;
  const slots = storedSlots(database);
  const paired = articles.map(({ id, labelled, predicted }) => ({
    labelled,
    before: active.get(id)!,
    after: predicted,
  }));
  const scores = scoreArticles(articles, slots);
  const lastPoint = { articles: Math.round(articles.length * (1 - 1 / SETTINGS.folds)), f1: scores.all.total.f1 };
  return {
    heldOut: articles.length,
    trained: tableOf(scores),
    active: tableOf(
      scoreArticles(
        paired.map(({ labelled, before }) => ({ labelled, predicted: before })),
        slots,
      ),
    ),
    activeModelId: baselines.activeModelId,
    test: pairedTest(paired, slots),
    curve: [...curve, lastPoint],
    ...errorsOf(scores, articles),
  };
}

export async function crossValidate(
  scope: Scope,
  { recipe, protocol, ids }: { recipe: Recipe; protocol: Protocol; ids: number[] },
): Promise<EvaluationResult> {
  const { hierarchy, examples } = await loadReviews(scope, ids);
  scope.gauge.total = 1;
  const scores = evaluate(examples, hierarchy, protocol, { ...optionsOf(scope, recipe), ...scope.gauge.monitor(1) });
  return {
    ...recipe,
    protocol,
    articles: examples.length,
    scores: tableOf(scores),
    ...errorsOf(scores, examples.map(captioned)),
  };
}
