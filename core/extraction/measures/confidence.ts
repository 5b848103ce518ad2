import { logit } from '../../learning/probability.ts';
import { MeasureSet } from './measureSet.ts';

/** The probabilities behind a fill. */
export interface Grounds {
  /** That the fill is right if its product is; for the product itself, that its name is. */
  own: number;
  product: number;
  /** That the article's likeliest product is launched. */
  release: number;
  isFirst: boolean;
}

/** Whether a fill that was given is right. */
export const CONFIDENCE_MEASURES = new MeasureSet<Grounds>({
  both: ({ own, product }) => logit(own * product),
  own: ({ own }) => logit(own),
  product: ({ product }) => logit(product),
  release: ({ release }) => logit(release),
  'is first': ({ isFirst }) => isFirst,
});
