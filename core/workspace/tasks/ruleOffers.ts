import { differences, offerRules } from '../../extraction/userRules/offers.ts';
import { type RuleContent, userRuleKey } from '../../extraction/userRules/userRule.ts';
import type { RuleWording } from '../api/userRules.ts';
import { loadArticle, loadState } from '../store/articles.ts';
import { LIST } from '../store/conditions.ts';
import type { Database } from '../store/database.ts';
import { articlesWithWord } from '../store/searchIndex.ts';
import { storedSlots } from '../store/slots.ts';
import { nextUserRuleId } from '../store/userRules.ts';
import { wordingOf } from '../edits/userRuleDrafts.ts';
import type { Scope } from './engine.ts';

/** Review shares this thread, and each article is extracted twice. */
const REVIEWS_CHECKED = 8;

/** The newest reviewed articles that hold the text which a rule looks for. */
function reviewsAtStake(database: Database, { clause }: RuleContent): number[] {
  const text = clause.find(({ kind }) => kind === 'property')?.detail;
  const ids = JSON.stringify(text === undefined ? [] : articlesWithWord(database, text));
  return database.column(
    `SELECT id FROM articles WHERE id IN ${LIST} AND +status = 'reviewed' ORDER BY id DESC LIMIT ?`,
    ids,
    REVIEWS_CHECKED,
  );
}

export async function offerUserRules({ engine, database }: Scope, articleId: number): Promise<RuleWording[]> {
  const { analyse, extractor, hierarchy, userRules } = await engine.pipeline();
  const [slots, id] = [storedSlots(database), nextUserRuleId(database)];
  const under = (rule?: RuleContent): typeof extractor =>
    rule ? extractor.under([...userRules, { ...rule, id }]) : extractor;
  const trialOn = (reviewId: number): ((rule: RuleContent) => boolean) => {
    const [reviewed, { templates }] = [analyse(loadArticle(database, reviewId)), loadState(database, reviewId)];
    const errorsUnder = (rule?: RuleContent): number =>
      differences(under(rule).extract(reviewed), templates, slots).length;
    const errors = errorsUnder();
    return (rule) => errorsUnder(rule) > errors;
  };
  // The rules for one correction mostly look for the same words, and so meet the same reviews.
  const trials = new Map<number, ReturnType<typeof trialOn>>();
  const contradicts = (rule: RuleContent, reviewId: number): boolean => {
    if (!trials.has(reviewId)) trials.set(reviewId, trialOn(reviewId));
    return trials.get(reviewId)!(rule);
  };
  // A rule that the user has switched off is not pressed on them again.
  const isWelcome = (rule: RuleContent): boolean =>
    !userRules.some((known) => userRuleKey(known) === userRuleKey(rule)) &&
    !reviewsAtStake(database, rule).some((reviewId) => reviewId !== articleId && contradicts(rule, reviewId));
  const analysis = analyse(loadArticle(database, articleId));
  const { templates } = loadState(database, articleId);
  return offerRules(analysis, templates, slots, (rule) => under(rule).extract(analysis), isWelcome).map((rule) =>
    wordingOf(rule, hierarchy),
  );
}
