import type { TypeId } from '../../hierarchy/hierarchy.ts';
import type { Span } from '../../span.ts';
import type { TokenRange } from '../tokens/sentence.ts';
import type { FoundDate } from './dates/foundDate.ts';
import type { DateValue, PriceValue } from './values.ts';

/**
 * `quoted` is the inside of 「」 or the like, `noun` a whole run of nouns, and `part` a likely name inside either:
 * a model number, the Latin half of a mixed name, a company without its suffix.
 */
export type MentionKind = 'quoted' | 'noun' | 'part' | 'date' | 'price';

/** A stretch of text that may fill a slot. Mentions may nest and overlap. */
export interface Mention extends Span, TokenRange {
  kind: MentionKind;
  /** The index of its sentence. */
  sentence: number;
  /** The original text between `start` and `end`. */
  text: string;
  /** Equal for mentions that differ only in width, case, spaces, quotes or corporate form. */
  key: string;
  /** The most specific types that it is known to have, the likeliest first; may be empty. */
  types: readonly TypeId[];
  /** The mention that this one lies inside, if any. */
  within?: Mention;
  /** What 同社, 同製品, 同日 or a name defined by 「以下、○○」 stands for. */
  refersTo?: Mention;
  /** The category noun that introduces a name: カメラ in 新型カメラ「X」. */
  category?: Mention;
  /** What a date says before it is resolved, and its columns in the sentence. */
  foundDate?: FoundDate;
  date?: DateValue;
  price?: PriceValue;
}

/** Whether it is a date or a price. */
export function isValue(mention: Mention | undefined): boolean {
  return mention?.kind === 'date' || mention?.kind === 'price';
}

/**
 * Whether `mentions[index]` quotes someone's words rather than a name. Only such a quotation has nouns inside it.
 * `mentions` are one sentence's, in order.
 */
export function isSpeechAt(mentions: readonly Mention[], index: number): boolean {
  const { kind, to } = mentions[index];
  if (kind !== 'quoted') return false;
  for (let next = index + 1; next < mentions.length && mentions[next].from < to; next++)
    if (mentions[next].kind === 'noun') return true;
  return false;
}

/** Every field is set here so that all mentions share one shape, which the hot loops depend on. */
export function newMention(
  kind: MentionKind,
  sentence: number,
  { from, to }: TokenRange,
  { start, end }: Span,
  articleText: string,
  key: string,
  types: readonly TypeId[],
): Mention {
  return {
    kind,
    sentence,
    from,
    to,
    start,
    end,
    text: articleText.slice(start, end),
    key,
    types,
    within: undefined,
    refersTo: undefined,
    category: undefined,
    foundDate: undefined,
    date: undefined,
    price: undefined,
  };
}
