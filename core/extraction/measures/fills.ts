import { logit } from '../../learning/probability.ts';
import { countBelow } from '../../sorted.ts';
import type { Offer } from '../decode/offers.ts';
import type { ArticleIndex } from '../entities/articleIndex.ts';
import {
  headingOver,
  nextToProduct,
  ordinal,
  ownerAmong,
  recordShared,
  sharedFrames,
  underHeading,
  type Placement,
} from '../features/attachment.ts';
import { daysFromArticle } from '../features/values.ts';
import { byRules, CANDIDATE_MEASURES, inRole, isA } from './candidate.ts';
import { FAR, least, MeasureSet, most, total, type Measures } from './measureSet.ts';

type Side = 'before' | 'after';

const somePlacement =
  (test: (article: ArticleIndex, placement: Placement) => boolean) =>
  ({ article, placements }: Offer): boolean =>
    placements.some((placement) => test(article, placement));

/** 1 if some mention belongs to this product, -1 if some belongs to another and none to this. */
const whose =
  (owner: (article: ArticleIndex, placement: Placement) => string | undefined, own = 'this') =>
  ({ article, placements }: Offer): number => {
    const owners = placements.map((placement) => owner(article, placement));
    return owners.includes(own) ? 1 : owners.some(Boolean) ? -1 : 0;
  };

/** Sentences to the product, when it is the nearest product on that side. */
const sentencesTo =
  (side: Side) =>
  ({ article, placements, lineUp, product }: Offer): number =>
    least(placements, ({ mention }) => {
      const near = lineUp.neighbour(mention, side);
      return near?.run.includes(product) ? Math.abs(article.positions.sentencesBetween(mention, near.mention)) : FAR;
    });

const charactersTo =
  (side: Side) =>
  ({ article, placements, lineUp, product }: Offer): number =>
    least(placements, ({ mention }) => {
      const own = lineUp.ownNeighbour(product, mention, side);
      return own ? article.positions.charactersBetween(own, mention) : FAR;
    });

const valuesBetween =
  (side: Side) =>
  ({ article, placements, lineUp, product }: Offer): number =>
    least(placements, ({ mention }) => {
      const own = lineUp.ownNeighbour(product, mention, side);
      const starts = article.startsOf(mention.kind);
      return own ? Math.abs(countBelow(starts, mention.start) - countBelow(starts, own.start)) : FAR;
    });

const ATTACHMENT: Measures<Offer> = {
  products: ({ lineUp }) => lineUp.products.length,
  'share for another product': ({ elsewhere }) => elsewhere,
  'gain over another product': ({ share, elsewhere }) => logit(share) - elsewhere,
  'in its record': whose(recordShared),
  'in its heading': whose(headingOver),
  'under its heading': whose(underHeading),
  'in order': whose(ordinal, 'same'),
  'frame with product': somePlacement((article, placement) => sharedFrames(article, placement).length > 0),
  'first after product': somePlacement((article, placement) =>
    nextToProduct(article, placement).includes('first after'),
  ),
  'last before product': somePlacement((article, placement) =>
    nextToProduct(article, placement).includes('last before'),
  ),
  'sentence with product': whose((_, { lineUp, product, mention }) =>
    ownerAmong(lineUp.productsIn(mention.sentence), product),
  ),
  'sentences after product': sentencesTo('before'),
  'sentences before product': sentencesTo('after'),
  'characters after product': charactersTo('before'),
  'characters before product': charactersTo('after'),
  'values since product': valuesBetween('before'),
  'values until product': valuesBetween('after'),
  'starts product name': ({ candidate, lineUp, product }) => lineUp.products[product].key.startsWith(candidate.key),
  'in product name': ({ candidate, lineUp, product }) => lineUp.products[product].key.includes(candidate.key),
  'is a product name': ({ candidate, lineUp }) => lineUp.productOf(candidate.wording) !== undefined,
};

const KIND: Measures<Offer> = {
  'is a person': isA('person'),
  'is a place': isA('place'),
  'is a brand': isA('brand'),
  'is a maker': isA('manufacturer'),
  'is a shop': isA('distributor'),
  'is a restaurant': isA('restaurant-company'),
  'is a media company': isA('media-company'),
  'rules for product': byRules('product'),
  launches: inRole('agent', 'release', 'announce', 'sell', 'provide', 'preorder'),
  'days ahead': ({ article, candidate }) => daysFromArticle(article, candidate.wording) ?? -FAR,
  'is a day': ({ candidate }) => candidate.wording.date?.precision === 'day',
  amount: ({ candidate }) => Math.log10(1 + (candidate.wording.price?.amount ?? 0)),
};

const isNested = ({ candidate: { key } }: Offer, { candidate: other }: Offer): boolean =>
  key.includes(other.key) || other.key.includes(key);

/** Whether a candidate fills a slot of a product. */
export const FILL_MEASURES = new MeasureSet<Offer>(
  {
    share: ({ share }) => logit(share),
    score: ({ score }) => score,
    'any share': ({ competitors }) => logit(total(competitors, ({ share }) => share)),
    'nested share': (offer) => logit(total(offer.competitors, (other) => isNested(offer, other) && other.share)),
  },
  {
    'over the runner-up': (offer) =>
      offer.score - most(offer.competitors, (other) => (other === offer ? -FAR : other.score), -20),
    'better offers': ({ competitors, score }) => total(competitors, (other) => other.score > score),
    offers: ({ competitors }) => competitors.length,
    ...CANDIDATE_MEASURES,
    ...ATTACHMENT,
    ...KIND,
  },
);
