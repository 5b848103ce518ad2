import { shortlistedNames } from '../decode/finalists.ts';
import { RankingProblems } from '../decode/rankingProblems.ts';
import type { Decision } from '../decode/scorer.ts';
import { withConfidence } from '../decode/templates.ts';
import { Shortlists, type FirstStage } from '../entities/shortlists.ts';
import { DECISION } from '../model/decisions.ts';
import { ANCHOR_SLOT, isAddedSlot } from '../templates/slots.ts';
import type { Template } from '../templates/template.ts';
import { fitDecision, observe, type FoldedObservation, type Stack } from './fitDecision.ts';
import { heldOutArticle, type HeldOutArticle } from './heldOutArticle.ts';
import { marks } from './labelled.ts';
import { judgeFills, judgeNames, judgeOffers, judgePairs, judgeProducts, type Judged } from './outcomes.ts';
import type { TrainingArticle, TrainingSetup } from './trainingArticles.ts';

export const COMBINER_STEPS = 5;

interface StackedArticle extends TrainingArticle {
  /** One reading serves all the learners. */
  read: () => Map<Stack, HeldOutArticle>;
}

/** A decision, with how to make its observations of an article. */
interface Observer {
  decision: Decision<never>;
  observe: (stack: Stack, article: TrainingArticle, heldOut: HeldOutArticle) => FoldedObservation[];
}

function observer<Subject>(
  decision: Decision<Subject>,
  judge: (heldOut: HeldOutArticle) => Judged<Subject>[],
): Observer {
  return { decision, observe: (stack, article, heldOut) => observe(stack, decision, article, judge(heldOut)) };
}

/** Trains decisions that do not wait on each other, in one pass through the articles. */
function trainDecisions(
  stacks: readonly Stack[],
  articles: readonly StackedArticle[],
  observers: readonly Observer[],
  setup: TrainingSetup,
): void {
  const trained = stacks.flatMap((stack) => observers.map((each) => ({ stack, ...each })));
  const byArticle = setup.steps.map(trained.length > 0 ? articles : [], (article) => {
    const heldOut = article.read();
    return trained.map(({ stack, observe }) => observe(stack, article, heldOut.get(stack)!));
  });
  trained.forEach(({ stack, decision }, at) => {
    const observations = byArticle.flatMap((byObserver) => byObserver[at]);
    fitDecision(stack, decision, observations, setup);
  });
}

/** Trains the combiners of the confidences, and gives each stack's templates for each article. */
function trainConfidence(
  stacks: readonly Stack[],
  articles: readonly StackedArticle[],
  setup: TrainingSetup,
): Template[][][] {
  const { slots, steps } = setup;
  const drafted = steps.map(articles, ({ read }) =>
    Array.from(read().values(), ({ drafts, templates }) => ({ drafts: drafts(), templates })),
  );
  return stacks.map((stack, place) => {
    for (const slot of slots) {
      const decision = DECISION.confidence(slot.id);
      const observations = articles.flatMap((article, at) => {
        // Where a slot that the user added is unmarked, nothing is known of it.
        if (isAddedSlot(slot) && !marks(article.example, slot)) return [];
        const { drafts, templates } = drafted[at][place];
        return observe(stack, decision, article, judgeFills(slot, drafts, templates, slots));
      });
      fitDecision(stack, decision, observations, setup);
    }
    return articles.map(({ fold }, at) =>
      drafted[at][place].drafts.map((draft) => withConfidence(draft, stack.scorers[fold])),
    );
  });
}

/**
 * Trains each stack's combiners in the order of their decisions. Gives, for each stack and article, the templates of
 * the scorer that has not seen it. `stages` are by fold.
 */
export function trainCombiners(
  stacks: readonly Stack[],
  given: readonly TrainingArticle[],
  stages: readonly FirstStage[],
  setup: TrainingSetup,
): Template[][][] {
  const { slots } = setup;
  const articles = given.map((article): StackedArticle => {
    const stage = stages[article.fold];
    const read = article.derive(({ index, templates }) => {
      const problems = new RankingProblems(new Shortlists(index, stage), stage.vocabulary);
      const heldOutBy = ({ learner, scorers }: Stack): HeldOutArticle =>
        heldOutArticle(problems, templates, { learner, scorer: scorers[article.fold], slots });
      return new Map(stacks.map((stack) => [stack, heldOutBy(stack)]));
    });
    return { ...article, read };
  });
  const withRelease = articles.filter(({ example }) => example.templates.length > 0);
  const linear = stacks.filter(({ learner }) => learner.updateRule);

  const finalist = observer(DECISION.finalist, ({ problems, scorer, templates }) =>
    judgeNames(shortlistedNames(problems, scorer), templates),
  );
  const name = observer(DECISION.name, ({ names, templates }) => judgeNames(names(), templates));
  const sameProduct = observer(DECISION.sameProduct, ({ pairs, templates }) => judgePairs(pairs(), templates));
  const product = observer(DECISION.product, ({ linked, templates }) => judgeProducts(linked(), templates));
  const fills = slots
    .filter((slot) => slot.id !== ANCHOR_SLOT && !isAddedSlot(slot))
    .map((slot) => observer(DECISION.fill(slot.id), (heldOut) => judgeOffers(slot, heldOut)));

  trainDecisions(linear, articles, [finalist], setup);
  trainDecisions(linear, articles, [name], setup);
  trainDecisions(linear, withRelease, [sameProduct, ...fills], setup);
  trainDecisions(linear, articles, [product], setup);
  return trainConfidence(stacks, articles, setup);
}
