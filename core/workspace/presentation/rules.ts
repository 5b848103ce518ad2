// The rules that are in use, as the screens word them.
import { ruleNotation, ruleSentence, typesOfRule } from '../../extraction/rules/describe.ts';
import { remapRuleTypes } from '../../extraction/rules/remap.ts';
import type { SlotRule } from '../../extraction/rules/slotRule.ts';
import type { Hierarchy, TypeId } from '../../hierarchy/hierarchy.ts';
import type { RuleView } from '../api/rules.ts';
import type { UserRuleView } from '../api/userRules.ts';
import { typesOfUserRule, wordingOf } from '../edits/userRuleDrafts.ts';
import type { Database } from '../store/database.ts';
import { activeModelId, modelRules, usesRules } from '../store/models.ts';
import { withSwitches } from '../store/ruleSwitches.ts';
import { loadHierarchy, vanishedTypes } from '../store/types.ts';
import { loadUserRules } from '../store/userRules.ts';
import { typeRefs } from './types.ts';

export function ruleView(rule: SlotRule, hierarchy: Hierarchy): RuleView {
  const { id, slot, enabled, covered, derived } = rule;
  return {
    id,
    slot,
    enabled,
    covered,
    derived,
    precision: derived > 0 ? covered / derived : 0,
    notation: ruleNotation(rule, hierarchy),
    sentence: { ja: ruleSentence(rule, hierarchy, 'ja'), en: ruleSentence(rule, hierarchy, 'en') },
    types: typeRefs(hierarchy, typesOfRule(rule)),
  };
}

export function currentRules(database: Database): SlotRule[] {
  const id = activeModelId(database);
  if (!usesRules(database, id)) return [];
  return withSwitches(database, remapRuleTypes(modelRules(database, id), vanishedTypes(database)));
}

/** The widest coverage first. */
export function learnedRuleViews(database: Database, isWanted: (rule: SlotRule) => boolean): RuleView[] {
  const hierarchy = loadHierarchy(database);
  return currentRules(database)
    .filter(isWanted)
    .sort((a, b) => b.covered - a.covered)
    .map((rule) => ruleView(rule, hierarchy));
}

/** All of them, or those that name a type. */
export function userRuleViews(database: Database, type?: TypeId): UserRuleView[] {
  const hierarchy = loadHierarchy(database);
  return loadUserRules(database)
    .filter((rule) => type === undefined || typesOfUserRule(rule).includes(type))
    .map((rule) => ({ id: rule.id, enabled: rule.enabled, ...wordingOf(rule, hierarchy) }));
}
