import type { Mention } from '../../language/mentions/mention.ts';
import { sigmoid } from '../../learning/probability.ts';
import { joined, type FeatureVector } from '../../learning/rgf/vocabulary.ts';
import { combinedLogOdds } from '../../learning/stacking/combiner.ts';
import { draftByRules } from '../decode/byRules.ts';
import { finalistsOf } from '../decode/finalists.ts';
import { scoreNames } from '../decode/names.ts';
import { offersFor } from '../decode/offers.ts';
import { launchedAmong, pairsAmong, weighProducts } from '../decode/products.ts';
import type { RankingProblems } from '../decode/rankingProblems.ts';
import { learnedProbability, weighOffers, type WeighedOffer } from '../decode/templates.ts';
import type { Candidate } from '../entities/candidate.ts';
import { entityKey } from '../entities/entities.ts';
import { LineUp } from '../entities/lineUp.ts';
import { answerKey } from '../entities/proposals.ts';
import type { WeighedArticle } from '../weighedArticle.ts';
import { DECISION } from '../model/decisions.ts';
import { rankByRules, WITHOUT_THRESHOLDS } from '../rules/rank.ts';
import { rulePrecision } from '../rules/slotRule.ts';
import { SETTINGS } from '../settings.ts';
import { fillKey } from '../templates/fill.ts';
import { ANCHOR_SLOT, PRODUCT_SLOT, type Slot } from '../templates/slots.ts';
import type { Fill, Template } from '../templates/template.ts';
import { ofFiledWord, toFill, toName, toProduct, toSameProduct, type Contribution } from './contributions.ts';

/** What the model makes of one candidate for a slot. The functions are called only for those that get explained. */
export interface Assessment {
  slot: string;
  key: string;
  /** The one that would fill the slot. */
  mention: Mention;
  /** Those whose surroundings were weighed. */
  mentions: readonly Mention[];
  probability: number;
  /** Whether the model gives it as a value. */
  isChosen: boolean;
  features: () => FeatureVector;
  /** For each decision that it reached, in order, what counted in it. */
  decisions: (() => Contribution[])[];
  /** For a name that is taken for a likelier one's product: that name, and what counted in taking it so. */
  sameAs?: () => { mention: Mention; contributions: Contribution[] } | undefined;
}

const MENTIONS_SEARCHED = 8;
const mentionsOf = ({ best, mentions }: Candidate): Mention[] => [...best, ...mentions.slice(0, MENTIONS_SEARCHED)];

export function candidateOf(
  { shortlists }: RankingProblems,
  slot: Slot,
  fill: Fill | undefined,
): Candidate | undefined {
  return fill && shortlists.candidateAt(slot, fillKey(slot.kind, fill));
}

/** Runs the choice of products again, to keep each name's measures as they were before the name decision changed them. */
function assessTogether(weighed: WeighedArticle, candidates: readonly Candidate[]): Assessment[] {
  const { problems, scorer } = weighed;
  const names = scoreNames(problems, scorer, candidates);
  const rows = names.map((name) => DECISION.name.measures.rowOf(name));
  const products = new Map(
    weighProducts(names, problems, scorer).map(({ scored, probability }) => [scored, probability]),
  );
  const raised = names.map(({ probability }) => probability);
  // The product decision saw each name's probability before a filed word raised it.
  names.forEach((name, at) => (name.probability = sigmoid(combinedLogOdds(scorer.combiner(DECISION.name), rows[at]))));
  const launched = new Set(launchedAmong(weighed.products!).map(({ name }) => name));
  return names.map((name, at) => {
    const { candidate } = name;
    const subject = { name, names, row: rows[at] };
    const isContender = name.probability >= SETTINGS.contenderFloor;
    const filed = (): Contribution[] => {
      const learned = isContender ? scorer.probability(DECISION.product, name) : name.probability;
      return ofFiledWord(weighed, PRODUCT_SLOT, candidate.key, learned, products.get(name) ?? 0);
    };
    const sameAs: Assessment['sameAs'] = () => {
      const pair = pairsAmong(isContender ? [name] : [], problems, scorer)
        .filter(({ relative }) => relative.same >= SETTINGS.variantThreshold)
        .sort((a, b) => b.relative.same - a.relative.same)
        .at(0);
      return pair && { mention: pair.relative.other.candidate.wording, contributions: toSameProduct(weighed, pair) };
    };
    return {
      slot: candidate.slot,
      key: candidate.key,
      mention: candidate.wording,
      mentions: mentionsOf(candidate),
      probability: raised[at],
      isChosen: launched.has(candidate),
      features: () => problems.candidate(candidate),
      decisions: [toName, ...(isContender ? [toProduct] : [])].map((decide) => () => [
        ...decide(weighed, subject),
        ...filed(),
      ]),
      sameAs,
    };
  });
}

const remembered = new WeakMap<WeighedArticle, Map<string, unknown>>();

/** The templates of an article share most of the work, which a long list would otherwise repeat for each. */
function once<Value>(weighed: WeighedArticle, key: readonly string[], work: () => Value): Value {
  const known = remembered.get(weighed) ?? new Map<string, unknown>();
  const id = key.join('\n');
  remembered.set(weighed, known);
  if (!known.has(id)) known.set(id, work());
  return known.get(id) as Value;
}

/** Further names would change the finalists' scores, so those are weighed among themselves, as in extraction. */
function assessNames(weighed: WeighedArticle, own: Candidate | undefined): Assessment[] {
  const { problems, scorer } = weighed;
  const listed = finalistsOf(problems, scorer);
  const withFurther = (further: Candidate[]): Assessment[] =>
    further.length === 0 ? [] : assessTogether(weighed, [...listed, ...further]).slice(listed.length);
  const assessed = once(weighed, ['names'], () => [
    ...assessTogether(weighed, listed),
    ...withFurther(problems.shortlists.spare(PRODUCT_SLOT, listed)),
  ]);
  const dropped = own && !assessed.some(({ key }) => key === own.key) ? [own] : [];
  return [...assessed, ...withFurther(dropped)].sort((a, b) => b.probability - a.probability);
}

/** The products of an article's templates, and which is this one's. With no product yet, it has the likeliest. */
function productsFor(
  { problems, products }: WeighedArticle,
  template: Template,
  all: readonly Template[],
): { names: Candidate[]; product: number } {
  const nameOf = (each: Template): Candidate[] => [candidateOf(problems, PRODUCT_SLOT, each[ANCHOR_SLOT]) ?? []].flat();
  const own = [
    ...nameOf(template),
    ...products!.map(({ name }) => name),
    ...problems.shortlists.of(PRODUCT_SLOT),
  ].slice(0, 1);
  const names = [...new Map([...all.flatMap(nameOf), ...own].map((name) => [name.key, name])).values()];
  return { names, product: names.indexOf(own[0]) };
}

function assessOffers(weighed: WeighedArticle, slot: Slot, template: Template, all: readonly Template[]): Assessment[] {
  const { problems, scorer } = weighed;
  const { names, product } = productsFor(weighed, template, all);
  if (product < 0) return [];
  const keysOf = (candidates: readonly Candidate[]): string[] => candidates.map(({ key }) => key);
  const lineUp = once(weighed, ['line-up', ...keysOf(names)], () => {
    const launched = new Map(launchedAmong(weighed.products!).map((each) => [each.name, each]));
    return new LineUp(
      problems.article,
      names.map((name) => launched.get(name) ?? { name, otherNames: [] }),
    );
  });
  const weigh = (added: readonly Candidate[]): WeighedOffer[] => {
    const key = ['offers', slot.id, ...keysOf(names), '', ...keysOf(added)];
    return weighOffers(
      slot,
      once(weighed, key, () => offersFor(slot, lineUp, problems, scorer, added))[product],
      scorer,
    );
  };
  // An added candidate takes shares from the others. So the offered ones are weighed alone, as in extraction, and the
  // spare ones and a person's own in further rounds.
  const offered = weigh([]);
  const others: WeighedOffer[] = [];
  const own = candidateOf(problems, slot, template[slot.id]);
  for (const further of [once(weighed, ['spare', slot.id], () => problems.shortlists.spare(slot)), own ? [own] : []]) {
    const added = further.filter(
      ({ key }) => ![...offered, ...others].some(({ offer }) => offer.candidate.key === key),
    );
    if (added.length > 0)
      others.push(...weigh(added).filter(({ offer }) => keysOf(added).includes(offer.candidate.key)));
  }
  return [...offered, ...others]
    .map(({ offer, probability }, at): Assessment => {
      const { candidate } = offer;
      const mention = lineUp.mentionFor(candidate, product);
      return {
        slot: candidate.slot,
        key: candidate.key,
        mention,
        mentions: [mention, ...mentionsOf(candidate)],
        probability,
        isChosen: at === 0 && offered.length > 0 && probability >= SETTINGS.fillThreshold,
        features: () => joined(problems.fill(candidate, lineUp, product)),
        decisions: [
          () => {
            const learned = learnedProbability(DECISION.fill(slot.id), offer, scorer);
            return [
              ...toFill(weighed, slot, offer),
              ...ofFiledWord(weighed, slot, candidate.key, learned, probability),
            ];
          },
        ],
      };
    })
    .sort((a, b) => b.probability - a.probability);
}

/** Also gives the candidates whose rules are too weak to fill the slot, and those that only a filed word speaks for. */
function assessByRules(weighed: WeighedArticle, slot: Slot): Assessment[] {
  const { article } = weighed.problems;
  const { analysis, hierarchy, firings } = article;
  const allows = (each: Slot, key: string): boolean => weighed.verdict?.allowsKey(each, key) ?? true;
  const allowed = firings.filter(
    ({ rule, mention }) => rule.slot !== slot.id || allows(slot, answerKey(slot.kind, mention)),
  );
  const drafts = draftByRules({ analysis, hierarchy, firings: allowed, allows }, [slot]).filter(
    (draft) => slot.id in draft,
  );
  const chosen = new Map(drafts.map(({ [slot.id]: { fill, grounds } }) => [fillKey(slot.kind, fill), grounds.own]));
  const ranked = rankByRules(allowed, slot.id, WITHOUT_THRESHOLDS);
  const onlyFiled = [...chosen.keys()]
    .filter((key) => !ranked.some(({ mention }) => answerKey(slot.kind, mention) === key))
    .flatMap((key) => article.entities.withKey('name', key)?.wordings[0] ?? []);
  return [...ranked, ...onlyFiled.map((mention) => ({ mention, score: 0 }))]
    .map(({ mention, score }): Assessment => {
      const key = answerKey(slot.kind, mention);
      const probability = chosen.get(key) ?? score;
      const ofRules = article
        .firingsOn(entityKey(mention))
        .flatMap(({ rule }) => (rule.slot === slot.id ? { rule, weight: rulePrecision(rule) } : []));
      // Rules are weighed by their precision, so a filed word is too: by the probability that it brings the name to.
      const filed = ofFiledWord(weighed, slot, key, score, probability).map((word) => ({
        ...word,
        weight: probability,
      }));
      return {
        slot: slot.id,
        key,
        mention,
        mentions: [mention],
        probability,
        isChosen: chosen.has(key),
        features: () => [],
        decisions: [() => [...ofRules, ...filed]],
      };
    })
    .sort((a, b) => b.probability - a.probability);
}

/** A slot's candidates for one of an article's templates, the likeliest first. */
export function assess(
  weighed: WeighedArticle,
  slot: Slot,
  template: Template,
  all: readonly Template[],
): Assessment[] {
  if (!weighed.products) return assessByRules(weighed, slot);
  if (slot.id === ANCHOR_SLOT) return assessNames(weighed, candidateOf(weighed.problems, slot, template[slot.id]));
  return assessOffers(weighed, slot, template, all);
}
