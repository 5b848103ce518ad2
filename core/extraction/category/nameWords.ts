import type { Hierarchy, TypeId } from '../../hierarchy/hierarchy.ts';
import { isCategory } from './category.ts';

/** A word of the hierarchy inside a name. */
export interface NameWord {
  word: string;
  start: number;
  end: number;
  /** Those of its types that are categories. */
  types: TypeId[];
  /** So short that it may be there by accident, as ナン is in コナン. */
  isDoubtful: boolean;
}

const LONGEST_WORD = 24;
const LATIN_PAIR = /^[a-z]{2}/;
const KANA_PAIR = /^(?:[ァ-ー]{2}|[ぁ-ゖ]{2})/;

function cuts(pair: RegExp, name: string, at: number): boolean {
  return at > 0 && pair.test(name.slice(at - 1, at + 1));
}

function nameWord(name: string, start: number, end: number, listed: readonly TypeId[], hierarchy: Hierarchy): NameWord {
  const word = name.slice(start, end);
  const isCut = cuts(KANA_PAIR, name, start) || cuts(KANA_PAIR, name, end);
  const isDoubtful = word.length < name.length && word.length <= (isCut ? 2 : 1);
  return { word, start, end, isDoubtful, types: listed.filter((type) => isCategory(type, hierarchy)) };
}

/** The longest word of a folded name that ends at an offset. */
export function wordEndingAt(name: string, end: number, hierarchy: Hierarchy): NameWord | undefined {
  if (cuts(LATIN_PAIR, name, end)) return undefined;
  const found = hierarchy.wordEndingAt(
    name,
    end,
    (start) => end - start <= LONGEST_WORD && !cuts(LATIN_PAIR, name, start),
  );
  return found && nameWord(name, found.start, end, found.value, hierarchy);
}

/** The longest word that begins a folded name. */
export function firstWord(name: string, hierarchy: Hierarchy): NameWord | undefined {
  for (let end = name.length; end > 0; end--) {
    const listed = hierarchy.typesOfWord(name.slice(0, end));
    if (listed.length > 0 && !cuts(LATIN_PAIR, name, end)) return nameWord(name, 0, end, listed, hierarchy);
  }
  return undefined;
}

/**
 * The category words of a folded name, from its end, where Japanese has the head. They are found by their spelling,
 * since the tokenizer leaves a coined name whole.
 */
export function wordsInName(name: string, hierarchy: Hierarchy): NameWord[] {
  const words: NameWord[] = [];
  for (let end = name.length; end > 0;) {
    const found = wordEndingAt(name, end, hierarchy);
    if (found?.types.length) words.push(found);
    end = found && !found.isDoubtful ? found.start : end - 1;
  }
  return words;
}
