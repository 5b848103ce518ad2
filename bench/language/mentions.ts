// How many labelled fills of the training articles are a mention with the right wording and value, and at what cost in
// mentions. With --misses, also prints each fill that is not, beside the mentions that overlap it.
import { fillKey } from '../../core/extraction/templates/fill.ts';
import { RELEASE_SLOTS, type SlotKind } from '../../core/extraction/templates/slots.ts';
import type { Fill } from '../../core/extraction/templates/template.ts';
import { shippedHierarchy } from '../../core/hierarchy/index.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import type { Mention } from '../../core/language/mentions/mention.ts';
import { nameKey } from '../../core/language/mentions/names/key.ts';
import { hasTypeUnder } from '../../core/language/mentions/names/clues.ts';
import { overlaps } from '../../core/span.ts';
import { loadLabelled, type Part } from '../../tools/corpus.ts';
import { percent } from '../figures.ts';

const hierarchy = shippedHierarchy();
const analyse = await loadAnalyser(hierarchy);
const TYPE_OF_SLOT: Record<string, string | undefined> = { company: 'company', product: 'product' };

const valueOf = ({ date, price }: Mention): string | undefined => (date ?? price)?.value;

/** The mention of a label's main wording: anywhere for a name, and at the label's own place for a date or a price. */
function mentionOf(kind: SlotKind, fill: Fill, mentions: readonly Mention[]): Mention | undefined {
  const key = nameKey(fill.text);
  if (kind === 'name') {
    const alike = mentions.filter((mention) => mention.key === key);
    return alike.find((mention) => overlaps(mention, fill)) ?? alike[0];
  }
  return mentions.find(
    (mention) =>
      mention.kind === kind &&
      overlaps(mention, fill) &&
      (fill.value ? valueOf(mention) === fill.value : mention.key === key),
  );
}

function printMiss(heading: string, fill: Fill, text: string, mentions: readonly Mention[]): void {
  const context = `${text.slice(Math.max(0, fill.start - 12), fill.start)}⟦${fill.text}⟧${text.slice(fill.end, fill.end + 12)}`;
  const near = mentions.filter((other) => overlaps(other, fill)).map((other) => valueOf(other) ?? other.text);
  console.log([heading, context.replace(/\s/g, ' '), fill.value ?? '', near.join(' | ')].join('\t'));
}

function measure(part: Part): void {
  const tallies = RELEASE_SLOTS.map((slot) => ({ ...slot, fills: 0, found: 0, accepted: 0, typed: 0 }));
  const files = loadLabelled(part);
  let mentionCount = 0;
  for (const { article, templates } of files) {
    const mentions = analyse(article).mentions.flat();
    mentionCount += mentions.length;
    for (const tally of tallies) {
      for (const fill of templates.flatMap((template) => template[tally.id] ?? [])) {
        const mention = mentionOf(tally.kind, fill, mentions);
        tally.fills++;
        if (mention) tally.found++;
        const others = fill.also?.map((wording) => fillKey(tally.kind, wording)) ?? [];
        const isAccepted = mention ?? mentions.some((other) => others.includes(valueOf(other) ?? other.key));
        if (isAccepted) tally.accepted++;
        if (mention && hasTypeUnder(mention.types, TYPE_OF_SLOT[tally.id] ?? '', hierarchy)) tally.typed++;
        if (!mention && process.argv.includes('--misses'))
          printMiss(`${part}\t${tally.id}\t${isAccepted ? 'other wording' : 'none'}`, fill, article.text, mentions);
      }
    }
  }
  console.log(`${part}: ${(mentionCount / files.length).toFixed(1)} mentions an article`);
  for (const { id, fills, found, accepted, typed } of tallies) {
    const typing = TYPE_OF_SLOT[id] ? `, and ${percent(typed, fills)}% are typed as a ${TYPE_OF_SLOT[id]}` : '';
    console.log(
      `  ${id}: ${percent(found, fills)}% of ${fills} are a mention (${percent(accepted, fills)}% in some accepted wording)${typing}`,
    );
  }
}

measure('recent');
measure('livedoor');
