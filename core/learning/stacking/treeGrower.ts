import { BIN_COUNT, type BinnedRows } from './bins.ts';
import type { Tree } from './tree.ts';

export interface TreeSettings {
  depth: number;
  /** The share of each tree's Newton step that is taken. */
  rate: number;
  /** λ, the L2 penalty on a leaf's value. */
  ridge: number;
  /** The least summed curvature on each side of a split. */
  lightestLeaf: number;
}

/** Grows one tree after another on the same rows, each by a Newton step on the gradients and curvatures set for it. */
export class TreeGrower {
  readonly gradients: Float64Array;
  readonly curvatures: Float64Array;
  readonly #rows: BinnedRows;
  readonly #settings: TreeSettings;
  #inputs = new Int32Array();
  /** For each inner node of the last tree, the last bin that goes left. */
  readonly #lastBins: Int32Array;

  constructor(rows: BinnedRows, count: number, settings: TreeSettings) {
    this.#rows = rows;
    this.#settings = settings;
    this.gradients = new Float64Array(count);
    this.curvatures = new Float64Array(count);
    this.#lastBins = new Int32Array(2 ** settings.depth - 1);
  }

  grow(members: number[], inputs: readonly number[]): Tree {
    const inner = this.#lastBins.fill(BIN_COUNT).length;
    const zeros = (length: number): number[] => new Array<number>(length).fill(0);
    const tree = { inputs: zeros(inner), thresholds: zeros(inner), values: zeros(2 * inner + 1) };
    this.#inputs = Int32Array.from(inputs);
    this.#split(tree, 0, members, this.#histogram(members));
    return tree;
  }

  /** The last tree's value for a training row. */
  valueAt({ inputs, values }: Tree, row: number): number {
    const { bins, width } = this.#rows;
    let node = 0;
    while (node < inputs.length) node = 2 * node + 1 + +(bins[row * width + inputs[node]] > this.#lastBins[node]);
    return values[node];
  }

  /** Pairs of summed gradient and curvature, by sampled input and bin. */
  #histogram(members: readonly number[]): Float64Array {
    const { bins, width } = this.#rows;
    const inputs = this.#inputs;
    const sums = new Float64Array(inputs.length * BIN_COUNT * 2);
    for (const member of members) {
      const gradient = this.gradients[member];
      const curvature = this.curvatures[member];
      for (let at = 0; at < inputs.length; at++) {
        const cell = 2 * (at * BIN_COUNT + bins[member * width + inputs[at]]);
        sums[cell] += gradient;
        sums[cell + 1] += curvature;
      }
    }
    return sums;
  }

  #bestSplit(sums: Float64Array, gradient: number, curvature: number): { input: number; bin: number } | undefined {
    const { ridge, lightestLeaf } = this.#settings;
    let best: { input: number; bin: number } | undefined;
    let bestGain = (gradient * gradient) / (curvature + ridge);
    this.#inputs.forEach((input, at) => {
      let [left, leftCurvature] = [0, 0];
      for (let bin = 0; bin < this.#rows.edges[input].length; bin++) {
        left += sums[2 * (at * BIN_COUNT + bin)];
        leftCurvature += sums[2 * (at * BIN_COUNT + bin) + 1];
        if (leftCurvature < lightestLeaf || curvature - leftCurvature < lightestLeaf) continue;
        const right = gradient - left;
        const gain = (left * left) / (leftCurvature + ridge) + (right * right) / (curvature - leftCurvature + ridge);
        if (gain > bestGain) [best, bestGain] = [{ input, bin }, gain];
      }
    });
    return best;
  }

  #split(tree: Tree, node: number, members: readonly number[], sums: Float64Array | undefined): void {
    let [gradient, curvature] = [0, 0];
    for (const member of members) {
      gradient += this.gradients[member];
      curvature += this.curvatures[member];
    }
    const { rate, ridge } = this.#settings;
    const split = sums && this.#bestSplit(sums, gradient, curvature);
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    const value = Math.round((1000 * rate * gradient) / (curvature + ridge)) / 1000 + 0;
    if (!split) return fillSubtree(tree, node, value);
    tree.values[node] = value;
    tree.inputs[node] = split.input;
    tree.thresholds[node] = this.#rows.edges[split.input][split.bin];
    this.#lastBins[node] = split.bin;

    const { bins, width } = this.#rows;
    const sides: number[][] = [[], []];
    for (const member of members) sides[+(bins[member * width + split.input] > split.bin)].push(member);
    const smaller = +(sides[1].length < sides[0].length);
    const ofSmaller = 2 * node + 1 < tree.inputs.length ? this.#histogram(sides[smaller]) : undefined;
    if (ofSmaller) for (let cell = 0; cell < sums.length; cell++) sums[cell] -= ofSmaller[cell];
    this.#split(tree, 2 * node + 1 + smaller, sides[smaller], ofSmaller);
    this.#split(tree, 2 * node + 2 - smaller, sides[1 - smaller], ofSmaller && sums);
  }
}

function fillSubtree(tree: Tree, node: number, value: number): void {
  tree.values[node] = value;
  if (node < tree.inputs.length) for (const child of [2 * node + 1, 2 * node + 2]) fillSubtree(tree, child, value);
}
