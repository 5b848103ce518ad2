import { filedWordFor } from '../entities/filedWordFor.ts';
import type { NamedProduct } from '../entities/lineUp.ts';
import type { NamePair } from '../measures/names.ts';
import { DECISION } from '../model/decisions.ts';
import { TARGET } from '../model/targets.ts';
import { SETTINGS } from '../settings.ts';
import { ANCHOR_SLOT } from '../templates/slots.ts';
import { rankProductsWithFiledWords } from './filedWords.ts';
import type { ScoredName } from './names.ts';
import type { RankingProblems } from './rankingProblems.ts';
import type { Scorer } from './scorer.ts';

export interface Product extends NamedProduct {
  scored: ScoredName;
  /** That it is launched, and is not one of the likelier products under another name. */
  probability: number;
}

/** Weighs each name beside the others, and gives those that are still in the running, the likeliest first. */
export function contendersAmong(names: readonly ScoredName[], scorer: Scorer): ScoredName[] {
  const probabilities = names.map((name) => scorer.probability(DECISION.name, name));
  names.forEach((name, at) => (name.probability = probabilities[at]));
  return names
    .filter(({ probability }) => probability >= SETTINGS.contenderFloor)
    .sort((a, b) => b.probability - a.probability);
}

/** Each contender beside each likelier one. */
export function pairsAmong(contenders: readonly ScoredName[], problems: RankingProblems, scorer: Scorer): NamePair[] {
  return contenders.flatMap((name) =>
    name.relatives
      .filter(({ other }) => other.probability > name.probability)
      .map((relative) => ({
        name,
        relative,
        variant: scorer.score(
          TARGET.variant(ANCHOR_SLOT),
          ...problems.variant(name.candidate, relative.other.candidate),
        ),
      })),
  );
}

/** Records on both names of each pair how likely they are to be of one product. */
export function linkNames(pairs: readonly NamePair[], scorer: Scorer): void {
  for (const pair of pairs) {
    const { name, relative } = pair;
    relative.same = scorer.probability(DECISION.sameProduct, pair);
    const back = relative.other.relatives.find(({ other }) => other === name);
    if (back) back.same = relative.same;
  }
}

/** Every contender as a product, the likeliest first. */
export function rankProducts(contenders: readonly ScoredName[], scorer: Scorer): Product[] {
  return contenders
    .map((scored) => ({
      scored,
      name: scored.candidate,
      otherNames: scored.relatives
        .filter(
          ({ same, other }) => same * Math.min(1, other.probability / scored.probability) >= SETTINGS.variantThreshold,
        )
        .map(({ other }) => other.candidate),
      probability: scorer.probability(DECISION.product, scored),
    }))
    .sort((a, b) => b.probability - a.probability);
}

/** Runs the name, same-product and product decisions, and then counts in the user's words. The likeliest first. */
export function weighProducts(names: readonly ScoredName[], problems: RankingProblems, scorer: Scorer): Product[] {
  const contenders = contendersAmong(names, scorer);
  linkNames(pairsAmong(contenders, problems, scorer), scorer);
  const ranked = rankProducts(contenders, scorer);
  const { hierarchy } = problems.article;
  const filed = names
    .filter(({ candidate }) => filedWordFor(ANCHOR_SLOT, candidate.key, hierarchy))
    .map((scored) => ({ scored, name: scored.candidate, otherNames: [], probability: scored.probability }));
  if (filed.length === 0) return ranked;
  const reranked = rankProductsWithFiledWords<Product>(ranked, launchedAmong(ranked), filed, hierarchy);
  // A name that a word has raised is as likely as its product.
  for (const product of reranked) if (!ranked.includes(product)) product.scored.probability = product.probability;
  return reranked;
}

/** The launched products in the article's order, but for the first, which is one of the likeliest. */
export function launchedAmong(ranked: readonly Product[]): Product[] {
  if (!(ranked[0]?.probability >= SETTINGS.firstProductThreshold)) return [];
  const launched = ranked
    .filter(({ probability }, rank) => rank === 0 || probability >= SETTINGS.productThreshold)
    .sort((a, b) => a.name.wording.start - b.name.wording.start);
  const first = launched.find(({ probability }) => probability >= ranked[0].probability - SETTINGS.tieMargin)!;
  const products = [first, ...launched.filter((product) => product !== first)];
  const names = new Set(products.map(({ name }) => name));
  return products.map((product) => ({ ...product, otherNames: product.otherNames.filter((name) => !names.has(name)) }));
}
