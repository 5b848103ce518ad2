import { isTextCondition } from '../../extraction/userRules/textConditions.ts';
import { type UserRule, userRuleKey } from '../../extraction/userRules/userRule.ts';
import type { Reextraction } from '../effect/effect.ts';
import { productChanges } from '../effect/productChanges.ts';
import { hasArticle, loadArticle, loadState } from '../store/articles.ts';
import type { Database } from '../store/database.ts';
import { articlesWithType, articlesWithWord } from '../store/searchIndex.ts';
import { storedSlots } from '../store/slots.ts';
import { mayBeStale } from '../store/staleness.ts';
import type { Proposal, Scope } from './engine.ts';

/** A search for each of more rules than this would hold up the first results. */
const MOST_RULES_SEARCHED = 20;

/** The enabled rules that only one of the two lists has. */
function differingRules(current: readonly UserRule[], proposed: readonly UserRule[]): UserRule[] {
  const [before, after] = [current, proposed].map(
    (rules) => new Map(rules.filter(({ enabled }) => enabled).map((rule) => [userRuleKey(rule), rule])),
  );
  return [...before, ...after].filter(([key]) => before.has(key) !== after.has(key)).map(([, rule]) => rule);
}

/** The articles that hold all the words and types that a rule names. */
function likelyMatches(database: Database, { clause }: UserRule): number[] {
  const [first = [], ...others] = clause.flatMap((condition) => {
    if (isTextCondition(condition)) return [articlesWithWord(database, condition.detail)];
    return condition.kind === 'type' ? [articlesWithType(database, condition.name)] : [];
  });
  const sets = others.map((ids) => new Set(ids));
  return first.filter((id) => sets.every((set) => set.has(id)));
}

/**
 * All the unreviewed articles, the newest first, but before them those that a changed rule is likely to match. The
 * index only orders them, since a rule matches spellings that a search does not.
 */
export async function previewOrder({ engine, database }: Scope, proposal: Proposal): Promise<number[]> {
  const { userRules } = await engine.pipeline();
  const changed = differingRules(userRules, proposal.userRules ?? userRules).slice(0, MOST_RULES_SEARCHED);
  const likely = new Set(changed.flatMap((rule) => likelyMatches(database, rule)));
  const ids = database.column<number>(`SELECT id FROM articles WHERE status = 'unreviewed' ORDER BY id DESC`);
  return [...ids.filter((id) => likely.has(id)), ...ids.filter((id) => !likely.has(id))];
}

/** Gives the articles whose products would change. */
export async function tryProposal(
  { engine, database, gauge }: Scope,
  { proposal, ids }: { proposal: Proposal; ids: number[] },
): Promise<Reextraction[]> {
  gauge.throwIfStopped();
  const current = await engine.pipeline();
  const proposed = engine.extractorUnder(current, proposal);
  const slots = storedSlots(database);
  const stored = database.read(() =>
    ids
      .filter((id) => hasArticle(database, id))
      .map((id) => ({
        ...loadState(database, id),
        article: loadArticle(database, id),
        isOutdated: mayBeStale(database, [id]),
      })),
  );
  const reextractions = stored
    .filter(({ status }) => status === 'unreviewed')
    .map(({ id, article, templates, isOutdated }) => {
      gauge.throwIfStopped();
      const analysis = current.analyse(article);
      // What an earlier edit has yet to change is not the proposal's doing.
      const before = isOutdated ? current.extractor.extract(analysis) : templates;
      return { id, before, after: proposed.extract(analysis) };
    });
  gauge.advance(ids.length);
  return reextractions.filter(({ before, after }) => productChanges(before, after, slots).length > 0);
}
