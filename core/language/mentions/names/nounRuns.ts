import { columnOf } from '../../tokens/columns.ts';
import type { Sentence, Token, TokenRange } from '../../tokens/sentence.ts';
import { LATIN_FORM } from './companyNames.ts';
import { endsKatakana, endsLatin, startsKatakana, startsLatin } from './words.ts';

const JOINERS = new Set([
  '・',
  '-',
  '/',
  '.',
  '&',
  '+',
  "'",
  '’',
  '×',
  '_',
  '!',
  ':',
  '=',
  '*',
  '☆',
  '★',
  '#',
  '@',
  ',',
]);
const TRAILERS = new Set(['+', '®', '™', '%', '!', '.']);

/** Joiners of more than one token: Ben & Jerry, X.D. Network, Aozora Co., Ltd. */
const LONG_JOINER = new RegExp(
  ` [&×] |\\.?, ?(?=${LATIN_FORM}(?![A-Za-z]))|(?<=(?:[A-Z]|\\b(?:Dr|Mr|Mrs|St|No|Co|Vol|Ver))\\.?)\\. (?=[A-Z\\d])`,
  'y',
);
/** What follows a name with no particle: its size, its count, or the 各 before its price. */
const SIZE = '(?:パック|ボトル|缶|瓶)?\\d[\\d.,]{0,6}(?:m[lL]|k?g|[個枚本粒袋包食]入?|種|色)(?![A-Za-z])|全\\d|SPF\\d';
const AFTER_NAME = new RegExp(`(?<= )(?:${SIZE})|ISBN|各(?= ?(?:[¥\\d]|税))`, 'y');
/** A word that ends a line of a list, so that the space after it is inside no name. */
const ENDS_LINE = /^(?:新?発売|登場|販売|予定)$/;

const [CIRCLED_ONE, CIRCLED_TWENTY] = ['①'.charCodeAt(0), '⑳'.charCodeAt(0)];

function isNounLike(token: Token): boolean {
  const opening = token.surface.charCodeAt(0);
  if (opening >= CIRCLED_ONE && opening <= CIRCLED_TWENTY) return false;
  if (token.pos === '名詞') return token.detail !== '非自立' && token.detail !== '代名詞' && token.detail !== '特殊';
  // At the head of a sentence the dictionary reads the イヤ of イヤホン as a cry.
  if (token.pos === '感動詞' && /^[ァ-ー]+$/.test(token.surface)) return true;
  return (
    token.pos === '接頭詞' ||
    token.detail === 'アルファベット' ||
    (!token.known && token.pos !== '記号') ||
    startsLatin(token)
  );
}

function joins(tokens: readonly Token[], at: number, inProse: boolean): boolean {
  const before = tokens[at - 1];
  const joiner = tokens[at];
  const after = tokens[at + 1];
  // A slash before a whole model number lists two products; before a letter or a figure it is part of one name.
  if (
    joiner.surface === '/' &&
    after.detail !== '数' &&
    after.surface.length > 1 &&
    /^[-\d]/.test(tokens[at + 2]?.surface ?? '')
  )
    return false;
  const latinSides = Number(endsLatin(before)) + Number(startsLatin(after));
  if (joiner.detail === '空白') {
    // Outside prose a space is punctuation, except between Latin words.
    return (
      joiner.surface === ' ' &&
      !ENDS_LINE.test(before.surface) &&
      (inProse || latinSides === 2 || (latinSides === 1 && after.detail !== 'サ変接続'))
    );
  }
  if ('-〜×'.includes(joiner.surface) && endsKatakana(before) && startsKatakana(after)) return true;
  if (joiner.surface === ',') return before.detail === '数' && after.detail === '数';
  return (
    JOINERS.has(joiner.surface) &&
    (latinSides === 2 ||
      joiner.surface === '・' ||
      joiner.surface === '&' ||
      (latinSides === 1 && joiner.surface === '-'))
  );
}

/** The length of (株) or (有) at `at`, which belongs to the name beside it. */
function shortCorporateForm(tokens: readonly Token[], at: number): number {
  return tokens[at].surface === '(' && tokens[at + 2]?.surface === ')' && '株有'.includes(tokens[at + 1].surface)
    ? 3
    : 0;
}

/** How many tokens from `at` make a long joiner. */
function longJoiner(sentence: Sentence, at: number): number {
  if (sentence.tokens[at]?.pos !== '記号') return 0;
  LONG_JOINER.lastIndex = columnOf(sentence, at);
  if (!LONG_JOINER.test(sentence.text)) return 0;
  let to = at;
  while (columnOf(sentence, to) < LONG_JOINER.lastIndex) to++;
  return to - at;
}

function followsName({ text, tokens }: Sentence, at: number): boolean {
  if (tokens[at - 1].detail !== '空白' && tokens[at].surface !== '各' && tokens[at].surface !== 'ISBN') return false;
  AFTER_NAME.lastIndex = tokens[at].column;
  return AFTER_NAME.test(text);
}

/** Whether the symbol at `to` closes the run before it: S9+, Inc., ティー〜ミント〜. */
function closesRun(sentence: Sentence, from: number, to: number): boolean {
  const { tokens } = sentence;
  if (tokens[to]?.surface === '〜') return tokens.slice(from, to).some(({ surface }) => surface === '〜');
  return to < tokens.length - 1 && TRAILERS.has(tokens[to].surface) && endsLatin(tokens[to - 1]);
}

/** The longest runs of nouns, with the symbols and spaces inside names. `taken` marks tokens that end a run. */
export function nounRuns(sentence: Sentence, taken: Uint8Array): TokenRange[] {
  const { tokens, zone } = sentence;
  const inProse = zone === 'lead' || zone === 'body';
  const runs: TokenRange[] = [];
  const nounAt = (at: number): number => {
    if (at >= tokens.length || taken[at]) return 0;
    if (tokens[at].form === 'ガル接続' && tokens[at + 1]?.surface === 'さ') return 2;
    return isNounLike(tokens[at]) ? 1 : shortCorporateForm(tokens, at);
  };
  /** The tokens that carry a run on from `at`: a noun, after a joiner or not. */
  const continuation = (at: number): number => {
    const adjacent = nounAt(at);
    const gap = adjacent ? 0 : longJoiner(sentence, at) || Number(nounAt(at + 1) > 0 && joins(tokens, at, inProse));
    const length = gap === 0 ? adjacent : nounAt(at + gap);
    return length > 0 && !followsName(sentence, at + gap) ? gap + length : 0;
  };
  for (let from = 0; from < tokens.length; from++) {
    let to = from + nounAt(from);
    if (to === from) continue;
    for (let length = continuation(to); length > 0; length = continuation(to)) to += length;
    if (closesRun(sentence, from, to)) to++;
    runs.push({ from, to });
    from = to - 1;
  }
  return runs;
}
