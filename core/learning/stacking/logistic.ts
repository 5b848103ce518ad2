import { sigmoid } from '../probability.ts';
import type { Observation } from './observation.ts';

const MOST_ROUNDS = 20;
const SETTLED_LOSS = 1e-4;

/** Solves a symmetric positive-definite system, each of whose equations ends in its right-hand side. */
function solve(equations: number[][]): number[] {
  equations.forEach((pivot, column) => {
    for (const other of equations) {
      if (other === pivot) continue;
      const factor = other[column] / pivot[column];
      for (let at = column; at < pivot.length; at++) other[at] -= factor * pivot[at];
    }
  });
  return equations.map((equation, column) => equation[equations.length] / equation[column]);
}

/**
 * Logistic regression on the first inputs of each row, by Newton's method. `start` holds the bias and then a weight for
 * each of those inputs, and `ridge` draws the fit towards it. `offsets` are fixed parts of each row's log-odds.
 */
export function fitLogistic(
  observations: readonly Observation[],
  offsets: readonly number[],
  start: readonly number[],
  ridge: number,
): number[] {
  const size = start.length;
  const terms = new Float64Array(size).fill(1);
  const evaluate = (fit: readonly number[]): { loss: number; equations: number[][] } => {
    let loss = fit.reduce((sum, value, at) => sum + (ridge / 2) * (value - start[at]) ** 2, 0);
    const equations = fit.map((value, at) => [
      ...fit.map((_, other) => ridge * +(other === at)),
      ridge * (start[at] - value),
    ]);
    observations.forEach(({ row, outcome, weight }, index) => {
      let logOdds = offsets[index] + fit[0];
      for (let at = 1; at < size; at++) logOdds += fit[at] * (terms[at] = row[at - 1]);
      const probability = sigmoid(logOdds);
      loss += weight * (Math.max(logOdds, 0) + Math.log1p(Math.exp(-Math.abs(logOdds))) - outcome * logOdds);
      for (let at = 0; at < size; at++) {
        const curvature = weight * probability * (1 - probability) * terms[at];
        for (let other = 0; other < size; other++) equations[at][other] += curvature * terms[other];
        equations[at][size] += weight * (outcome - probability) * terms[at];
      }
    });
    return { loss, equations };
  };

  let fit = [...start];
  let current = evaluate(fit);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const step = solve(current.equations);
    const before = current.loss;
    // Far from the optimum there is little curvature, and a whole step overshoots.
    for (let share = 1; share > 1e-6 && current.loss === before; share /= 2) {
      const trial = fit.map((value, at) => value + share * step[at]);
      const tried = evaluate(trial);
      if (tried.loss < before) [fit, current] = [trial, tried];
    }
    if (before - current.loss < SETTLED_LOSS * before) break;
  }
  return fit;
}
