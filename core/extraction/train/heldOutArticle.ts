import { SETTINGS } from '../settings.ts';
import { draftByRules } from '../decode/byRules.ts';
import { finalistsOf } from '../decode/finalists.ts';
import { scoreNames, type ScoredName } from '../decode/names.ts';
import { contendersAmong, launchedAmong, linkNames, pairsAmong, rankProducts } from '../decode/products.ts';
import type { RankingProblems } from '../decode/rankingProblems.ts';
import type { Scorer } from '../decode/scorer.ts';
import { draftTemplates, type Draft } from '../decode/templates.ts';
import type { Learner } from '../learners.ts';
import type { NamePair } from '../measures/names.ts';
import type { Slot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';
import { labelledLineUp, type LabelledLineUp } from './labelled.ts';
import { once } from './once.ts';

interface NameStages {
  names: () => ScoredName[];
  pairs: () => NamePair[];
  /** The contenders, once each knows which others are names of its product. */
  linked: () => ScoredName[];
}

/**
 * An article on its way through the decisions of a scorer that has not seen it. Each stage runs those before it, so it
 * is asked for only when their combiners are trained.
 */
export interface HeldOutArticle extends NameStages {
  problems: RankingProblems;
  scorer: Scorer;
  templates: Template[];
  labelled: () => LabelledLineUp;
  /** As extraction would make them. */
  drafts: () => Draft[];
}

function nameStages(problems: RankingProblems, scorer: Scorer, floor: number): NameStages {
  const names = once(() => scoreNames(problems, scorer, finalistsOf(problems, scorer, floor)));
  const contenders = once(() => contendersAmong(names(), scorer));
  const pairs = once(() => pairsAmong(contenders(), problems, scorer));
  const linked = once(() => {
    linkNames(pairs(), scorer);
    return contenders();
  });
  return { names, pairs, linked };
}

export function heldOutArticle(
  problems: RankingProblems,
  templates: Template[],
  { learner, scorer, slots }: { learner: Learner; scorer: Scorer; slots: readonly Slot[] },
): HeldOutArticle {
  const labelled = once(() => labelledLineUp(problems.shortlists, templates));
  const drafts = (): Draft[] => {
    if (!learner.updateRule) return draftByRules(problems.article, slots);
    const { linked } = nameStages(problems, scorer, SETTINGS.finalistFloor);
    return draftTemplates(launchedAmong(rankProducts(linked(), scorer)), slots, problems, scorer);
  };
  const stages = nameStages(problems, scorer, SETTINGS.trainingFinalistFloor);
  return { problems, scorer, templates, labelled, ...stages, drafts };
}
