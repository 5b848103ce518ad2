export function percent(part: number, whole: number): number {
  return Number(((100 * part) / whole).toFixed(1));
}
