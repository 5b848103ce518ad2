import type { Analysis } from '../analysis/analysis.ts';
import { keyOfNormalised } from '../mentions/key.ts';
import type { Mention } from '../mentions/mention.ts';
import { overlaps } from '../span.ts';
import type { Example } from '../templates/example.ts';
import { acceptedKeys } from '../templates/fill.ts';
import { isAddedSlot, type Slot, type SlotKind } from '../templates/template.ts';
import type { Sentence } from '../tokens/sentence.ts';
import { tagAt } from './features/words.ts';
import type { FragmentShape } from './model.ts';
import { poolKey } from './reading.ts';

const LONGEST_FRAGMENT = 30;

const SUITS: Record<SlotKind, (mention: Mention) => boolean> = {
  // 同社 and 本製品 lend their roles to what they mean, and are no answer themselves.
  name: ({ kind, refersTo, key }) => kind !== 'date' && kind !== 'price' && !(refersTo && '同本当弊'.includes(key[0]) && key.length <= 4),
  date: ({ date }) => date !== undefined,
  price: ({ kind }) => kind === 'price',
  text: () => true,
};

/** The key that `fillKey` gives the fill made from a mention. */
export function answerKey(kind: SlotKind, mention: Mention): string {
  return kind === 'text' ? mention.key : poolKey(mention);
}

function fragmentsOf({ article, mentions }: Analysis, sentence: Sentence, { firstTags, lastTags, longest }: FragmentShape): Mention[] {
  const { tokens, index, text } = sentence;
  const tags = tokens.map((_, at) => tagAt(tokens, at));
  const fragments: Mention[] = [];
  tokens.forEach((first, from) => {
    if (!firstTags.includes(tags[from])) return;
    for (let to = from + 1; to <= Math.min(tokens.length, from + longest); to++) {
      const last = tokens[to - 1];
      if (!lastTags.includes(tags[to - 1]) || mentions[index].some((mention) => mention.from === from && mention.to === to)) continue;
      const key = keyOfNormalised(text.slice(first.column, last.column + last.surface.length));
      const { start } = first;
      const { end } = last;
      if (key !== '') fragments.push({ kind: 'part', sentence: index, from, to, start, end, text: article.text.slice(start, end), key, types: [] });
    }
  });
  return fragments;
}

/** Everything that may fill a slot, in the article's order. */
export function proposals(analysis: Analysis, slot: Slot, shape?: FragmentShape): Mention[] {
  const proposed: Mention[] = [];
  const anywhere = isAddedSlot(slot);
  for (const sentence of analysis.sentences) {
    if (!anywhere && !sentence.salient) continue;
    for (const mention of analysis.mentions[sentence.index]) if (SUITS[slot.kind](mention)) proposed.push(mention);
    if (shape && sentence.zone !== 'links') proposed.push(...fragmentsOf(analysis, sentence, shape));
  }
  return proposed;
}

/** Widens a shape to take in the labelled fills of a `text` slot that no mention matches. */
export function learnFragmentShape(examples: readonly Example[], slot: Slot, known?: FragmentShape): FragmentShape | undefined {
  const firstTags = new Set(known?.firstTags);
  const lastTags = new Set(known?.lastTags);
  let longest = known?.longest ?? 0;
  for (const { analysis, templates } of examples) {
    for (const fill of templates.flatMap((template) => template[slot.id] ?? [])) {
      const keys = acceptedKeys(slot.kind, fill);
      if (analysis.mentions.some((mentions) => mentions.some(({ key }) => keys.includes(key)))) continue;
      const tokens = analysis.sentences.find((sentence) => overlaps(sentence, fill))?.tokens.filter((token) => overlaps(token, fill)) ?? [];
      if (tokens.length === 0) continue;
      firstTags.add(tagAt(tokens, 0));
      lastTags.add(tagAt(tokens, tokens.length - 1));
      longest = Math.max(longest, Math.min(LONGEST_FRAGMENT, tokens.length + 2));
    }
  }
  return longest === 0 ? undefined : { firstTags: [...firstTags], lastTags: [...lastTags], longest };
}
