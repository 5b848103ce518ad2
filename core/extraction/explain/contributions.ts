import type { TypeId } from '../../hierarchy/hierarchy.ts';
import type { LinearModel } from '../../learning/linear/linearModel.ts';
import { logit, probabilitiesOf } from '../../learning/probability.ts';
import { joined, type FeatureVector } from '../../learning/rgf/vocabulary.ts';
import { treeContributions } from '../../learning/stacking/combiner.ts';
import type { InputRow } from '../../learning/stacking/tree.ts';
import type { ScoredName } from '../decode/names.ts';
import type { Offer } from '../decode/offers.ts';
import { LARGEST_SCORE, type Decision } from '../decode/scorer.ts';
import { filedWordFor } from '../entities/filedWordFor.ts';
import type { WeighedArticle } from '../weighedArticle.ts';
import type { Statement } from '../features/statement.ts';
import type { NamePair } from '../measures/names.ts';
import { DECISION } from '../model/decisions.ts';
import { TARGET } from '../model/targets.ts';
import type { SlotRule } from '../rules/slotRule.ts';
import { ANCHOR_SLOT, PRODUCT_SLOT, type Slot } from '../templates/slots.ts';

export type Cause =
  /** `statement` is the launch word that the formula speaks of, if it does not speak of the candidate or the article. */
  | { formula: string; statement?: Statement }
  | { measure: string; value: number }
  | { rule: SlotRule }
  /** The user filed the candidate's name under this type. */
  | { filedUnder: TypeId };

/** What one thing adds to the log-odds of a decision about a candidate. */
export type Contribution = Cause & { weight: number };

/** By a score's name: how far a decision's log-odds move when that score rises by 1. */
type Slopes = (score: string) => number;

function slopesOf<Subject>({ scorer }: WeighedArticle, decision: Decision<Subject>): Slopes {
  const { weights } = scorer.combiner(decision);
  return (score) => weights[decision.measures.names.indexOf(score)] ?? 0;
}

function ofTrees<Subject>(
  { scorer }: WeighedArticle,
  decision: Decision<Subject>,
  row: InputRow,
  slope = 1,
): Contribution[] {
  return treeContributions(scorer.combiner(decision), row).map((weight, at) => ({
    measure: decision.measures.names[at],
    value: row[at],
    weight: weight * slope,
  }));
}

function ofFeatures(
  { model, scorer }: WeighedArticle,
  target: string,
  features: FeatureVector,
  slope: number,
  statement?: Statement,
): Contribution[] {
  const linearModel = scorer.network[target] as LinearModel | undefined;
  if (!linearModel) return [];
  return features.map((feature) => ({
    formula: model.formulae[feature],
    statement,
    weight: slope * (linearModel.weights[feature] ?? 0),
  }));
}

/** Each score's part in their `logOddsOfAny`. */
function partsOf(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const shares = probabilitiesOf(scores.map((score) => score - top));
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => share / total);
}

/** The features behind the linear models' scores of a name and of its article. */
function ofNameScores(
  weighed: WeighedArticle,
  name: ScoredName,
  names: readonly ScoredName[],
  slopes: Slopes,
): Contribution[] {
  const { problems, scorer } = weighed;
  // A score is cut off before it reaches a combiner, so the features of a larger one count for less.
  const carry = (target: string, features: FeatureVector, slope: number, statement?: Statement): Contribution[] =>
    ofFeatures(
      weighed,
      target,
      features,
      slope * Math.min(1, LARGEST_SCORE / Math.abs(scorer.score(target, features))),
      statement,
    );
  const own = problems.candidate(name.candidate);
  const lead = names.find(({ isLead }) => isLead)!;
  const { whole, statements, ofStatements, together } = problems.release();
  const statementParts = partsOf(ofStatements.map((features) => scorer.score(TARGET.releaseByStatement, features)));
  const ownPart = partsOf(
    names.map(({ candidate }) => scorer.score(TARGET.releaseByProduct, problems.candidate(candidate))),
  )[names.indexOf(name)];

  // `together` pools the article's features, its statements' and the first name's, which may be another name.
  const isFirst = problems.shortlists.of(PRODUCT_SLOT)[0] === name.candidate;
  const pooled = carry(TARGET.releaseByAll, together, slopes('release by all')).flatMap((contribution, at) => {
    if (whole.includes(together[at])) return [contribution];
    const statement = statements[ofStatements.findIndex((features) => features.includes(together[at]))] as
      Statement | undefined;
    return statement ? [{ ...contribution, statement }] : isFirst ? [contribution] : [];
  });
  return [
    ...carry(TARGET.launched, own, slopes('launched')),
    ...carry(TARGET.fill(ANCHOR_SLOT), own, slopes('lead')),
    ...(name.isLead
      ? []
      : carry(TARGET.nextProduct, joined(problems.sibling(name.candidate, lead.candidate)), slopes('sibling'))),
    ...carry(TARGET.releaseByArticle, whole, slopes('release by article')),
    ...statements.flatMap((statement, at) =>
      carry(
        TARGET.releaseByStatement,
        ofStatements[at],
        slopes('release by statement') * statementParts[at],
        statement,
      ),
    ),
    ...carry(TARGET.releaseByProduct, own, slopes('release by product') * ownPart),
    ...pooled,
  ];
}

/** A name among those that it was weighed with. `row` is its measures as the name decision saw them. */
export interface MeasuredName {
  name: ScoredName;
  names: readonly ScoredName[];
  row: InputRow;
}

/** To the decision whether a name is that of a launched product. */
export function toName(weighed: WeighedArticle, { name, names, row }: MeasuredName): Contribution[] {
  return [
    ...ofNameScores(weighed, name, names, slopesOf(weighed, DECISION.name)),
    ...ofTrees(weighed, DECISION.name, row),
  ];
}

/** To the decision whether it stands for a product of its own, which builds on the name decision. */
export function toProduct(weighed: WeighedArticle, { name, names, row }: MeasuredName): Contribution[] {
  const [ofName, direct] = [slopesOf(weighed, DECISION.name), slopesOf(weighed, DECISION.product)];
  const through = direct('unclaimed') + direct('named');
  const productRow = DECISION.product.measures.rowOf(name);
  const valueOf = (measure: string): number => productRow[DECISION.product.measures.names.indexOf(measure)];
  const measure = 'same as a likelier name';
  return [
    ...ofNameScores(weighed, name, names, (score) => direct(score) + through * ofName(score)),
    ...ofTrees(weighed, DECISION.name, row, through),
    ...ofTrees(weighed, DECISION.product, productRow),
    {
      measure,
      value: valueOf(measure),
      weight: direct('unclaimed') * (valueOf('unclaimed') - logit(name.probability)),
    },
  ];
}

/** To the decision whether two names are of one product. */
export function toSameProduct(weighed: WeighedArticle, pair: NamePair): Contribution[] {
  const decision = DECISION.sameProduct;
  const slopes = slopesOf(weighed, decision);
  const row = decision.measures.rowOf(pair);
  const nested = row[decision.measures.names.indexOf('nested')];
  return [
    ...ofFeatures(
      weighed,
      TARGET.variant(ANCHOR_SLOT),
      joined(weighed.problems.variant(pair.name.candidate, pair.relative.other.candidate)),
      slopes('variant'),
    ),
    { measure: 'nested', value: nested, weight: slopes('nested') * nested },
    ...ofTrees(weighed, decision, row),
  ];
}

/** To the decision whether a candidate fills a slot of a product. */
export function toFill(weighed: WeighedArticle, slot: Slot, offer: Offer): Contribution[] {
  const decision = DECISION.fill(slot.id);
  const slopes = slopesOf(weighed, decision);
  const row = decision.measures.rowOf(offer);
  // A share that pools several offers moves with this one's score by this one's part in it.
  const partIn = (pooled: string): number =>
    Math.min(1, offer.share * (1 + Math.exp(-row[decision.measures.names.indexOf(pooled)])));
  const slope =
    slopes('share') +
    slopes('score') +
    slopes('any share') * partIn('any share') +
    slopes('nested share') * partIn('nested share');
  return [
    ...ofFeatures(
      weighed,
      TARGET.fill(slot.id),
      joined(weighed.problems.fill(offer.candidate, offer.lineUp, offer.product)),
      slope,
    ),
    ...ofTrees(weighed, decision, row),
  ];
}

/** What a word that the user filed added to the probability that the model gave by itself. */
export function ofFiledWord(
  { problems }: WeighedArticle,
  slot: Slot,
  key: string,
  learned: number,
  raised: number,
): Contribution[] {
  const word = filedWordFor(slot.id, key, problems.article.hierarchy);
  return word && raised > learned ? [{ filedUnder: word.type, weight: logit(raised) - logit(learned) }] : [];
}
