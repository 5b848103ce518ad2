import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { Background } from '../../learning/ilp/background.ts';
import { clauseKey } from '../../learning/ilp/clause.ts';
import { type Coverage, coverageOf, type Positive } from '../../learning/ilp/positives.ts';
import { createProver } from '../../learning/ilp/prove.ts';
import { learnClauses } from '../../learning/ilp/rhb.ts';
import { StepTable } from '../../learning/ilp/stepTable.ts';
import type { Graph } from '../../learning/ilp/world.ts';
import type { Monitor } from '../../progress.ts';
import { RULE_SETTINGS, SETTINGS, type RuleSettings } from '../settings.ts';
import type { Example } from '../templates/example.ts';
import type { Slot } from '../templates/slots.ts';
import { factsOf } from './facts.ts';
import { positivesOf } from './positives.ts';
import { ruleId, rulePrecision, type SlotRule } from './slotRule.ts';

export interface LearnOptions extends Monitor {
  /** Rules to build on. They keep their counts and their switch, and new rules cover what they miss. */
  base?: readonly SlotRule[];
  seed?: number;
  settings?: Partial<RuleSettings>;
}

/** A base rule less precise than this leaves its examples open to better rules. */
const TRUSTED_PRECISION = 0.5;

function coverageOfRules(
  rules: readonly SlotRule[],
  positives: Map<string, Positive[]>,
  background: Background,
): Coverage[] {
  if (rules.length === 0) return [];
  const prove = createProver(
    rules.map(({ clause }) => clause),
    background.stepTable,
    background.hierarchy,
  );
  return coverageOf(
    rules.map(({ slot }) => positives.get(slot) ?? []),
    background.worlds.map(prove),
  );
}

function withCoverage(rule: SlotRule, { examples, others }: Coverage): SlotRule {
  return { ...rule, covered: rule.covered + examples.size, derived: rule.derived + examples.size + others };
}

/** Learns each slot's rules with RHB+. If stopped, it gives the rules found so far. */
export function learnRules(
  examples: Iterable<Example>,
  slots: readonly Slot[],
  hierarchy: Hierarchy,
  { base = [], seed = 1, settings: overrides, onProgress, shouldStop }: LearnOptions = {},
): SlotRule[] {
  const settings = { ...RULE_SETTINGS, ...overrides };
  const stepTable = new StepTable();
  const worlds: Graph[] = [];
  const positives = new Map(slots.map(({ id }): [string, Positive[]] => [id, []]));
  for (const { analysis, templates } of examples) {
    const facts = factsOf(analysis, stepTable, hierarchy);
    for (const slot of slots) positives.get(slot.id)!.push(...positivesOf(slot, templates, facts, worlds.length));
    worlds.push(facts.world.packed());
  }
  const background = new Background(worlds, stepTable, hierarchy);
  const inherited = base.filter(({ slot }) => positives.has(slot));
  const inheritedCoverage = coverageOfRules(inherited, positives, background);
  const recounted = inherited.map((rule, index) => withCoverage(rule, inheritedCoverage[index]));

  const fresh = [...positives].flatMap(([slot, ofSlot], done) => {
    const alreadyCovered = new Set(
      recounted.flatMap((rule, index) =>
        rule.slot === slot && rule.enabled && rulePrecision(rule) >= TRUSTED_PRECISION
          ? [...inheritedCoverage[index].examples]
          : [],
      ),
    );
    const clauses = learnClauses(ofSlot, background, {
      ...settings,
      minCovered: Math.max(settings.minCovered, Math.round(settings.minShare * ofSlot.length)),
      seed,
      alreadyCovered,
      shouldStop,
      onProgress: (fraction) => onProgress?.((done + fraction) / positives.size),
    });
    // A rule that the user switched off must not come back as a new one.
    const known = new Set(
      inherited.filter((rule) => rule.slot === slot).flatMap(({ id, clause }) => [id, clauseKey(clause)]),
    );
    return clauses
      .map((clause) => ({ id: ruleId(slot, clause), slot, enabled: true, covered: 0, derived: 0, clause }))
      .filter(({ id, clause }) => !known.has(id) && !known.has(clauseKey(clause)));
  });

  const freshCoverage = coverageOfRules(fresh, positives, background);
  onProgress?.(1);
  const isGeneral = ({ slot }: SlotRule, index: number): boolean =>
    new Set([...freshCoverage[index].examples].map((example) => positives.get(slot)![example].world)).size >=
    SETTINGS.fewestArticles;
  return [...recounted, ...fresh.map((rule, index) => withCoverage(rule, freshCoverage[index])).filter(isGeneral)];
}
