import type { ScoredName } from '../decode/names.ts';
import { offersFor, type Offer } from '../decode/offers.ts';
import { NEGLIGIBLE_SHARE, type Draft } from '../decode/templates.ts';
import { pairShare } from '../features/spelling.ts';
import type { Measured } from '../measures/candidate.ts';
import type { Grounds } from '../measures/confidence.ts';
import type { NamePair } from '../measures/names.ts';
import { mapValues } from '../model/model.ts';
import { SETTINGS } from '../settings.ts';
import { isRight, pairTemplates } from '../templates/pairing.ts';
import { PRODUCT_SLOT, type Slot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';
import type { HeldOutArticle } from './heldOutArticle.ts';
import { keysOf } from './labelled.ts';

/** What a combiner is asked about, with the right answer from 0 to 1. */
export type Judged<Subject> = [subject: Subject, outcome: number | boolean];

/** A name that has this share of its character pairs in common with a labelled one is that name cut short or run on. */
const NEAR_MISS = 0.6;

function productKeys(templates: readonly Template[]): string[][] {
  return templates.map((template) => keysOf(PRODUCT_SLOT, [template]));
}

/** The one labelled product that a name stands for, even if no label accepts its wording, or -1. */
function productMeant({ candidate: { key } }: ScoredName, products: readonly string[][]): number {
  const exact = products.findIndex((keys) => keys.includes(key));
  if (exact >= 0) return exact;
  const isNear = (keys: string[]): boolean =>
    keys.some((other) => Math.min(pairShare(key, other), pairShare(other, key)) >= NEAR_MISS);
  const near = products.findIndex(isNear);
  return near === products.findLastIndex(isNear) ? near : -1;
}

export function judgeNames<Name extends Measured>(
  names: readonly Name[],
  templates: readonly Template[],
): Judged<Name>[] {
  const accepted = new Set(keysOf(PRODUCT_SLOT, templates));
  return names.map((name) => [name, accepted.has(name.candidate.key)]);
}

export function judgePairs(pairs: readonly NamePair[], templates: readonly Template[]): Judged<NamePair>[] {
  const products = productKeys(templates);
  return pairs.flatMap((pair): Judged<NamePair>[] => {
    const [own, other] = [pair.name, pair.relative.other].map((name) => productMeant(name, products));
    return own < 0 || other < 0 ? [] : [[pair, own === other]];
  });
}

/** Each labelled product is credited to the likeliest of its names. */
export function judgeProducts(contenders: readonly ScoredName[], templates: readonly Template[]): Judged<ScoredName>[] {
  const products = productKeys(templates);
  const claimed = new Set([-1]);
  return contenders.map((name) => {
    const meant = productMeant(name, products);
    if (claimed.has(meant)) return [name, 0];
    claimed.add(meant);
    return [name, products[meant].includes(name.candidate.key) ? 1 : SETTINGS.nearMissCredit];
  });
}

export function judgeOffers(slot: Slot, { labelled, problems, scorer }: HeldOutArticle): Judged<Offer>[] {
  const { lineUp, templates } = labelled();
  return offersFor(slot, lineUp, problems, scorer).flatMap((offers, product) => {
    const accepted = keysOf(slot, [templates[product]]);
    return offers
      .filter(({ share }) => share >= NEGLIGIBLE_SHARE)
      .map((offer): Judged<Offer> => [offer, accepted.includes(offer.candidate.key)]);
  });
}

export function judgeFills(
  slot: Slot,
  drafts: readonly Draft[],
  templates: readonly Template[],
  slots: readonly Slot[],
): Judged<Grounds>[] {
  const byTemplate = new Map(drafts.map((draft) => [mapValues(draft, ({ fill }) => fill), draft]));
  return pairTemplates(slots, templates, [...byTemplate.keys()]).flatMap(([label, found]): Judged<Grounds>[] =>
    found[slot.id] ? [[byTemplate.get(found)![slot.id].grounds, isRight(slot, label, found)]] : [],
  );
}
