import { z } from 'zod';
import type {
  Evidence,
  ExplainedTemplate,
  FiredRule,
  PlainReason,
  WeightedFeature,
} from '../../extraction/explain/evidence.ts';
import type { Tense } from '../../language/frames/frame.ts';
import type { MentionKind } from '../../language/mentions/mention.ts';
import type { Span } from '../../span.ts';
import type { Fill } from '../../extraction/templates/template.ts';
import type { Sentence } from '../../language/tokens/sentence.ts';
import type { TypeRef } from './hierarchy.ts';
import { day, id, index, name, takes } from './method.ts';
import type { Bilingual } from './rules.ts';

export interface BunsetsuView extends Span {
  text: string;
  /** The index of the bunsetsu that it depends on, or -1 for the root. */
  head: number;
  /** Its particles. */
  marker: string;
}

export interface MentionView extends Span {
  text: string;
  kind: MentionKind;
  types: TypeRef[];
  /** Of a date or price. */
  value?: string;
}

export interface FrameView {
  /** As in `FiredRule.frames`. */
  index: number;
  /** The index of the bunsetsu that holds the predicate. */
  bunsetsu: number;
  formula: string;
  predicate: string;
  lemma: string;
  tense: Tense;
  negated: boolean;
  hearsay: boolean;
  /** An argument is a mention, or else another frame, given by its index. */
  arguments: { role: string; mention?: MentionView; frame?: number; implicit?: boolean }[];
}

export interface SentenceView extends Pick<Sentence, 'index' | 'start' | 'end' | 'zone' | 'tokens'> {
  /** As the article has it, from `start` to `end`. */
  text: string;
  tree: BunsetsuView[];
  mentions: MentionView[];
  frames: FrameView[];
}

export interface ExplainedRule extends FiredRule {
  sentence: Bilingual;
  types: TypeRef[];
}

export interface Why extends Omit<Evidence, 'sentence'> {
  /** The article has no template. The answer is then about the product, whichever slot was asked about. */
  isNoRelease: boolean;
  fill: Fill | null;
  rules: ExplainedRule[];
  /** All else that counted for or against the candidate, the heaviest first. */
  lesser: PlainReason[];
  /** The sentence of the fill or candidate first, then those of the cues, the rival and the fired rules' frames. */
  sentences: SentenceView[];
}

export interface WordedFeature extends WeightedFeature {
  text: Bilingual;
}

export interface TextAnalysis {
  /** Offsets point into this. */
  text: string;
  title: string;
  date: string | null;
  sentences: SentenceView[];
  templates: ExplainedTemplate[];
}

export const explainMethods = {
  /** What the active model makes of one slot, whoever filled it. */
  explainFill: takes(z.object({ id, template: index, slot: name })).returns<Why>(),
  listFeatures: takes(z.object({ slot: name, count: index.max(200).default(20) })).returns<WordedFeature[]>(),
  /** Pasted text through every stage. Nothing is stored. `date` stands in for a missing dateline. */
  analyseText: takes(z.object({ text: z.string().min(1).max(20_000), date: day.optional() })).returns<TextAnalysis>(),
};
