import type { Hierarchy, TypeId } from '../../hierarchy/hierarchy.ts';
import type { Choice } from '../../learning/linear/learner.ts';
import { logLinear } from '../../learning/linear/logLinear.ts';
import { fitLogistic } from '../../learning/stacking/logistic.ts';
import { seededRandom } from '../../random.ts';
import { Branching, START, type Place } from '../category/branches.ts';
import { isChosen, pathTo, PRODUCT_TYPE } from '../category/category.ts';
import { BIAS, TOP, UNTRAINED, type CategoryModel } from '../category/categoryModel.ts';
import { ClueFinder, type Clues } from '../category/clues.ts';
import { Descent } from '../category/descent.ts';
import { starterModel } from '../model/modelFile.ts';
import { SETTINGS } from '../settings.ts';
import { ANCHOR_SLOT } from '../templates/slots.ts';
import { CategoryParameters } from './categoryParameters.ts';
import { analysed, type TrainingExample } from './examples.ts';
import { foldsByProduct } from './folds.ts';
import { shareOfLineUp } from './labelled.ts';

interface LabelledProduct {
  own: Clues;
  shared: Clues;
  /** From the major category down to the labelled one. */
  path: TypeId[];
  isChosen: boolean;
  importance: number;
  /** The index of its example. */
  example: number;
}

function labelledProducts(examples: readonly TrainingExample[], hierarchy: Hierarchy): LabelledProduct[] {
  return examples.flatMap(({ templates }, example) => {
    let finder: ClueFinder | undefined;
    return templates.flatMap((template) => {
      const category = template[ANCHOR_SLOT]?.category;
      if (!category || !hierarchy.subsumes(PRODUCT_TYPE, category.id)) return [];
      finder ??= new ClueFinder(analysed(examples[example]).analysis, hierarchy);
      return {
        own: finder.of(template),
        shared: finder.shared,
        path: pathTo(category.id, hierarchy).slice(1),
        isChosen: isChosen(category),
        importance: shareOfLineUp(templates.length) * (isChosen(category) ? 1 : SETTINGS.confirmedCategoryWeight),
        example,
      };
    });
  });
}

function wordFeaturesOf({ own, shared }: LabelledProduct): string[] {
  return [BIAS, ...own.words.keys(), ...shared.words.keys()];
}

/** A label that is given from scratch may just be broad, but a correction also says that nothing beneath it fits. */
function endsAtLabel({ isChosen }: LabelledProduct, { isFromScratch }: CategoryParameters): boolean {
  return isChosen && !isFromScratch;
}

/** Gives the product's words a weight at each node of its path, and returns the places along it. */
function addPath(product: LabelledProduct, parameters: CategoryParameters, hierarchy: Hierarchy): Place[] {
  const places = [START];
  let parent = TOP;
  for (const type of product.path) places.push({ type, node: (parent = parameters.nodeOf(type, parent)) });
  const end = places[product.path.length].type;
  const clues = endsAtLabel(product, parameters) ? [...product.own.types, ...product.shared.types] : [];
  const refused = hierarchy.children(end).filter((child) => clues.some(({ type }) => hierarchy.subsumes(child, type)));
  const nodes = [
    ...places.slice(1).map(({ node }) => node!),
    ...refused.map((type) => parameters.nodeOf(type, parent)),
  ];
  for (const feature of wordFeaturesOf(product))
    if (parameters.canLearn(feature)) for (const node of nodes) parameters.addWord(feature, node);
  return places;
}

function rareAmong(features: string[], products: readonly LabelledProduct[], base: CategoryModel): string[] {
  const examples = new Map(features.map((feature) => [feature, new Set<number>()]));
  for (const product of products)
    for (const feature of wordFeaturesOf(product)) examples.get(feature)?.add(product.example);
  const wasRare = new Set(base.rareWords);
  return features.filter(
    (feature) =>
      (!(feature in base.words) || wasRare.has(feature)) && examples.get(feature)!.size < SETTINGS.fewestArticles,
  );
}

function fitCategories(
  products: readonly LabelledProduct[],
  base: CategoryModel,
  hierarchy: Hierarchy,
  seed: number,
): CategoryModel {
  const parameters = new CategoryParameters(base);
  const routes = products.map((product) => addPath(product, parameters, hierarchy));
  const branching = new Branching(parameters.nodes, hierarchy);
  const choices = products.flatMap((product, index) => {
    const places = routes[index];
    const byNode = parameters.numbersByNode(wordFeaturesOf(product));
    const clues = [...product.own.types, ...product.shared.types];
    return places.slice(0, endsAtLabel(product, parameters) ? undefined : -1).map((place, level): Choice => {
      const branches = branching.from(place, clues);
      const options = branches.map(({ node, features }) => [
        ...features.map((feature) => parameters.numberOfBranchFeature(feature)),
        ...(byNode.get(node) ?? []),
      ]);
      const right = branches.flatMap(({ type }, at) => (type === places[level + 1]?.type ? [at] : []));
      return { options, right, importance: product.importance };
    });
  });
  const learn = logLinear(
    parameters.isFromScratch
      ? { rate: SETTINGS.categoryRate, dropout: SETTINGS.categoryDropout, epochs: SETTINGS.categoryEpochs }
      : { rate: SETTINGS.furtherCategoryRate, dropout: 0, epochs: SETTINGS.furtherCategoryEpochs },
  );
  const { weights } = learn({
    choices,
    featureCount: parameters.start.length,
    learnable: Uint8Array.from(parameters.learnable),
    prior: { weights: Float32Array.from(parameters.start), bias: 0 },
    random: seededRandom(seed),
  });
  const model = parameters.pack(weights);
  return { ...model, rareWords: rareAmong(Object.keys(model.words), products, base) };
}

/** Platt scaling, on what is said of each product by a model that did not see it. */
function calibrate(
  products: readonly LabelledProduct[],
  folds: readonly number[],
  hierarchy: Hierarchy,
  seed: number,
): CategoryModel['calibration'] {
  const observations = [...new Set(folds)].flatMap((fold) => {
    const others = products.filter(({ example }) => folds[example] !== fold);
    const descent = new Descent(fitCategories(others, UNTRAINED, hierarchy, seed), hierarchy);
    return products
      .filter(({ example }) => folds[example] === fold)
      .flatMap(({ own, shared, path }) => {
        const { branches, broadCount, broadLogOdds } = descent.route(own, shared);
        const agrees = path.slice(0, broadCount).every((type, level) => type === branches[level].type);
        return broadCount > 0 ? { row: Float32Array.of(broadLogOdds), outcome: +agrees, weight: 1 } : [];
      });
  });
  const [intercept, slope] = fitLogistic(
    observations,
    observations.map(() => 0),
    [0, 1],
    SETTINGS.ridge,
  );
  return { slope, intercept };
}

/**
 * Learns from the categories in the examples' templates. Without a base, too few of them to cover the hierarchy build on
 * the starter's.
 */
export function trainCategories(
  examples: readonly TrainingExample[],
  hierarchy: Hierarchy,
  { base, seed }: { base?: CategoryModel; seed: number },
): CategoryModel {
  const products = labelledProducts(examples, hierarchy);
  if (base || products.filter(({ isChosen }) => isChosen).length < SETTINGS.fewestCategoryLabels) {
    const start = base ?? starterModel().categories;
    return products.length > 0 ? fitCategories(products, start, hierarchy, seed) : start;
  }
  const folds = foldsByProduct(examples, SETTINGS.folds, seededRandom(seed));
  return {
    ...fitCategories(products, UNTRAINED, hierarchy, seed),
    calibration: calibrate(products, folds, hierarchy, seed),
  };
}
