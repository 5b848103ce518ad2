import type { Span } from '../span.ts';

export interface Article {
  /** The text as decoded, before any normalising. Every offset in the product points into it. */
  text: string;
  /** The headline, or '' if the article has none. */
  title: string;
  /** Where the headline stands in `text`. */
  headline: Span | null;
  /** YYYY-MM-DD. */
  date: string | null;
  /** Parts of `text` that describe the file and are not analysed, such as its URL line and dateline; in order. */
  metadata: Span[];
}
