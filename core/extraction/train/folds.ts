import { shuffled, type Random } from '../../random.ts';
import { acceptedKeys } from '../templates/fill.ts';
import { ANCHOR_SLOT } from '../templates/slots.ts';
import { articleOf, type TrainingExample } from './examples.ts';

/** Each example's fold. Articles that share a product or a headline are in one, so that none is tested on its twin. */
export function foldsByProduct(examples: readonly TrainingExample[], folds: number, random: Random): number[] {
  const parents = [...examples.keys()];
  const rootOf = (index: number): number => {
    while (parents[index] !== index) index = parents[index] = parents[parents[index]];
    return index;
  };
  const firstWith = new Map<string, number>();
  examples.forEach((example, index) => {
    const { templates, origin, isSynthetic } = example;
    const products = templates.flatMap((template) =>
      template[ANCHOR_SLOT] ? acceptedKeys('name', template[ANCHOR_SLOT]).slice(0, 1) : [],
    );
    // Made-up articles draw on one stock of names, which would join them all.
    for (const key of isSynthetic ? [origin] : [...products, articleOf(example).title, origin]) {
      if (!key) continue;
      if (!firstWith.has(key)) firstWith.set(key, index);
      parents[rootOf(index)] = rootOf(firstWith.get(key)!);
    }
  });
  const roots = parents.map((_, index) => rootOf(index));
  const groups = shuffled([...new Set(roots)], random);
  // One story told over and over must still leave something to learn from in each fold.
  if (groups.length < 2 * folds) return roots.map((_, index) => index % folds);
  const foldOfGroup = new Map(groups.map((root, place) => [root, place % folds]));
  return roots.map((root) => foldOfGroup.get(root)!);
}

/** What is learned without each fold in turn, and last what is learned from them all. */
export function crossFit<Item extends { fold: number }, Fitted>(
  items: readonly Item[],
  folds: number,
  fit: (from: Item[], fold: number) => Fitted,
): Fitted[] {
  return Array.from({ length: folds + 1 }, (_, fold) =>
    fit(
      items.filter((item) => item.fold !== fold),
      fold,
    ),
  );
}
