import type { KuromojiToken } from 'kuromojin';
import { interned } from '../../interned.ts';
import type { Token } from './sentence.ts';

/** What all the tokens of one dictionary entry share. */
type Lexeme = Pick<Token, 'surface' | 'base' | 'pos' | 'detail' | 'subdetail' | 'form' | 'entry'>;

const lexemes = new Map<number, Lexeme>();
const tags = new Map<string, string>();
let entryCount = 0;

function internedTag(tag: string): string {
  if (!tags.has(tag)) tags.set(tag, interned(tag));
  return tags.get(tag)!;
}

function newLexeme(word: KuromojiToken, isKnown: boolean): Lexeme {
  const surface = interned(word.surface_form);
  return {
    surface,
    base: word.basic_form === surface ? surface : interned(word.basic_form),
    pos: internedTag(word.pos),
    detail: internedTag(word.pos_detail_1),
    subdetail: internedTag(word.pos_detail_2),
    form: internedTag(word.conjugated_form),
    entry: isKnown ? entryCount++ : -1,
  };
}

/** An unknown word's entry stands for a class of words, so only the tags of its lexeme are its own. */
export function lexemeOf(word: KuromojiToken, isKnown: boolean): Lexeme {
  const id = isKnown ? word.word_id | 0 : ~word.word_id;
  let lexeme = lexemes.get(id);
  if (!lexeme) lexemes.set(id, (lexeme = newLexeme(word, isKnown)));
  return lexeme;
}
