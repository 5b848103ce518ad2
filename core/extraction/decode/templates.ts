import type { Mention } from '../../language/mentions/mention.ts';
import { logit, sigmoid } from '../../learning/probability.ts';
import type { Candidate } from '../entities/candidate.ts';
import { LineUp } from '../entities/lineUp.ts';
import type { Grounds } from '../measures/confidence.ts';
import { DECISION } from '../model/decisions.ts';
import { TARGET } from '../model/targets.ts';
import { SETTINGS } from '../settings.ts';
import { fillOfMention } from '../templates/fill.ts';
import { ANCHOR_SLOT, type Slot } from '../templates/slots.ts';
import type { Fill, Template } from '../templates/template.ts';
import { rankFillsWithFiledWords } from './filedWords.ts';
import { offersFor, type Offer } from './offers.ts';
import type { Product } from './products.ts';
import type { RankingProblems } from './rankingProblems.ts';
import type { Decision, Scorer } from './scorer.ts';

/** A template whose fills have no confidence yet. */
export type Draft = Record<string, { fill: Fill; grounds: Grounds }>;

export interface WeighedOffer {
  offer: Offer;
  probability: number;
}

/** An offer with a smaller share than this never wins, and is not worth a combiner's time. */
export const NEGLIGIBLE_SHARE = 0.002;
const PRICES_COMPARED = 6;

export function fillOf(slot: Slot, mention: Mention, others: readonly Candidate[] = []): Fill {
  const { text, start, end } = mention;
  const fill = slot.kind === 'text' ? { text, start, end } : fillOfMention(mention);
  const also = others.map(({ wording: { text, price } }) => (price ? { text, value: price.value } : { text }));
  return also.length > 0 ? { ...fill, also } : fill;
}

/** That an offer fills its slot, before the user's words are counted in. */
export function learnedProbability(decision: Decision<Offer>, offer: Offer, scorer: Scorer): number {
  return offer.share < NEGLIGIBLE_SHARE ? offer.share : scorer.probability(decision, offer);
}

/** The likeliest first. */
export function weighOffers(slot: Slot, offers: readonly Offer[], scorer: Scorer): WeighedOffer[] {
  if (offers.length === 0) return [];
  const decision = DECISION.fill(slot.id);
  const learned = offers.map((offer) => ({ offer, probability: learnedProbability(decision, offer, scorer) }));
  return rankFillsWithFiledWords(learned, ({ offer }) => offer.candidate, slot.id, offers[0].article.hierarchy);
}

/** False for a price that suits another product clearly better. */
function mayBeOwn({ offer }: WeighedOffer): boolean {
  return offer.elsewhere - logit(offer.share) < SETTINGS.sharedPriceMargin;
}

/** The prices that may be those of a product's other sizes. */
export function sparePrices(offered: readonly Candidate[], taken: ReadonlySet<Candidate | undefined>): Candidate[] {
  return offered.slice(0, PRICES_COMPARED).filter((candidate) => !taken.has(candidate));
}

export function draftTemplates(
  products: readonly Product[],
  slots: readonly Slot[],
  problems: RankingProblems,
  scorer: Scorer,
): Draft[] {
  if (products.length === 0) return [];
  const lineUp = new LineUp(problems.article, products);
  const drafts: Draft[] = products.map(() => ({}));
  const add = (index: number, slot: Slot, fill: Fill, own: number): void => {
    const grounds = {
      own,
      product: products[index].probability,
      release: products[0].probability,
      isFirst: index === 0,
    };
    drafts[index][slot.id] = { fill, grounds };
  };
  for (const slot of slots) {
    if (slot.id === ANCHOR_SLOT) {
      products.forEach(({ name, otherNames, scored }, index) =>
        add(index, slot, fillOf(slot, name.wording, otherNames), scored.probability),
      );
      continue;
    }
    const weighed = offersFor(slot, lineUp, problems, scorer).map((offers) => weighOffers(slot, offers, scorer));
    const chosen = weighed.map(([best]) =>
      best?.probability >= SETTINGS.fillThreshold ? best.offer.candidate : undefined,
    );
    const taken = new Set(chosen);
    chosen.forEach((candidate, index) => {
      if (!candidate) return;
      const offered = slot.kind === 'price' ? weighed[index].filter(mayBeOwn).map(({ offer }) => offer.candidate) : [];
      const others = sparePrices(offered, taken).filter(
        (other) =>
          sigmoid(scorer.score(TARGET.variant(slot.id), ...problems.variant(other, candidate))) >=
          SETTINGS.variantThreshold,
      );
      add(index, slot, fillOf(slot, lineUp.mentionFor(candidate, index), others), weighed[index][0].probability);
    });
  }
  return drafts;
}

export function confidenceOf(slot: string, grounds: Grounds, scorer: Scorer): number {
  return Math.round(scorer.probability(DECISION.confidence(slot), grounds) * 1000) / 1000;
}

export function withConfidence(draft: Draft, scorer: Scorer): Template {
  return Object.fromEntries(
    Object.entries(draft).map(([slot, { fill, grounds }]) => [
      slot,
      { ...fill, confidence: confidenceOf(slot, grounds, scorer) },
    ]),
  );
}
