// Where a learned rule gives a value, and whether that value is right.
import { readdirSync, readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Article } from '../../articles/article.ts';
import { articleFromText } from '../../articles/formats/plainText.ts';
import { UserError } from '../../errors.ts';
import { compileRules } from '../../extraction/rules/fire.ts';
import { accepts, fillOfMention } from '../../extraction/templates/fill.ts';
import type { Slot } from '../../extraction/templates/slots.ts';
import type { Template, Wording } from '../../extraction/templates/template.ts';
import { resourcePath } from '../../resources.ts';
import type { RuleExample, RuleRecord } from '../api/rules.ts';
import { articleIds, listArticles } from '../store/articleList.ts';
import { captionOf, loadArticle } from '../store/articles.ts';
import { findState } from '../store/articleState.ts';
import type { Database } from '../store/database.ts';
import type { Pipeline, Scope } from './engine.ts';

interface Firing {
  ruleId: string;
  slot: Slot;
  wording: Wording;
  example: RuleExample;
}

/** An article of the workspace, or a sample. */
interface Source {
  /** It changes with anything that the analysis depends on, and not with the review. */
  key: string;
  articleId: number | null;
  read: () => Article;
  templates: () => Template[];
}

/** Of the reviewed articles and of all, the newest this many are tried for an example. */
const ARTICLES_TRIED = 100;

const remembered = new WeakMap<Pipeline, (source: Source) => Firing[]>();

/** Switched-off rules fire too. Each source is analysed once for a model and hierarchy. */
function firingsUnder({ model, hierarchy, analyse }: Pipeline): (source: Source) => Firing[] {
  const known = new Map<string, Firing[]>();
  const fire = compileRules(
    model.rules.map((rule) => ({ ...rule, enabled: true })),
    hierarchy,
  );
  const find = ({ articleId, read }: Source): Firing[] => {
    const article = read();
    const analysis = analyse(article);
    return fire(analysis).map(({ rule, mention }) => {
      const { start: offset, end } = analysis.sentences[mention.sentence];
      const span = { start: mention.start - offset, end: mention.end - offset };
      return {
        ruleId: rule.id,
        slot: model.slots.find(({ id }) => id === rule.slot)!,
        wording: fillOfMention(mention),
        example: { ...span, sentence: article.text.slice(offset, end), offset, title: captionOf(article), articleId },
      };
    });
  };
  return (source) => known.get(source.key) ?? known.set(source.key, find(source)).get(source.key)!;
}

async function* judgedExamples(
  pipeline: Pipeline,
  ruleId: string,
  sources: Iterable<Source>,
): AsyncGenerator<{ example: RuleExample; isRight: boolean }> {
  const firingsIn = remembered.get(pipeline) ?? firingsUnder(pipeline);
  remembered.set(pipeline, firingsIn);
  for (const source of sources) {
    const firings = firingsIn(source).filter((firing) => firing.ruleId === ruleId);
    const templates = firings.length > 0 ? source.templates() : [];
    for (const { slot, wording, example } of firings) {
      const labels = templates.flatMap((template) => template[slot.id] ?? []);
      yield { example, isRight: labels.some((label) => accepts(slot.kind, label, wording)) };
    }
    // Review shares this thread.
    await setImmediate();
  }
}

/** It passes over those that have been removed meanwhile. */
function* storedSources(database: Database, ids: number[]): Generator<Source> {
  for (const id of ids) {
    const state = findState(database, id);
    if (!state) continue;
    const read = (): Article => loadArticle(database, id);
    yield { key: `${id} ${state.date}`, articleId: id, read, templates: () => state.templates };
  }
}

function* exampleSources(database: Database, { analyse, extractor }: Pipeline): Generator<Source> {
  for (const filter of [{ statuses: ['reviewed' as const] }, {}]) {
    const { rows } = listArticles(database, { filter, order: 'newest' }, 0, ARTICLES_TRIED);
    yield* storedSources(
      database,
      rows.map(({ id }) => id),
    );
  }
  for (const name of readdirSync(resourcePath('samples'))) {
    const read = (): Article => articleFromText(readFileSync(resourcePath('samples', name), 'utf8'));
    yield { key: name, articleId: null, read, templates: () => extractor.extract(analyse(read())) };
  }
}

/** The first sentence in which the rule gives a right value, else the first in which it gives any. */
export async function ruleExample({ engine, database }: Scope, ruleId: string): Promise<RuleExample | null> {
  const pipeline = await engine.pipeline();
  let first: RuleExample | null = null;
  for await (const { example, isRight } of judgedExamples(pipeline, ruleId, exampleSources(database, pipeline))) {
    if (isRight) return example;
    first ??= example;
  }
  return first;
}

export async function ruleRecord({ engine, database }: Scope, ruleId: string): Promise<RuleRecord> {
  const pipeline = await engine.pipeline();
  if (!pipeline.model.rules.some(({ id }) => id === ruleId)) throw new UserError('rule-not-found');
  const reviewed = storedSources(database, articleIds(database, { statuses: ['reviewed'] }));
  const record: RuleRecord = { right: [], wrong: [] };
  for await (const { example, isRight } of judgedExamples(pipeline, ruleId, reviewed)) {
    record[isRight ? 'right' : 'wrong'].push(example);
  }
  return record;
}
