import { getTokenizer, type KuromojiToken } from 'kuromojin';
import { normaliseWithOffsets, type NormalisedText } from '../../japanese/normalise.ts';
import { lexemeOf } from './lexeme.ts';
import type { Token } from './sentence.ts';

/** Tokenises one sentence of raw text. */
export type Tokeniser = (text: string) => Token[];

/** Tokenises the columns `from` to `to` of a normalised paragraph. */
export type SliceTokeniser = (paragraph: NormalisedText, from: number, to: number) => Token[];

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

const DETAIL_OF_SYMBOL = new Map(
  Object.entries({ 括弧開: '([<「『【“', 括弧閉: ')]>」』】”', 句点: '!?。', 読点: ',、' }).flatMap(
    ([detail, symbols]) => Array.from(symbols, (symbol) => [symbol, detail]),
  ),
);

/** IPADIC knows punctuation in full width only, and takes a run of the ASCII kind for one verbal noun. */
function isSymbolRun(word: KuromojiToken): boolean {
  if (word.pos_detail_1 === '空白') return false;
  return (word.pos_detail_1 === 'サ変接続' || word.pos === '記号') && !WORD_CHARACTER.test(word.surface_form);
}

function symbolToken(surface: string, column: number, start: number, end: number): Token {
  return {
    surface,
    base: surface,
    pos: '記号',
    detail: DETAIL_OF_SYMBOL.get(surface) ?? '一般',
    subdetail: '*',
    form: '*',
    known: true,
    entry: -1,
    column,
    start,
    end,
  };
}

export async function loadSliceTokeniser(): Promise<SliceTokeniser> {
  const kuromoji = await getTokenizer({ noCacheTokenize: true });
  return (paragraph, from, to) => {
    const tokens: Token[] = [];
    let at = from;
    for (const word of kuromoji.tokenizeForSentence(paragraph.text.slice(from, to))) {
      const surface = word.surface_form;
      const known = word.word_type === 'KNOWN';
      if (!known && isSymbolRun(word)) {
        for (const symbol of surface) {
          tokens.push(symbolToken(symbol, at - from, paragraph.startOf(at), paragraph.endOf(at + symbol.length)));
          at += symbol.length;
        }
        continue;
      }
      const lexeme = lexemeOf(word, known);
      tokens.push({
        surface: known ? lexeme.surface : surface,
        base: known ? lexeme.base : surface,
        pos: lexeme.pos,
        detail: lexeme.detail,
        subdetail: lexeme.subdetail,
        form: lexeme.form,
        known,
        entry: lexeme.entry,
        column: at - from,
        start: paragraph.startOf(at),
        end: paragraph.endOf(at + surface.length),
      });
      at += surface.length;
    }
    return tokens;
  };
}

export async function loadTokeniser(): Promise<Tokeniser> {
  const tokeniseSlice = await loadSliceTokeniser();
  return (text) => {
    const normalised = normaliseWithOffsets(text, 0);
    return tokeniseSlice(normalised, 0, normalised.text.length);
  };
}
