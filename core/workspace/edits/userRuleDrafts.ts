// Between a user's rule and the forms in which the interface shows and edits it.
import { typesOfRule } from '../../extraction/rules/describe.ts';
import { clauseOfForm, formOfClause } from '../../extraction/userRules/form.ts';
import { userRuleSentence } from '../../extraction/userRules/sentence.ts';
import { checkUserRule, parseUserRules, userRuleNotation } from '../../extraction/userRules/text.ts';
import type { RuleContent } from '../../extraction/userRules/userRule.ts';
import type { Hierarchy, TypeId } from '../../hierarchy/hierarchy.ts';
import { refuse } from '../../learning/ilp/syntax.ts';
import type { RuleDraft, RuleWording } from '../api/userRules.ts';
import type { Database } from '../store/database.ts';
import { findSlot, storedSlots } from '../store/slots.ts';
import { loadHierarchy } from '../store/types.ts';
import { typeRefs } from '../presentation/types.ts';

export function typesOfUserRule(rule: RuleContent): TypeId[] {
  return [...new Set([...typesOfRule(rule), ...('type' in rule.conclusion ? [rule.conclusion.type] : [])])];
}

export function wordingOf(rule: RuleContent, hierarchy: Hierarchy): RuleWording {
  const { conclusion, clause } = rule;
  const conditions = formOfClause(clause);
  return {
    sentence: { ja: userRuleSentence(rule, hierarchy, 'ja'), en: userRuleSentence(rule, hierarchy, 'en') },
    notation: userRuleNotation(rule, hierarchy),
    form: conditions
      ? { conclusion: 'slot' in conclusion ? { ...conclusion, slot: conclusion.slot.id } : conclusion, conditions }
      : null,
    types: typeRefs(hierarchy, typesOfUserRule(rule)),
  };
}

export function ruleOfDraft(database: Database, draft: RuleDraft): RuleContent {
  const hierarchy = loadHierarchy(database);
  if ('notation' in draft) {
    const rules = parseUserRules(draft.notation, storedSlots(database), hierarchy);
    if (rules.length !== 1) refuse('one-rule', { text: '' });
    const [{ conclusion, clause, enabled }] = rules;
    return { conclusion, clause, enabled };
  }
  const { conclusion, conditions } = draft;
  const rule: RuleContent = {
    conclusion:
      'slot' in conclusion
        ? { ...conclusion, slot: { id: conclusion.slot, kind: findSlot(database, conclusion.slot).kind } }
        : conclusion,
    clause: clauseOfForm(conditions),
    enabled: true,
  };
  if (conditions.filter(({ test }) => test === 'type').length > 1) refuse('two-types', { text: 'X' });
  checkUserRule(rule, hierarchy);
  return rule;
}
