import { z } from 'zod';
import type { Span } from '../../span.ts';
import type { TypeRef } from '../../hierarchy/hierarchy.ts';
import { name, path, takes } from './method.ts';

export interface Bilingual {
  ja: string;
  en: string;
}

export interface RuleView {
  id: string;
  slot: string;
  enabled: boolean;
  /** In the paper's notation. */
  notation: string;
  /** As a plain sentence. */
  sentence: Bilingual;
  /** The types that it names, to link to the hierarchy. */
  types: TypeRef[];
  /** In training: the right fills that it gave, and all that it gave. */
  covered: number;
  derived: number;
  /** `covered` over `derived`. */
  precision: number;
}

/** A sentence in which a rule gives a value. */
export interface RuleExample extends Span {
  /** `start` and `end` point into this. */
  sentence: string;
  title: string;
  /** Null for one of the sample articles. */
  articleId: number | null;
  /** Where the sentence starts in its article. */
  offset: number;
}

export interface RuleRecord {
  right: RuleExample[];
  wrong: RuleExample[];
}

const ruleId = z.string().min(1).max(2000);

/** All about the active model. */
export const ruleMethods = {
  /** Of one slot or of all, the widest coverage first. None if the model's learner ignores rules. */
  listRules: takes(z.object({ slot: name.optional() })).returns<RuleView[]>(),
  /** From the user's articles, else from the samples. Null if the learned rule applies in none that was tried. */
  getRuleExample: takes(z.object({ id: ruleId })).returns<RuleExample | null>(),
  /** How a rule does on the user's `reviewed` articles. The first call analyses them, so show that it is busy. */
  getRuleRecord: takes(z.object({ id: ruleId })).returns<RuleRecord>(),
  /** In every model that has the rule. One undo step; starts an `analysis` job. Fails with `rule-not-found`. */
  setRuleEnabled: takes(z.object({ id: ruleId, enabled: z.boolean() })).returns<void>(),
  /** The rules, the hierarchy and the frames of the reviewed articles as a Prolog program. */
  exportProlog: takes(z.object({ path })).returns<void>(),
};
