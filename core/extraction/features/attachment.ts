import type { Mention } from '../../language/mentions/mention.ts';
import { aloneAndWith, focus, proposition, sensor, union, type Rgf } from '../../learning/rgf/calculus.ts';
import { countBelow } from '../../sorted.ts';
import type { Candidate } from '../entities/candidate.ts';
import type { LineUp } from '../entities/lineUp.ts';
import type { ArticleIndex } from '../entities/articleIndex.ts';
import { isDateOrPrice } from '../templates/slots.ts';
import { bucket } from './words.ts';

/** A candidate for a slot of one product's template. */
export interface Attachment {
  candidate: Candidate;
  lineUp: LineUp;
  /** The index of the product in the line-up. */
  product: number;
}

/** One of that candidate's mentions. */
export interface Placement extends Attachment {
  mention: Mention;
}

export function placementsOf({ candidate, lineUp, product }: Attachment): Placement[] {
  return lineUp.mentionsFor(candidate, product).map((mention) => ({ candidate, lineUp, product, mention }));
}

const SIDES = ['before', 'after'] as const;

type Owner = 'this' | 'another' | undefined;

/** Whose a sentence, record or heading is, given the products that it names or governs. */
export function ownerAmong(products: readonly number[], product: number): Owner {
  return products.length === 0 ? undefined : products.includes(product) ? 'this' : 'another';
}

/** Whether a mention is in the product's row of a table, or only in another product's. */
export function recordShared(article: ArticleIndex, { lineUp, product, mention }: Placement): Owner {
  const owners = article.recordsOf(mention).flatMap((record) => lineUp.productsOfRecord(record));
  return ownerAmong(owners, product);
}

/** Whether a mention is in a heading over the product, or only in one over other products. */
export function headingOver(_: ArticleIndex, { lineUp, product, mention }: Placement): Owner {
  return ownerAmong(lineUp.productsUnder(mention.sentence), product);
}

/** Whether the nearest heading over a mention that names any product names this one. */
export function underHeading(article: ArticleIndex, { lineUp, product, mention }: Placement): Owner {
  const heading = article.headingsOver(mention.sentence).find((sentence) => lineUp.productsIn(sentence).length > 0);
  return heading === undefined ? undefined : ownerAmong(lineUp.productsIn(heading), product);
}

function nearest(article: ArticleIndex, { lineUp, product, mention }: Placement, side: 'before' | 'after'): string {
  const neighbour = lineUp.neighbour(mention, side);
  if (!neighbour) return 'none';
  const here = article.sentences[mention.sentence];
  const there = article.sentences[neighbour.mention.sentence];
  const reach = here === there ? 'sentence' : here.paragraph === there.paragraph ? 'paragraph' : 'article';
  return `${neighbour.product === product ? 'this' : neighbour.run.includes(product) ? 'listed' : 'another'} in ${reach}`;
}

/** 「A」と「B」をそれぞれ100円、200円で: the nth of as many values as there are products listed. */
export function ordinal(article: ArticleIndex, { lineUp, product, mention }: Placement): string | undefined {
  if (lineUp.products.length === 1) return undefined;
  const peers = article.analysis.mentions[mention.sentence].filter(
    (other) =>
      other.kind === mention.kind &&
      (other.price?.tax === mention.price?.tax || !other.price?.tax || !mention.price?.tax),
  );
  if (peers.length < 2) return undefined;
  const listed = lineUp.lastList(mention);
  if (peers.length !== listed.length || !listed.includes(product)) return undefined;
  return listed[peers.indexOf(mention)] === product ? 'same' : 'other';
}

export function sharedFrames(article: ArticleIndex, { lineUp, product, mention }: Placement): string[] {
  const shared: string[] = [];
  for (const { frame, role } of article.rolesOf(mention).slice(0, 8)) {
    if (
      frame.arguments.some((argument) => argument.kind === 'mention' && lineUp.productOf(argument.mention) === product)
    ) {
      shared.push('any', `${frame.predicate} ${role}`);
    }
  }
  return shared;
}

/** Whether a date or price is the last of its kind before the product, or the first after it. */
export function nextToProduct(article: ArticleIndex, { lineUp, product, mention }: Placement): string[] {
  if (!isDateOrPrice(mention.kind)) return [];
  const starts = article.startsOf(mention.kind);
  const place = countBelow(starts, mention.start);
  const sides: string[] = [];
  if (lineUp.isBetween(product, starts[place - 1] ?? 0, mention.start)) sides.push('first after');
  if (lineUp.isBetween(product, mention.start, starts[place + 1] ?? Infinity)) sides.push('last before');
  return sides;
}

/** The words between a mention and its product's, when they are few: の「 in ローソンの「X」. */
function wordsToProduct({ sentences }: ArticleIndex, { lineUp, product, mention }: Placement): string[] {
  const { tokens } = sentences[mention.sentence];
  return SIDES.flatMap((side) => {
    const own = lineUp.ownNeighbour(product, mention, side);
    if (own?.sentence !== mention.sentence) return [];
    const [from, to] = side === 'before' ? [own.to, mention.from] : [mention.to, own.from];
    if (to - from > 12) return [];
    const glue = tokens.slice(from, to).filter(({ pos }) => pos === '助詞' || pos === '記号');
    const words = glue.slice(0, 3).map(({ surface }) => surface);
    return [`${side} ${to < from ? 'overlap' : words.join('')}`];
  });
}

const nextTo = sensor<ArticleIndex, Placement>('next-to-product', nextToProduct);
const line = sensor<ArticleIndex, Placement>('line', (article, { lineUp, mention }) => {
  const { zone } = article.sentences[mention.sentence];
  const named = [lineUp.neighbour(mention, 'before'), lineUp.neighbour(mention, 'after')].map(
    (near) => near?.mention.sentence === mention.sentence,
  );
  return `${zone === 'lead' ? 'body' : zone} ${named[0] ? 'after a product' : named[1] ? 'before a product' : 'with no product'}`;
});
const productCount = sensor<ArticleIndex, Attachment>('products', (_, { lineUp }) =>
  lineUp.products.length > 1 ? 'several' : 'one',
);
const productBefore = sensor<ArticleIndex, Placement>('product-before', (article, placed) =>
  nearest(article, placed, 'before'),
);
const productAfter = sensor<ArticleIndex, Placement>('product-after', (article, placed) =>
  nearest(article, placed, 'after'),
);
const placement = union(
  aloneAndWith(productBefore, productAfter),
  productAfter,
  aloneAndWith(nextTo, line),
  sensor('in-order', ordinal),
  sensor('words-to-product', wordsToProduct),
  sensor('in-record-of', recordShared),
  sensor('in-heading-over', headingOver),
  sensor('under-heading-with', underHeading),
  sensor('frame-with-product', sharedFrames),
  proposition<ArticleIndex, Placement>('sentence-with-product', (_, { lineUp, product, mention }) =>
    lineUp.productsIn(mention.sentence).includes(product),
  ),
);

const placements = focus<ArticleIndex, Attachment, Placement>(
  '',
  (_, attachment) => placementsOf(attachment),
  placement,
);

/** How a candidate stands to this product rather than to the article's others. */
export const ATTACHMENT_FEATURES: Rgf<ArticleIndex, Attachment> = union(
  aloneAndWith(
    placements,
    proposition('products(several)', (_, { lineUp }) => lineUp.products.length > 1),
  ),
  productCount,
  sensor('product-name', (_, { candidate, lineUp, product }) => {
    const name = lineUp.products[product].key;
    if (name === candidate.key) return 'equals it';
    return name.startsWith(candidate.key)
      ? 'starts with it'
      : name.includes(candidate.key)
        ? 'contains it'
        : candidate.key.includes(name)
          ? 'is in it'
          : undefined;
  }),
  sensor('sentences-from-product', ({ positions }, { candidate, lineUp, product }) => {
    const distance = positions.sentencesBetween(lineUp.products[product].wording, candidate.wording);
    return distance < 0 ? `-${bucket(-distance)}` : bucket(distance);
  }),
);
