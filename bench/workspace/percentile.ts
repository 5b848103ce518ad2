/** By nearest rank, rounded to a whole number. */
export function percentile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);
}
