// A word that the user files adds to the log-odds that a model gives its name. The model's own view still counts, so a
// filed company that an article merely mentions stays out.
import { companyGroupOf } from '../../hierarchy/companies.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { shippedHierarchy } from '../../hierarchy/shipped.ts';
import type { Mention } from '../../language/mentions/mention.ts';
import { hasTypeUnder } from '../../language/mentions/names/clues.ts';
import { logit, sigmoid } from '../../learning/probability.ts';
import { overlaps } from '../../span.ts';
import type { Candidate } from '../entities/candidate.ts';
import { filedWordFor } from '../entities/filedWordFor.ts';
import { FILED_WORD_WEIGHT, SETTINGS } from '../settings.ts';
import { ANCHOR_SLOT } from '../templates/slots.ts';

/** A shorter word with no quotation marks is as often a kind or a brand as a product's whole name. */
const SHORTEST_WHOLE_NAME = 7;

export interface WeighedName {
  name: Pick<Candidate, 'key' | 'mentions' | 'wording'>;
  probability: number;
}

const raised = (probability: number, weight: number): number => sigmoid(logit(probability) + weight);
const isQuoted = ({ kind }: Mention): boolean => kind === 'quoted';

function isKnownCompany(key: string): boolean {
  const shipped = shippedHierarchy();
  return companyGroupOf(key) !== undefined || hasTypeUnder(shipped.typesOfWord(key), 'organization', shipped);
}

/**
 * Ranks the options for a slot other than the product with the user's words counted in, the likeliest first. Between two
 * companies that the model knew, filing one tells it nothing, so its choice stands.
 */
export function rankFillsWithFiledWords<Option extends { probability: number }>(
  options: readonly Option[],
  nameOf: (option: Option) => WeighedName['name'],
  slot: string,
  hierarchy: Hierarchy,
): Option[] {
  const byProbability = (a: Option, b: Option): number => b.probability - a.probability;
  const isFiled = (option: Option): boolean => filedWordFor(slot, nameOf(option).key, hierarchy) !== undefined;
  const ranked = options.toSorted(byProbability);
  if (!ranked.some(isFiled)) return ranked;
  const [best] = ranked;
  const choice = best.probability >= SETTINGS.fillThreshold && !isFiled(best) ? nameOf(best) : undefined;
  const isChoiceKnown = choice !== undefined && isKnownCompany(choice.key);
  const reweighed = (option: Option): Option => {
    const name = nameOf(option);
    const weight = !isKnownCompany(name.key)
      ? FILED_WORD_WEIGHT.company
      : isChoiceKnown
        ? 0
        : FILED_WORD_WEIGHT.knownCompany;
    // If the model chose this name cut short or run on, the filed one starts from that choice's probability. A longer
    // name that begins with it is another company: ミナモ食品 is not ミナモ.
    const inherits = choice && !isChoiceKnown && isMiscut(choice, name) && !choice.key.startsWith(name.key);
    return { ...option, probability: raised((inherits ? best : option).probability, weight) };
  };
  return ranked.map((option) => (isFiled(option) ? reweighed(option) : option)).sort(byProbability);
}

/** Whether a longer wording is only the word with something run on, and not the name of a model or flavour of it. */
function runsOn(word: string, longer: Mention): boolean {
  if (isQuoted(longer) || word.length < SHORTEST_WHOLE_NAME || word.length * 2 <= longer.key.length) return false;
  return !/^[a-z\d-]/.test(longer.key.slice(longer.key.indexOf(word) + word.length));
}

/** ARROWS, where the article launches ARROWS X or has the word only inside longer names. */
function isPartOfName({ key, mentions }: WeighedName['name'], launched: readonly WeighedName[]): boolean {
  const isPartOf = ({ name }: WeighedName): boolean =>
    name.key !== key &&
    !runsOn(key, name.wording) &&
    (mentions.some(isQuoted) ? name.key.startsWith(key) : name.key.includes(key));
  return (
    launched.some(isPartOf) ||
    mentions.every(({ kind, within }) => kind === 'part' && within && within.key !== key && !runsOn(key, within))
  );
}

/** Whether the model's name is the filed one cut short or run on. */
function isMiscut({ key, wording }: WeighedName['name'], filed: WeighedName['name']): boolean {
  return key !== filed.key && filed.mentions.some((mention) => overlaps(mention, wording));
}

/**
 * Ranks an article's products again with the user's words counted in. `launched` are those of `ranked` that the model
 * gives by itself, and `filed` are the filed names with their probabilities as names.
 */
export function rankProductsWithFiledWords<Product extends WeighedName>(
  ranked: readonly Product[],
  launched: readonly WeighedName[],
  filed: readonly Product[],
  hierarchy: Hierarchy,
): Product[] {
  const threshold = launched.length > 0 ? SETTINGS.productThreshold : SETTINGS.firstProductThreshold;
  const nameWeight = launched.length > 0 ? FILED_WORD_WEIGHT.product : FILED_WORD_WEIGHT.productWithoutRelease;
  const byKey = new Map(ranked.map((product) => [product.name.key, product]));
  // A filed word does not make its product more prominent than the lead.
  const ceiling = launched.length > 0 ? Math.max(threshold, launched[0].probability) : 1;
  for (const product of filed) {
    const { name } = product;
    if (isPartOfName(name, launched)) continue;
    const isWholeName = name.key.length >= SHORTEST_WHOLE_NAME || name.mentions.some(isQuoted);
    const own = Math.min(
      ceiling,
      raised(product.probability, isWholeName ? nameWeight : FILED_WORD_WEIGHT.kindOrBrand),
    );
    if (own < threshold) continue;
    const miscut = launched.filter(
      (other) => isMiscut(other.name, name) && !filedWordFor(ANCHOR_SLOT, other.name.key, hierarchy),
    );
    for (const other of miscut) byKey.delete(other.name.key);
    const known = byKey.get(name.key);
    const probability = Math.max(own, known?.probability ?? 0, miscut[0]?.probability ?? 0);
    byKey.set(name.key, { ...(known ?? product), probability });
  }
  return [...byKey.values()].sort((a, b) => b.probability - a.probability);
}
