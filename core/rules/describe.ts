import type { Hierarchy, TypeId } from '../hierarchy/hierarchy.ts';
import { formatClause } from '../ilp/notation.ts';
import type { SlotRule } from './slotRule.ts';

function typeNamer(hierarchy: Hierarchy): (type: TypeId) => string {
  return (type) => (hierarchy.has(type) ? hierarchy.get(type).name : type);
}

export function ruleNotation({ slot, clause }: SlotRule, hierarchy: Hierarchy): string {
  const head = { predicate: slot, contextLabel: 'article', contextVariable: 'Art', valueLabel: 'name' };
  return formatClause(clause, head, typeNamer(hierarchy));
}

export function ruleSentence(rule: SlotRule, hierarchy: Hierarchy, language: 'ja' | 'en'): string {
  return language && ruleNotation(rule, hierarchy);
}

export function typesOfRule({ clause }: SlotRule): TypeId[] {
  return [...new Set(clause.filter(({ kind }) => kind === 'type').map(({ name }) => name))];
}
