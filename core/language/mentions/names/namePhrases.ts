import type { Sentence, Token, TokenRange } from '../../tokens/sentence.ts';
import { isValue, type Mention } from '../mention.ts';

const NAME_FIELD = /名称?$|^(?:製品|商品|タイトル|モデル|グレード|ブランド|メーカー)$|[売発造]元$|開発者$/;
const MOST_TOKENS = 14;

const isSeparator = ({ surface }: Token): boolean => '|/,…:'.includes(surface) || surface.includes('\t');
const isNumbering = (tokens: readonly Token[], at: number): boolean =>
  /^[①-⑳]/.test(tokens[at].surface) || (tokens[at].detail === '数' && /^[.)位]/.test(tokens[at + 1]?.surface ?? ''));

/** A range without its bullet or number in front, and without an aside or a size behind. */
function trimmed(tokens: readonly Token[], range: TokenRange): TokenRange {
  let { from, to } = range;
  while (from < to && (tokens[from].pos === '記号' || isNumbering(tokens, from))) from++;
  for (let at = from; at < to; at++) {
    const startsSize =
      tokens[at].detail === '空白' &&
      tokens[at + 1]?.detail === '数' &&
      at + 2 < to &&
      tokens[at + 2].detail !== '空白';
    if (tokens[at].detail === '括弧開' || tokens[at].detail === '括弧閉' || startsSize) to = at;
  }
  while (from < to && (tokens[to - 1].pos === '記号' || tokens[to - 1].surface === '各')) to--;
  return { from, to };
}

/** The cells of a list item or table row, which end at a separator, a date or a price. */
function cellsOf({ tokens }: Sentence, values: readonly Mention[]): TokenRange[] {
  const cells: TokenRange[] = [];
  let from = 0;
  for (let at = 0; at <= tokens.length && cells.length < 3; at++) {
    const value = values.find((mention) => mention.from === at);
    if (at < tokens.length && !value && !isSeparator(tokens[at])) continue;
    if (at > from) cells.push({ from, to: at });
    if (value) at = value.to - 1;
    from = at + 1;
  }
  return cells;
}

/** In a launch sentence, what stands between a comma or a space and を. */
function objectsOf({ tokens }: Sentence): TokenRange[] {
  const objects: TokenRange[] = [];
  let from = 0;
  tokens.forEach(({ detail, surface }, at) => {
    if (detail === '読点' || detail === '係助詞') from = at + 1;
    else if (surface === 'を') objects.push({ from, to: at });
  });
  return objects.filter((object) => !tokens.slice(object.from, object.to).some(({ surface }) => surface === 'を'));
}

/** What stands before a price in brackets, back to a particle that cannot be inside a name: 牛あんかけ焼きそば(690円). */
function pricedNames({ tokens }: Sentence, mentions: readonly Mention[]): TokenRange[] {
  const prices = mentions.filter(({ kind }) => kind === 'price');
  return prices.flatMap(({ from: priceAt }) => {
    const to = [priceAt - 1, priceAt - 2, priceAt - 3].find((at) => tokens[at]?.surface === '(') ?? 0;
    const ends = (at: number): boolean => {
      const { pos, detail, surface } = tokens[at];
      return pos === '記号'
        ? detail !== '空白' && surface !== '・'
        : pos === '助詞' && surface !== 'の' && surface !== 'と';
    };
    const names: TokenRange[] = [];
    for (let from = to - 1; from >= 0 && to - from <= MOST_TOKENS && !ends(from) && names.length < 2; from--) {
      if (from === 0 || ends(from - 1) || tokens[from - 1].surface === 'の') names.push({ from, to });
    }
    return names;
  });
}

/** Stretches that may be one name, particles and all: 焼きりんごとカスタードのパイ is no run of nouns. */
export function namePhrases(sentence: Sentence, mentions: readonly Mention[], statesLaunch: boolean): TokenRange[] {
  const { tokens, zone, fields } = sentence;
  let phrases: TokenRange[] = [];
  if (zone === 'spec') phrases = fields.filter((field) => NAME_FIELD.test(field.label));
  else if (zone === 'heading') phrases = cellsOf(sentence, mentions.filter(isValue));
  else if (zone === 'lead' && statesLaunch) phrases = objectsOf(sentence);
  return [...phrases, ...pricedNames(sentence, mentions)]
    .map((phrase) => trimmed(tokens, phrase))
    .filter(
      ({ from, to }) =>
        to > from &&
        (zone === 'spec' ||
          (to - from <= MOST_TOKENS && tokens[to - 1].pos !== '助詞' && tokens[to - 1].pos !== '助動詞')),
    );
}
