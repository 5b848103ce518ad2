import type { Choice } from '../../learning/linear/learner.ts';
import { SETTINGS } from '../settings.ts';

/** The formulae of a training, of which the first `inherited` are those of the model that it builds on. */
export interface FeatureSpace {
  formulae: readonly string[];
  inherited: number;
}

/**
 * Marks the features that are active in at least `fewest` articles. A formula may quote a name, and a model may be
 * handed on, so a new one needs `SETTINGS.fewestArticles` however small the training set is.
 */
export function learnableFeatures(
  byArticle: readonly (readonly Choice[])[],
  { formulae, inherited }: FeatureSpace,
  fewest: number,
): Uint8Array {
  const counts = new Int32Array(formulae.length);
  const lastArticle = new Int32Array(formulae.length).fill(-1);
  byArticle.forEach((choices, article) => {
    for (const { options } of choices) {
      for (const features of options) {
        for (let at = 0; at < features.length; at++) {
          const feature = features[at];
          if (lastArticle[feature] !== article) counts[feature]++;
          lastArticle[feature] = article;
        }
      }
    }
  });
  const fewestIfNew = Math.max(fewest, SETTINGS.fewestArticles);
  const learnable = new Uint8Array(formulae.length);
  for (let feature = 0; feature < counts.length; feature++)
    learnable[feature] = +(counts[feature] >= (feature < inherited ? fewest : fewestIfNew));
  return learnable;
}
