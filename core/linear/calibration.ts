import { sigmoid } from './unit.ts';

/** Platt scaling: chance = σ(slope · logit(raw) + intercept). */
export interface Calibration {
  slope: number;
  intercept: number;
}

/** For a model with too few examples to measure: wary of its own certainty. */
export const UNMEASURED: Calibration = { slope: 0.5, intercept: -0.5 };

/** How strongly the fit is drawn to its starting point. */
const RIDGE = 2;

function logit(chance: number): number {
  const bounded = Math.min(Math.max(chance, 1e-5), 1 - 1e-5);
  return Math.log(bounded / (1 - bounded));
}

export function calibrated({ slope, intercept }: Calibration, raw: number): number {
  return sigmoid(slope * logit(raw) + intercept);
}

/** Fits held-out outcomes by damped Newton steps. */
export function fitCalibration(outcomes: readonly { raw: number; right: boolean }[], start: Calibration = UNMEASURED): Calibration {
  let { slope, intercept } = start;
  for (let step = 0; step < 40; step++) {
    let [bySlope, byIntercept] = [RIDGE * (start.slope - slope), RIDGE * (start.intercept - intercept)];
    let [slopeSlope, slopeIntercept, interceptIntercept] = [RIDGE, 0, RIDGE];
    for (const { raw, right } of outcomes) {
      const input = logit(raw);
      const chance = sigmoid(slope * input + intercept);
      const curvature = chance * (1 - chance);
      bySlope += (Number(right) - chance) * input;
      byIntercept += Number(right) - chance;
      slopeSlope += curvature * input * input;
      slopeIntercept += curvature * input;
      interceptIntercept += curvature;
    }
    const determinant = 2 * (slopeSlope * interceptIntercept - slopeIntercept * slopeIntercept);
    slope += (interceptIntercept * bySlope - slopeIntercept * byIntercept) / determinant;
    intercept += (slopeSlope * byIntercept - slopeIntercept * bySlope) / determinant;
  }
  return { slope: Math.max(slope, 0.01), intercept };
}
