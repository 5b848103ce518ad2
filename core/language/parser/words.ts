import { EntryCache } from '../tokens/entryCache.ts';
import type { Token, TokenRange } from '../tokens/sentence.ts';
import { hashText, mix } from './hashedModel.ts';

/** The order matters: content words come first, up to `modifier`, and punctuation last, from `comma` on. */
export const WordClass = {
  noun: 0,
  verb: 1,
  adjective: 2,
  modifier: 3,
  particle: 4,
  auxiliary: 5,
  comma: 6,
  stop: 7,
  opening: 8,
  closing: 9,
  symbol: 10,
} as const;

/** A dictionary entry as the parser's models see it: integers only. */
interface Morpheme {
  class: number;
  surface: number;
  base: number;
  /** The part of speech with its first subcategory. */
  pos: number;
  /** `pos` with the second subcategory and the conjugated form. */
  tag: number;
  form: number;
  firstCharacter: number;
  lastCharacter: number;
  /** The scripts of its first and last character. */
  script: number;
}

export interface Word extends Morpheme {
  /** Its index among the sentence's tokens. */
  token: number;
  /** What was skipped just before it, as a `Gap`. This is not the gap of a relative clause. */
  gap: number;
  /** It continues a range that must stay in one bunsetsu. */
  joined: boolean;
}

export const Gap = { none: 0, space: 1, aside: 2 } as const;

const [NOUN, VERB, ADJECTIVE, PARTICLE, AUXILIARY, SYMBOL] = ['名詞', '動詞', '形容詞', '助詞', '助動詞', '記号'].map(
  hashText,
);
const [DEPENDENT, SUFFIX, SPACE, NOMINALISER] = ['非自立', '接尾', '空白', 'の'].map(hashText);
const [COMMA, STOP, OPENING, CLOSING] = ['読点', '句点', '括弧開', '括弧閉'].map(hashText);
// IPADIC tags these as conjunctions, or even as the verb 及ぶ.
const COORDINATORS = ['および', '及び', 'ならびに', '並びに'].map(hashText);
export const CONJUNCTION = mix(hashText('接続詞'), hashText('*'));
const NAME_POS = mix(NOUN, hashText('固有名詞'));
const NAME_TAG = mix(NAME_POS, mix(hashText('一般'), hashText('*')));

function classOf(pos: number, detail: number, surface: number): number {
  if (pos === NOUN) return detail === DEPENDENT && surface === NOMINALISER ? WordClass.particle : WordClass.noun;
  if (pos === PARTICLE) return WordClass.particle;
  if (pos === AUXILIARY) return WordClass.auxiliary;
  if (pos !== SYMBOL && COORDINATORS.includes(surface)) return WordClass.particle;
  if (pos === VERB || pos === ADJECTIVE) {
    if (detail === DEPENDENT || detail === SUFFIX) return WordClass.auxiliary;
    return pos === VERB ? WordClass.verb : WordClass.adjective;
  }
  if (pos !== SYMBOL) return WordClass.modifier;
  if (detail === COMMA) return WordClass.comma;
  if (detail === STOP) return WordClass.stop;
  return detail === OPENING ? WordClass.opening : detail === CLOSING ? WordClass.closing : WordClass.symbol;
}

function scriptOf(code: number): number {
  if (code < 0x80) return code >= 0x30 && code <= 0x39 ? 1 : code >= 0x41 ? 2 : 3;
  if (code < 0x3041) return 3;
  return code < 0x30a0 ? 4 : code < 0x3100 ? 5 : 6;
}

function encode(token: Token): Morpheme {
  const surface = hashText(token.surface);
  const major = hashText(token.pos);
  const detail = hashText(token.detail);
  const form = hashText(token.form);
  const pos = mix(major, detail);
  const firstCharacter = token.surface.charCodeAt(0) | 0;
  const lastCharacter = token.surface.charCodeAt(token.surface.length - 1) | 0;
  return {
    class: classOf(major, detail, surface),
    surface,
    base: token.base === token.surface ? surface : hashText(token.base),
    pos,
    tag: mix(pos, mix(hashText(token.subdetail), form)),
    form,
    firstCharacter,
    lastCharacter,
    script: scriptOf(firstCharacter) * 8 + scriptOf(lastCharacter),
  };
}

const morphemes = new EntryCache<Morpheme>();

/** Technical writing punctuates with ， and ．, which the models know as 、 and 。. */
function morphemeAt(tokens: readonly Token[], at: number): Morpheme {
  const token = tokens[at];
  if (token.entry >= 0) return morphemes.get(token.entry) ?? morphemes.set(token.entry, encode(token));
  const isComma = token.surface === ',' && !(tokens[at - 1]?.detail === '数' && tokens[at + 1]?.detail === '数');
  if (isComma) return encode({ ...token, surface: '、', base: '、' });
  const isStop = token.surface === '.' && at === tokens.length - 1;
  return encode(isStop ? { ...token, surface: '。', base: '。', detail: '句点' } : token);
}

function wordOf(morpheme: Morpheme, token: number, gap: number, joined: boolean): Word {
  const { class: kind, surface, base, pos, tag, form, firstCharacter, lastCharacter, script } = morpheme;
  return { class: kind, surface, base, pos, tag, form, firstCharacter, lastCharacter, script, token, gap, joined };
}

const LONGEST_ASIDE = 80;
const LONGEST_TAG = 10;

/** The index of the bracket that ends an aside opened at `at`, or -1. A sentence's own brackets are no aside. */
export function asideEnd(tokens: readonly Token[], at: number): number {
  const opening = tokens[at].surface;
  if (at === 0 || (opening !== '(' && opening !== '【')) return -1;
  // A headline's closing tag, such as 【新製品】, is an aside too.
  if (opening === '【')
    return tokens.length - at <= LONGEST_TAG && tokens[tokens.length - 1].surface === '】' ? tokens.length - 1 : -1;
  const limit = Math.min(tokens.length, at + LONGEST_ASIDE);
  for (let i = at, depth = 0; i < limit; i++) {
    if (tokens[i].surface === '(') depth++;
    else if (tokens[i].surface === ')' && --depth === 0) return i;
  }
  return -1;
}

const SPACE_POS = mix(SYMBOL, SPACE);

/** The words that take part in the syntax. Spaces and bracketed asides do not, as in the treebank. */
export function wordsOf(tokens: readonly Token[], keepWhole: readonly TokenRange[]): Word[] {
  const words: Word[] = [];
  let gap: number = Gap.none;
  let joinedUntil = 0;
  let nextRange = 0;
  for (let i = 0; i < tokens.length; i++) {
    const word = wordOf(morphemeAt(tokens, i), i, gap, i < joinedUntil);
    const skipTo = word.class === WordClass.opening && !word.joined ? asideEnd(tokens, i) : -1;
    if (skipTo >= 0 && words.length > 0) {
      gap = Gap.aside;
      i = skipTo;
      continue;
    }
    for (; nextRange < keepWhole.length && keepWhole[nextRange].from <= i; nextRange++) {
      joinedUntil = Math.max(joinedUntil, keepWhole[nextRange].to);
    }
    if (word.pos === SPACE_POS) {
      gap ||= Gap.space;
      continue;
    }
    // A title such as 「君に届け」 is one noun to the sentence around it.
    if (word.joined && word.class !== WordClass.noun && isInsideName(word, tokens, joinedUntil)) {
      word.class = WordClass.noun;
      word.pos = NAME_POS;
      word.tag = NAME_TAG;
    }
    words.push(word);
    gap = Gap.none;
  }
  return words;
}

function isInsideName(word: Word, tokens: readonly Token[], nameEnd: number): boolean {
  return (
    word.class < WordClass.opening && (tokens[nameEnd]?.detail === '括弧閉' || tokens[nameEnd - 1]?.detail === '括弧閉')
  );
}
