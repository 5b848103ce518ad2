import { logit, probabilitiesOf } from '../../learning/probability.ts';
import type { ArticleIndex } from '../entities/articleIndex.ts';
import type { Candidate } from '../entities/candidate.ts';
import type { LineUp } from '../entities/lineUp.ts';
import { placementsOf, type Attachment, type Placement } from '../features/attachment.ts';
import { TARGET } from '../model/targets.ts';
import type { Slot } from '../templates/slots.ts';
import type { RankingProblems } from './rankingProblems.ts';
import type { Scorer } from './scorer.ts';

/** A candidate for a slot of one product, with what the linear model makes of it. */
export interface Offer extends Attachment {
  article: ArticleIndex;
  placements: Placement[];
  score: number;
  /** Its share when the product's offers compete with each other and with an empty slot. */
  share: number;
  /** All the offers for this slot of the product. */
  competitors: readonly Offer[];
  /** The log-odds of the same candidate's largest share for another product. */
  elsewhere: number;
}

/** Each product's offers for a slot. `added` are weighed whether or not they were shortlisted. */
export function offersFor(
  slot: Slot,
  lineUp: LineUp,
  problems: RankingProblems,
  scorer: Scorer,
  added: readonly Candidate[] = [],
): Offer[][] {
  const byProduct = lineUp.products.map((_, product) => {
    const candidates = [...new Set([...problems.offered(slot, lineUp, product), ...added])];
    const scores = candidates.map((candidate) =>
      scorer.score(TARGET.fill(slot.id), ...problems.fill(candidate, lineUp, product)),
    );
    const shares = probabilitiesOf(scores);
    const offers: Offer[] = [];
    candidates.forEach((candidate, at) =>
      offers.push({
        article: problems.article,
        candidate,
        lineUp,
        product,
        placements: placementsOf({ candidate, lineUp, product }),
        score: scores[at],
        share: shares[at],
        competitors: offers,
        elsewhere: 0,
      }),
    );
    return offers;
  });
  const topTwo = new Map<Candidate, [first: number, second: number]>();
  const all = byProduct.flat();
  for (const { candidate, share } of all) {
    const [first, second] = topTwo.get(candidate) ?? [0, 0];
    topTwo.set(candidate, [Math.max(first, share), Math.max(second, Math.min(first, share))]);
  }
  for (const offer of all) {
    const [first, second] = topTwo.get(offer.candidate)!;
    offer.elsewhere = logit(offer.share === first ? second : first);
  }
  return byProduct;
}
