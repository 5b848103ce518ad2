import type { InputRow } from './tree.ts';

/** A row with its right answer, for a combiner to learn from. */
export interface Observation {
  row: InputRow;
  /** From 0 to 1. */
  outcome: number;
  weight: number;
}
