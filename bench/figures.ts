/** To one decimal place. */
export function rounded(figure: number): number {
  return Number(figure.toFixed(1));
}

export function percent(part: number, whole: number): number {
  return rounded((100 * part) / whole);
}

export function mean(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}
