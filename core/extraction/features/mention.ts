import type { Frame } from '../../language/frames/frame.ts';
import type { Mention } from '../../language/mentions/mention.ts';
import { and, focus, sensor, union, type Rgf } from '../../learning/rgf/calculus.ts';
import type { Token } from '../../language/tokens/sentence.ts';
import type { ArticleIndex, Role } from '../entities/articleIndex.ts';
import { atWord, bucket, range, shapeOf, tag, word } from './words.ts';

export type MentionRgf = Rgf<ArticleIndex, Mention>;
export type Tokens = readonly Token[];

function atMost<T>(count: number, items: readonly T[]): readonly T[] {
  return items.length > count ? items.slice(0, count) : items;
}

export const tokensOf = (article: ArticleIndex, mention: Mention): Tokens => article.sentences[mention.sentence].tokens;
/** Word sensors at the tokens that `locate` finds from a mention. */
export const around = (
  name: string,
  locate: (tokens: Tokens, mention: Mention) => number | number[] | undefined,
  rgf: Rgf<Tokens, number>,
): MentionRgf => atWord(name, tokensOf, locate, rgf);

/** The first word before a mention, past its quotation mark. */
export function before(tokens: Tokens, mention: Mention): number {
  const at = mention.from - (mention.kind === 'quoted' ? 2 : 1);
  return at > 0 && tokens[at].detail === '空白' ? at - 1 : at;
}

/** The first word after a mention, past its quotation mark and an aside such as (金) or (本社:東京). */
export function after(tokens: Tokens, mention: Mention): number {
  let at = mention.to + (mention.kind === 'quoted' ? 1 : 0);
  if (at < tokens.length && tokens[at].surface === '(') {
    const limit = Math.min(tokens.length, at + 40);
    for (let close = at; close < limit; close++) {
      if (tokens[close].surface !== ')') continue;
      at = close + 1;
      break;
    }
  }
  return at < tokens.length && tokens[at].detail === '空白' ? at + 1 : at;
}

function nextVerb(tokens: Tokens, mention: Mention): number {
  let at = after(tokens, mention);
  while (
    at < tokens.length &&
    !(tokens[at].detail === 'サ変接続' || (tokens[at].pos === '動詞' && tokens[at].detail === '自立'))
  )
    at++;
  return at;
}

export const kind = sensor<ArticleIndex, Mention>('kind', (_, mention) =>
  mention.within ? `${mention.kind} in ${mention.within.kind}` : mention.kind,
);
export const zone = sensor<ArticleIndex, Mention>(
  'zone',
  (article, mention) => article.sentences[mention.sentence].zone,
);
export const position = sensor<ArticleIndex, Mention>('sentence', (article, mention) =>
  bucket(article.positions.proseBefore[mention.sentence]),
);
export const shape = sensor<ArticleIndex, Mention>('shape', (_, mention) => shapeOf(mention.key));
const length = sensor<ArticleIndex, Mention>('len', (_, mention) => bucket(mention.to - mention.from));
export const repeats = sensor<ArticleIndex, Mention>('mentions', (article, mention) =>
  bucket(article.entities.of(mention)?.mentions.length ?? 0),
);
export const inHeadline = sensor<ArticleIndex, Mention>('in-headline', (article, mention) =>
  article.headline.includes(mention.key) ? 'yes' : 'no',
);

export function fieldLabel(article: ArticleIndex, mention: Mention): string | undefined {
  return article.fieldOf(mention)?.label;
}

export const field = union(
  sensor('field', fieldLabel),
  sensor<ArticleIndex, Mention>('field-ends', (article, mention) => fieldLabel(article, mention)?.slice(-2)),
);

export const broadType = sensor<ArticleIndex, Mention>('is-a', ({ hierarchy }, { types }) => {
  if (types.length === 0) return 'untyped';
  if (hierarchy.subsumes('product', types[0])) return 'product';
  if (hierarchy.subsumes('company', types[0])) return 'company';
  const ancestors = hierarchy.ancestors(types[0]);
  return ancestors[Math.max(0, ancestors.length - 4)];
});
export const isA = sensor<ArticleIndex, Mention>('is-a', ({ hierarchy }, { types }) =>
  types.length === 0 ? 'untyped' : types.flatMap((type) => hierarchy.ancestors(type).slice(0, -2)),
);

export const predicate = sensor<ArticleIndex, Role>('frame', (_, { frame }) => frame.predicate);
export const role = sensor<ArticleIndex, Role>('role', (_, held) =>
  held.implicit ? `implicit ${held.role}` : held.role,
);
export const moodOf = ({ negated, hearsay, tense }: Frame): string =>
  negated ? 'negated' : hearsay ? 'hearsay' : tense;
export const inFrames = (rgf: Rgf<ArticleIndex, Role>): MentionRgf =>
  focus('', (article, mention) => atMost(8, article.rolesOf(mention)), rgf);
export const caseRole = inFrames(and(predicate, role));

/** A frame has a class name, in Latin letters, only where the predicate lexicon knows its verb. */
export const isClassed = (frame: Frame): boolean => frame.predicate.charCodeAt(0) < 0x80;

export const previousWord = around('left', before, word);
export const nextWord = around('right', after, word);
export const lastWord = around('last', (_, mention) => mention.to - 1, union(word, tag));
export const verbAfter = around('verb-after', nextVerb, word);

/** Where a part lies in its whole, and what cuts it off. */
export const partPlace = sensor<ArticleIndex, Mention>('part', (article, mention) => {
  const { kind, within, from, to } = mention;
  if (kind !== 'part' || !within) return undefined;
  const tokens = tokensOf(article, mention);
  const edge = (at: number): string => (tokens[at].pos === '記号' ? tokens[at].surface : 'word');
  return `${from === within.from ? '^' : edge(from - 1)}|${to === within.to ? '$' : edge(to)} of ${within.kind}`;
});

/** What a line that is not prose starts with, for a mention at its head. */
export const lineHead = sensor<ArticleIndex, Mention>('heads-line', ({ sentences }, { sentence, from, to }) => {
  const { zone, tokens } = sentences[sentence];
  if (from > 3 || (zone !== 'heading' && zone !== 'spec')) return undefined;
  return `${from === 0 ? '^' : tokens[0].pos === '記号' ? 'bullet' : tokens[0].detail} ${tokens.length - to < 2 ? 'alone' : 'with more'}`;
});

/** The cheap features that the first stage filters every mention by. */
export const CRUDE_FEATURES: MentionRgf = union(
  and(kind, union(inHeadline, zone, broadType)),
  shape,
  length,
  repeats,
  position,
  previousWord,
  nextWord,
  lastWord,
  around('first', (_, mention) => mention.from, tag),
  caseRole,
  field,
  verbAfter,
  lineHead,
);

export const ownWords = union(
  lastWord,
  around('first', (_, mention) => mention.from, union(word, tag)),
  around('inside', (_, { from, to }) => range(from, Math.min(to, from + 8)), union(word, tag)),
  length,
);
