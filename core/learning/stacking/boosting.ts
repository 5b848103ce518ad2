import { shuffled, type Random } from '../../random.ts';
import { sigmoid } from '../probability.ts';
import { BinnedRows } from './bins.ts';
import type { Observation } from './observation.ts';
import type { Tree } from './tree.ts';
import { TreeGrower, type TreeSettings } from './treeGrower.ts';

export interface BoostingSettings extends TreeSettings {
  trees: number;
  /** The shares of the inputs, and of the rows that are still in doubt, that one tree sees. */
  inputShare: number;
  rowShare: number;
}

/** Rows whose error is smaller than this are sampled in proportion to it, and weighted to make up for that. */
const SETTLED_ERROR = 0.08;

/** Gradient-boosted trees for the logistic loss, which add to the log-odds that each observation starts from. */
export function boostTrees(
  observations: readonly Observation[],
  startingLogOdds: readonly number[],
  settings: BoostingSettings,
  random: Random,
): Tree[] {
  const rows = new BinnedRows(observations.map(({ row }) => row));
  const grower = new TreeGrower(rows, observations.length, settings);
  const logOdds = Float64Array.from(startingLogOdds);
  const varying = [...rows.edges.keys()].filter((input) => rows.edges[input].length > 0);
  return Array.from({ length: settings.trees }, () => {
    const members: number[] = [];
    for (let index = 0; index < observations.length; index++) {
      const { outcome, weight } = observations[index];
      const probability = sigmoid(logOdds[index]);
      const share = Math.min(1, Math.abs(outcome - probability) / SETTLED_ERROR);
      if (random() >= share * settings.rowShare) continue;
      members.push(index);
      grower.gradients[index] = (weight * (outcome - probability)) / share;
      grower.curvatures[index] = (weight * probability * (1 - probability)) / share;
    }
    const inputs = shuffled(varying, random).slice(0, Math.ceil(varying.length * settings.inputShare));
    const tree = grower.grow(members, inputs);
    for (let index = 0; index < logOdds.length; index++) logOdds[index] += grower.valueAt(tree, index);
    return tree;
  });
}
