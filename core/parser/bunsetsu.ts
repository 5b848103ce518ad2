import type { TokenRange } from '../tokens/sentence.ts';

export interface Bunsetsu extends TokenRange {
  /** The index of the bunsetsu that this one depends on, or -1 for the root. */
  head: number;
  /** The token index of its last content word. */
  content: number;
  /** Its particles, joined: は, には, から, or ''. */
  marker: string;
}
