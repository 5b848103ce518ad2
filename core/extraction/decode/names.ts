import { logit, logOddsOfAny, probabilitiesOf, sigmoid } from '../../learning/probability.ts';
import type { ArticleIndex } from '../entities/articleIndex.ts';
import type { Candidate } from '../entities/candidate.ts';
import { relationOf, parallelKeysOf, type Relation } from '../entities/relations.ts';
import { TARGET } from '../model/targets.ts';
import { ANCHOR_SLOT } from '../templates/slots.ts';
import { scoreArticle } from './articleScores.ts';
import type { RankingProblems } from './rankingProblems.ts';
import { bounded, LARGEST_SCORE, type Scorer } from './scorer.ts';

/** The linear models' log-odds that the article reports a release, each from its own view of it. */
export interface ReleaseScores {
  byArticle: number;
  byStatement: number;
  byProduct: number;
  byAll: number;
}

export interface Relative extends Relation {
  other: ScoredName;
  /** The probability that the two are names of one product, once it is known. */
  same: number;
}

/** A finalist, with what the linear models make of it. */
export interface ScoredName {
  article: ArticleIndex;
  candidate: Candidate;
  release: ReleaseScores;
  /** Log-odds: that it is launched; that it is the lead, if there is a release; that it is a product beside the lead. */
  launched: number;
  lead: number;
  sibling: number;
  /** The score of the best launch word in its sentences. */
  statement: number;
  isLead: boolean;
  /** The current estimate that it names a launched product: first the linear model's, then the combiner's. */
  probability: number;
  relatives: Relative[];
}

/** A name is compared with the likeliest few and with its neighbours in the text, which keeps a long list linear. */
const LIKELIEST = 10;
const NEIGHBOURS = 5;
const NEGLIGIBLE = 0.01;

function relate(article: ArticleIndex, names: readonly ScoredName[]): void {
  const likeliest = names
    .toSorted((a, b) => b.probability - a.probability)
    .slice(0, LIKELIEST)
    .filter(({ probability, isLead }) => isLead || probability >= NEGLIGIBLE);
  const inText = names.toSorted((a, b) => a.candidate.wording.start - b.candidate.wording.start);
  const parallelKeys = new Map(names.map((name) => [name, parallelKeysOf(article, name.candidate)]));
  inText.forEach((name, at) => {
    const near = inText
      .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .filter(({ probability }) => probability >= NEGLIGIBLE);
    for (const other of new Set([...likeliest, ...near])) {
      if (other === name) continue;
      const isParallel = parallelKeys.get(name)!.some((key) => parallelKeys.get(other)!.includes(key));
      name.relatives.push(
        Object.assign(relationOf(article, name.candidate, other.candidate, isParallel), { other, same: 0 }),
      );
    }
  });
}

export function scoreNames(problems: RankingProblems, scorer: Scorer, candidates: readonly Candidate[]): ScoredName[] {
  if (candidates.length === 0) return [];
  const { article } = problems;
  const scoresOf = (target: string): number[] =>
    candidates.map((candidate) => scorer.score(target, problems.candidate(candidate)));
  const { statements, together } = problems.release();
  const { byArticle, byStatement, ofStatements } = scoreArticle(problems, scorer);
  const release = {
    byArticle,
    byStatement,
    byProduct: bounded(logOddsOfAny(scoresOf(TARGET.releaseByProduct))),
    byAll: bounded(scorer.score(TARGET.releaseByAll, together)),
  };
  const bySentence = new Map<number, number>();
  statements.forEach(({ sentence: { index } }, at) =>
    bySentence.set(index, Math.max(bySentence.get(index) ?? -LARGEST_SCORE, ofStatements[at])),
  );
  const launched = scoresOf(TARGET.launched);
  const leading = probabilitiesOf(scoresOf(TARGET.fill(ANCHOR_SLOT)));
  const lead = candidates[leading.reduce((best, share, at) => (share > leading[best] ? at : best), 0)];
  const names = candidates.map((candidate, at): ScoredName => ({
    article,
    candidate,
    release,
    launched: bounded(launched[at]),
    lead: logit(leading[at]),
    sibling: candidate === lead ? 0 : bounded(scorer.score(TARGET.nextProduct, ...problems.sibling(candidate, lead))),
    statement: candidate.mentions.reduce(
      (best, { sentence }) => Math.max(best, bySentence.get(sentence) ?? -LARGEST_SCORE),
      -LARGEST_SCORE,
    ),
    isLead: candidate === lead,
    probability: sigmoid(launched[at]),
    relatives: [],
  }));
  relate(article, names);
  return names;
}
