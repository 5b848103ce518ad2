export function sigmoid(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** The inverse of `sigmoid`, kept finite. */
export function logit(probability: number): number {
  const bounded = Math.min(Math.max(probability, 1e-5), 1 - 1e-5);
  return Math.log(bounded / (1 - bounded));
}

/** The probability of each option; what is left over is the probability of empty. */
export function probabilitiesOf(scores: readonly number[]): number[] {
  const top = scores.reduce((a, b) => Math.max(a, b), 0);
  const shares = scores.map((score) => Math.exp(score - top));
  const total = shares.reduce((a, b) => a + b, Math.exp(-top));
  return shares.map((share) => share / total);
}

/** The log-odds that some option is right rather than empty. */
export function logOddsOfAny(scores: readonly number[]): number {
  return Math.log(scores.reduce((odds, score) => odds + Math.exp(score), 0));
}
