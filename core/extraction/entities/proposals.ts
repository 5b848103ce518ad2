import type { Analysis } from '../../language/analysis.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { keyOfNormalised } from '../../language/mentions/names/key.ts';
import { newMention, type Mention } from '../../language/mentions/mention.ts';
import { hasTypeUnder } from '../../language/mentions/names/clues.ts';
import { overlaps } from '../../span.ts';
import type { Example } from '../templates/example.ts';
import { acceptedKeys } from '../templates/fill.ts';
import { isAddedSlot, isDateOrPrice, type Slot, type SlotKind } from '../templates/slots.ts';
import type { Sentence } from '../../language/tokens/sentence.ts';
import { tagAt } from '../features/words.ts';
import type { FragmentShape } from '../model/model.ts';
import type { ArticleIndex } from './articleIndex.ts';
import { entityKey } from './entities.ts';

const LONGEST_FRAGMENT = 30;

export const SUITS: Record<SlotKind, (mention: Mention) => boolean> = {
  name: ({ kind }) => !isDateOrPrice(kind),
  date: ({ date }) => date !== undefined,
  price: ({ kind }) => kind === 'price',
  text: () => true,
};

const MARKS_ARGUMENT = new Set(['は', 'が', 'を', '(', '、']);

/** An everyday noun for no kind of organisation or product. Half of all mentions are, and they name neither. */
function isPlainNoun({ kind, from, to, types }: Mention, { tokens, zone }: Sentence, hierarchy: Hierarchy): boolean {
  if (
    kind !== 'noun' ||
    types.length === 0 ||
    hasTypeUnder(types, 'product', hierarchy) ||
    hasTypeUnder(types, 'organization', hierarchy)
  )
    return false;
  for (let at = from; at < to; at++)
    if (tokens[at].known ? tokens[at].detail === '固有名詞' : tokens[at].detail !== '数') return false;
  const inProse = zone === 'lead' || zone === 'body';
  return to - from === 1 ? tokens[from].surface.length < 3 : inProse && !MARKS_ARGUMENT.has(tokens[to]?.surface);
}

/** The key that `fillKey` gives the fill made from a mention. */
export function answerKey(kind: SlotKind, mention: Mention): string {
  return kind === 'text' ? mention.key : entityKey(mention);
}

function fragmentsOf(
  { article, mentions }: Analysis,
  sentence: Sentence,
  { firstTags, lastTags, longest }: FragmentShape,
): Mention[] {
  const { tokens, index, text } = sentence;
  const tags = tokens.map((_, at) => tagAt(tokens, at));
  const fragments: Mention[] = [];
  tokens.forEach((first, from) => {
    if (!firstTags.includes(tags[from])) return;
    for (let to = from + 1; to <= Math.min(tokens.length, from + longest); to++) {
      const last = tokens[to - 1];
      if (
        !lastTags.includes(tags[to - 1]) ||
        mentions[index].some((mention) => mention.from === from && mention.to === to)
      )
        continue;
      const key = keyOfNormalised(text.slice(first.column, last.column + last.surface.length));
      const span = { start: first.start, end: last.end };
      if (key !== '') fragments.push(newMention('part', index, { from, to }, span, article.text, key, []));
    }
  });
  return fragments;
}

/** Everything that may fill a slot, in the article's order. */
export function proposals({ analysis, hierarchy }: ArticleIndex, slot: Slot, shape?: FragmentShape): Mention[] {
  const proposed: Mention[] = [];
  const anywhere = isAddedSlot(slot);
  for (const sentence of analysis.sentences) {
    for (const mention of analysis.mentions[sentence.index])
      if (SUITS[slot.kind](mention) && (anywhere || !isPlainNoun(mention, sentence, hierarchy))) proposed.push(mention);
    if (shape && sentence.zone !== 'links') proposed.push(...fragmentsOf(analysis, sentence, shape));
  }
  return proposed;
}

/** Widens a shape to take in the labelled fills of a `text` slot that no mention matches. */
export function learnFragmentShape(
  examples: Iterable<Example>,
  slot: Slot,
  known?: FragmentShape,
): FragmentShape | undefined {
  const firstTags = new Set(known?.firstTags);
  const lastTags = new Set(known?.lastTags);
  let longest = known?.longest ?? 0;
  for (const { analysis, templates } of examples) {
    for (const fill of templates.flatMap((template) => template[slot.id] ?? [])) {
      const keys = acceptedKeys(slot.kind, fill);
      if (analysis.mentions.some((mentions) => mentions.some(({ key }) => keys.includes(key)))) continue;
      const tokens =
        analysis.sentences
          .find((sentence) => overlaps(sentence, fill))
          ?.tokens.filter((token) => overlaps(token, fill)) ?? [];
      if (tokens.length === 0) continue;
      firstTags.add(tagAt(tokens, 0));
      lastTags.add(tagAt(tokens, tokens.length - 1));
      longest = Math.max(longest, Math.min(LONGEST_FRAGMENT, tokens.length + 2));
    }
  }
  return longest === 0 ? undefined : { firstTags: [...firstTags], lastTags: [...lastTags], longest };
}
