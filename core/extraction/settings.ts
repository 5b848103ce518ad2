import type { RhbSettings } from '../learning/ilp/rhb.ts';

/**
 * The hyperparameters and decision thresholds of extraction. They were chosen by cross-validation, and
 * `bench/accuracy/main.ts NAME=VALUE` varies any of them.
 */
export const SETTINGS = {
  /** A mention that the filter scores this far under the slot's best is no candidate. */
  shortlistReach: 6,
  /** The mentions of a candidate whose contexts are pooled. */
  pooledMentions: 3,
  /** The share of labelled fills that may score under the filter's floor in training, and the margin left under that. */
  filterLoss: 0.01,
  filterSlack: 1,
  filterEpochs: 3,
  /** A filter that has seen fewer labels than this only ranks. */
  filterFewestLabels: 100,

  /** A new feature or rule must hold in this many articles, which keeps the names of one or two out of a model. */
  fewestArticles: 3,

  /** Smaller weights hardly change a decision, and would be a third of a model file. */
  smallestWeight: 0.035,

  /** The log-linear update rule, from scratch and when it builds on weights that it should stay near. */
  rate: 0.075,
  dropout: 0.45,
  epochs: 6,
  furtherRate: 0.01,
  furtherDropout: 0.6,
  furtherEpochs: 6,
  /** What a rejected name or article counts for then. */
  furtherRejection: 0.6,
  /** The filter's first step then. */
  furtherFilterRate: 0.01,
  /** Winnow's promotion when it builds on weights. */
  furtherPromotion: 1.01,
  /** How much it counts that the main wording or first product wins, beside any accepted one winning. */
  mainPreference: 0.5,
  /** All the unmarked templates of an added slot together count for this share of the marked ones. */
  unmarkedShare: 0.3,

  /** Each combiner learns from the scores of models that did not see the article, in this many folds. */
  folds: 4,
  /** How strongly a combiner's weights are drawn to their start, from scratch and when building on a model. */
  ridge: 2,
  furtherRidge: 1e5,
  /** What a made-up article counts for in a combiner, beside a real one. */
  syntheticWeight: 0.3,
  /** What a product under a name that is cut short or run on is worth, beside one under its right name. */
  nearMissCredit: 0.6,
  /** A combiner gets trees only from this many right answers. */
  fewestForTrees: 400,
  trees: 160,
  treeDepth: 4,
  treeRate: 0.065,
  treeRidge: 5,
  lightestLeaf: 1,
  treeInputShare: 0.4,
  treeRowShare: 0.8,

  /** A shortlisted name gets its rich features if it is this likely without them, or among the filter's best few. */
  finalistFloor: 0.02,
  fewestFinalists: 2,
  /** The combiners learn from more names than they are asked about. With fewer to learn from, they find fewer products. */
  trainingFinalistFloor: 0.006,
  /** A name less likely than this to be a launched product's is not weighed against the others. */
  contenderFloor: 0.02,
  /** Of products this near the likeliest, the one that is named first leads. */
  tieMargin: 0.03,
  /** A price that suits another product better by these log-odds is not that of this one's other size. */
  sharedPriceMargin: 1,
  /** The least probability at which each kind of answer is given. */
  firstProductThreshold: 0.3,
  productThreshold: 0.42,
  fillThreshold: 0.35,
  variantThreshold: 0.5,

  /** A category is judged by an article's opening, up to this many different nouns. */
  categoryArticleNouns: 80,
  /** The log-linear update rule for categories, from scratch and on corrections. */
  categoryRate: 0.1,
  categoryDropout: 0.5,
  categoryEpochs: 14,
  furtherCategoryRate: 0.2,
  furtherCategoryEpochs: 20,
  /** What a category that a person only confirmed counts for, beside one that they chose. */
  confirmedCategoryWeight: 0.2,
  /** With fewer chosen categories than this, training from scratch builds on the starter's. */
  fewestCategoryLabels: 500,
  /** The least share among its siblings at which a labelled type is given, and one that only the hierarchy's words support. */
  broadCategoryThreshold: 0.2,
  narrowCategoryThreshold: 0.6,
};

/** What a word that the user files adds to a name's log-odds, chosen with bench/accuracy/words.ts on articles that the model had not seen. */
export const FILED_WORD_WEIGHT = {
  company: 3,
  /** The model has already counted that it is a company, and well-known ones are often merely mentioned. */
  knownCompany: 2,
  product: 4,
  productWithoutRelease: 2.5,
  kindOrBrand: 1.5,
};

export interface RuleSettings extends RhbSettings {
  /** A rule must also cover this share of a slot's examples, so that rules do not multiply with the articles. */
  minShare: number;
}

/** Chosen by cross-validation; see docs/rhb.md. */
export const RULE_SETTINGS: RuleSettings = {
  pairs: 20,
  beamWidth: 3,
  mcrThresholds: [0.85, 0.75, 0.65, 0.5, 0.35, 0.2],
  mcrMargin: 1,
  lengthPenalty: 1.6,
  maxDepth: 5,
  minCovered: 3,
  minShare: 0.012,
};

export interface RankSettings {
  /** Rules overlap, so each further rule for a candidate counts this much of the one before. */
  decay: number;
  /** A candidate with a lower score is left out. */
  threshold: number;
  /** The same for the product, which is lower because without a product the other fills are lost too. */
  anchorThreshold: number;
}

/** For `ilp`, where the rules decide alone. */
export const RANK_SETTINGS: RankSettings = { decay: 0.5, threshold: 0.3, anchorThreshold: 0.2 };
