import type { Candidate } from '../entities/candidate.ts';
import { filedWordFor } from '../entities/filedWordFor.ts';
import type { ShortlistedName } from '../measures/finalists.ts';
import { DECISION } from '../model/decisions.ts';
import { SETTINGS } from '../settings.ts';
import { ANCHOR_SLOT, PRODUCT_SLOT } from '../templates/slots.ts';
import { scoreArticle } from './articleScores.ts';
import type { RankingProblems } from './rankingProblems.ts';
import type { Scorer } from './scorer.ts';

export function shortlistedNames(problems: RankingProblems, scorer: Scorer): ShortlistedName[] {
  const candidates = problems.shortlists.of(PRODUCT_SLOT);
  if (candidates.length === 0) return [];
  const { byArticle, byStatement } = scoreArticle(problems, scorer);
  return candidates.map((candidate) => ({ article: problems.article, candidate, byArticle, byStatement }));
}

/** The shortlisted names that are worth their rich features. The filter's best few and the user's words always are. */
export function finalistsOf(problems: RankingProblems, scorer: Scorer, floor = SETTINGS.finalistFloor): Candidate[] {
  return shortlistedNames(problems, scorer)
    .filter(
      (name) =>
        name.candidate.rank < SETTINGS.fewestFinalists ||
        scorer.probability(DECISION.finalist, name) >= floor ||
        filedWordFor(ANCHOR_SLOT, name.candidate.key, problems.article.hierarchy),
    )
    .map(({ candidate }) => candidate);
}
