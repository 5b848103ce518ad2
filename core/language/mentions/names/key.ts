import { normalise } from '../../../japanese/normalise.ts';

export const CORPORATE_FORM = /株式会社|有限会社|合同会社|\(株\)|\(有\)/;
const NAME_NOISE = new RegExp(`${CORPORATE_FORM.source}|[\\s「」『』“”"®™]`, 'g');
/** Most names are in kana and kanji alone, and are their own key. */
const MAY_CHANGE = /[^ぁ-ー一-鿿]|会社/;

/** As `nameKey`, for text that is already normalised. */
export function keyOfNormalised(text: string): string {
  if (!MAY_CHANGE.test(text)) return text;
  return text.replace(NAME_NOISE, '').toLowerCase();
}

/** Equal for wordings that differ only in width, case, spaces, quotation marks or corporate form. */
export function nameKey(text: string): string {
  return keyOfNormalised(normalise(text));
}
