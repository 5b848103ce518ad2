import { logOddsOfAny } from '../../learning/probability.ts';
import { TARGET } from '../model/targets.ts';
import type { RankingProblems } from './rankingProblems.ts';
import { bounded, type Scorer } from './scorer.ts';

/** What the linear models say of an article's release before they look at any name. */
interface ArticleScores {
  byArticle: number;
  byStatement: number;
  ofStatements: number[];
}

export function scoreArticle(problems: RankingProblems, scorer: Scorer): ArticleScores {
  const release = problems.release();
  const ofStatements = release.ofStatements.map((features) => scorer.score(TARGET.releaseByStatement, features));
  return {
    byArticle: bounded(scorer.score(TARGET.releaseByArticle, release.whole)),
    byStatement: bounded(logOddsOfAny(ofStatements)),
    ofStatements,
  };
}
