import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { logit, probabilitiesOf, sigmoid } from '../../learning/probability.ts';
import { SETTINGS } from '../settings.ts';
import { Branching, START, type Branch } from './branches.ts';
import { BIAS, forEachWeight, type CategoryModel } from './categoryModel.ts';
import type { Clues } from './clues.ts';

/** The branches taken from `product` down. */
export interface Route {
  branches: Branch[];
  /** How many of them lead to the broad category, and its log-odds before calibration. */
  broadCount: number;
  broadLogOdds: number;
  /** That the product lies in the last one. */
  probability: number;
}

/** Walks down from `product`, each time along the likeliest branch, for as long as that is likely enough. */
export class Descent {
  readonly #model: CategoryModel;
  readonly #branching: Branching;

  constructor(model: CategoryModel, hierarchy: Hierarchy) {
    this.#model = model;
    this.#branching = new Branching(model.nodes, hierarchy);
  }

  /** Each node's score from an article's shared clues, to be given to `route` for each of its products. */
  articleScores({ words }: Clues): Float64Array {
    return this.#addWords(new Float64Array(this.#model.nodes.length), [BIAS, ...words.keys()]);
  }

  route(own: Clues, shared: Clues, articleScores = this.articleScores(shared)): Route {
    const { nodes, calibration } = this.#model;
    const scores = this.#addWords(articleScores.slice(), own.words.keys());
    const clues = [...own.types, ...shared.types];
    const route: Route = { branches: [], broadCount: 0, broadLogOdds: 0, probability: 1 };
    for (let broadProbability = 1; ;) {
      const branches = this.#branching.from(route.branches.at(-1) ?? START, clues);
      if (branches.length === 0) return route;
      const shares = probabilitiesOf(
        branches.map(({ node, features }) => (node === undefined ? 0 : scores[node]) + this.#branchScore(features)),
      );
      const best = branches[shares.indexOf(shares.reduce((a, b) => Math.max(a, b)))];
      // Merged types leave two nodes with one type.
      const share = shares.reduce((sum, each, at) => (branches[at].type === best.type ? sum + each : sum), 0);
      if (best.node !== undefined && nodes[best.node].isBroad) {
        if (share < SETTINGS.broadCategoryThreshold) return route;
        broadProbability *= share;
        route.broadCount++;
        route.broadLogOdds = logit(broadProbability);
        route.probability = sigmoid(calibration.intercept + calibration.slope * route.broadLogOdds);
      } else {
        const isSupported = best.clues.length > 0 || (best.node !== undefined && scores[best.node] > 0);
        const threshold =
          route.branches.length === 0 ? SETTINGS.broadCategoryThreshold : SETTINGS.narrowCategoryThreshold;
        if (!isSupported || share < threshold) return route;
        route.probability *= share;
      }
      route.branches.push(best);
    }
  }

  #branchScore(features: readonly string[]): number {
    let score = 0;
    for (const feature of features) score += this.#model.branches[feature] ?? 0;
    return score;
  }

  #addWords(scores: Float64Array, features: Iterable<string>): Float64Array {
    const add = (node: number, weight: number): void => void (scores[node] += weight);
    for (const feature of features) forEachWeight(this.#model.words[feature], add);
    return scores;
  }
}
