import type { Frame } from '../../frames/frame.ts';
import type { Mention } from '../../mentions/mention.ts';
import type { Bunsetsu } from '../../parser/bunsetsu.ts';
import { and, colloc, focus, proposition, sensor, union, where, type Graph, type Rgf } from '../../rgf/calculus.ts';
import type { Token } from '../../tokens/sentence.ts';
import { poolKey, type Reading, type Role } from '../reading.ts';
import { atWord, bucket, shapeOf, tag, word, wordAt, wordPair, wordThenTag } from './words.ts';

export type MentionRgf = Rgf<Reading, Mention>;
type Tokens = readonly Token[];

const WINDOW = 6;

const tokensOf = (reading: Reading, mention: Mention): Tokens => reading.sentences[mention.sentence].tokens;
const around = (name: string, locate: (tokens: Tokens, mention: Mention) => number | number[] | undefined, rgf: Rgf<Tokens, number>): MentionRgf =>
  atWord(name, tokensOf, locate, rgf);

/** The first word before a mention, past its quotation mark. */
function before(tokens: Tokens, mention: Mention): number {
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

function isContent({ pos, detail }: Token): boolean {
  return (pos === '名詞' && detail !== '数') || (pos === '動詞' && detail === '自立');
}

function contentWords(tokens: Tokens, from: number, step: 1 | -1, count: number): number[] {
  const found: number[] = [];
  for (let at = from; at >= 0 && at < tokens.length && found.length < count; at += step) if (isContent(tokens[at])) found.push(at);
  return found;
}

function nextVerb(tokens: Tokens, mention: Mention): number {
  let at = after(tokens, mention);
  while (at < tokens.length && !(tokens[at].detail === 'サ変接続' || (tokens[at].pos === '動詞' && tokens[at].detail === '自立'))) at++;
  return at;
}

const kind = sensor<Reading, Mention>('kind', (_, mention) => (mention.within ? `${mention.kind} in ${mention.within.kind}` : mention.kind));
export const zone = sensor<Reading, Mention>('zone', (reading, mention) => reading.sentences[mention.sentence].zone);
const position = sensor<Reading, Mention>('sentence', (reading, mention) => bucket(reading.proseBefore[mention.sentence]));
export const shape = sensor<Reading, Mention>('shape', (_, mention) => shapeOf(mention.key));
const length = sensor<Reading, Mention>('len', (_, mention) => bucket(mention.to - mention.from));
const repeats = sensor<Reading, Mention>('mentions', (reading, mention) => bucket(reading.pool(poolKey(mention)).length));
export const inHeadline = sensor<Reading, Mention>('in-headline', (reading, mention) => (reading.headline.includes(mention.key) ? 'yes' : 'no'));

export function fieldLabel(reading: Reading, mention: Mention): string | undefined {
  const { fields } = reading.sentences[mention.sentence];
  return fields.length === 0 ? undefined : fields.find((field) => field.from <= mention.from && mention.from < field.to)?.label;
}

const field = union(sensor('field', fieldLabel), sensor<Reading, Mention>('field-ends', (reading, mention) => fieldLabel(reading, mention)?.slice(-2)));

const broadType = sensor<Reading, Mention>('is-a', ({ hierarchy }, { types }) => {
  if (types.length === 0) return 'untyped';
  if (hierarchy.subsumes('product', types[0])) return 'product';
  if (hierarchy.subsumes('company', types[0])) return 'company';
  const ancestors = hierarchy.ancestors(types[0]);
  return ancestors[Math.max(0, ancestors.length - 4)];
});
export const isA = sensor<Reading, Mention>('is-a', ({ hierarchy }, { types }) => (types.length === 0 ? 'untyped' : types.flatMap((type) => hierarchy.ancestors(type).slice(0, -2))));

const predicate = sensor<Reading, Role>('frame', (_, { frame }) => frame.predicate);
const role = sensor<Reading, Role>('role', (_, held) => (held.implicit ? `implicit ${held.role}` : held.role));
export const moodOf = ({ negated, hearsay, tense }: Frame): string => (negated ? 'negated' : hearsay ? 'hearsay' : tense);
const mood = sensor<Reading, Role>('tense', (_, { frame }) => moodOf(frame));
const lemma = sensor<Reading, Role>('verb', (_, { frame }) => (frame.lemma === frame.predicate ? undefined : frame.lemma));
const otherRoles = sensor<Reading, Role>('with', (_, held) => held.frame.arguments.slice(0, 6).map((argument) => argument.role).filter((name) => name !== held.role));
const inFrames = (rgf: Rgf<Reading, Role>): MentionRgf => focus('', (reading, mention) => reading.rolesOf(mention).slice(0, 8), rgf);
export const caseRole = inFrames(and(predicate, role));

/** A frame has a class name, in Latin letters, only where the predicate lexicon knows its verb. */
export const isClassed = (frame: Frame): boolean => frame.predicate.charCodeAt(0) < 0x80;
const sentenceFrames = sensor<Reading, Mention>('near', (reading, mention) => reading.framesIn(mention.sentence).filter(isClassed).map((frame) => frame.predicate));

/** A bunsetsu within its sentence. */
interface Node {
  tree: readonly Bunsetsu[];
  tokens: Tokens;
  index: number;
}

function nodeOf(reading: Reading, mention: Mention): Node | undefined {
  const tree = reading.analysis.trees[mention.sentence];
  const index = tree.findIndex((bunsetsu) => mention.to <= bunsetsu.to);
  return index < 0 ? undefined : { tree, tokens: tokensOf(reading, mention), index };
}

const dependency: Graph<Reading, Node> = (_, node) => (node.tree[node.index].head < 0 ? [] : [{ ...node, index: node.tree[node.index].head }]);
const marker = sensor<Reading, Node>('marker', (_, { tree, index }) => tree[index].marker);
const content = sensor<Reading, Node>('head', (_, { tree, tokens, index }) => wordAt(tokens, tree[index].content));
const dependencies = focus('tree', nodeOf, union(colloc(dependency, marker, content), colloc(dependency, marker, marker, content)));

const previousWord = around('left', before, word);
export const nextWord = around('right', after, word);
const lastWord = around('last', (_, mention) => mention.to - 1, union(word, tag));
const verbAfter = around('verb-after', nextVerb, word);

/** Where a part lies in its whole, and what cuts it off. */
const partPlace = sensor<Reading, Mention>('part', (reading, mention) => {
  const { kind, within, from, to } = mention;
  if (kind !== 'part' || !within) return undefined;
  const tokens = tokensOf(reading, mention);
  const edge = (at: number): string => (tokens[at].pos === '記号' ? tokens[at].surface : 'word');
  return `${from === within.from ? '^' : edge(from - 1)}|${to === within.to ? '$' : edge(to)} of ${within.kind}`;
});

/** The next date or price after a name, and how soon it comes: an item of a list has its own. */
const valueAfter = sensor<Reading, Mention>('value-after', ({ analysis: { mentions }, sentences }, mention) => {
  const isValue = ({ kind }: Mention): boolean => kind === 'price' || kind === 'date';
  const next = mentions[mention.sentence].find((other) => other.from >= mention.to && isValue(other));
  if (next) return `${next.kind} ${next.from - mention.to < 8 ? 'at once' : 'later'}`;
  if (sentences[mention.sentence].tokens.length - mention.to > 8) return undefined;
  const below = mentions[mention.sentence + 1]?.find(isValue);
  return below && `${below.kind} below`;
});

/** What a line that is not prose starts with, for a mention at its head. */
const lineHead = sensor<Reading, Mention>('heads-line', ({ sentences }, { sentence, from, to }) => {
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
  around('inside', (tokens, { from, to }) => Array.from({ length: Math.min(to - from, 8) }, (_, offset) => from + offset), union(word, tag)),
  length,
);

/** Where and how one mention stands in its sentence. */
export const CONTEXT_FEATURES: MentionRgf = union(
  and(zone, union(kind, nextWord, previousWord, sentenceFrames)),
  and(position, union(caseRole, sentenceFrames)),
  and(kind, sentenceFrames),
  position,
  field,
  sentenceFrames,
  inFrames(union(role, and(predicate, role), and(predicate, role, union(mood, otherRoles)), and(lemma, role))),
  dependencies,
  partPlace,
  lineHead,
  valueAfter,
  and(lineHead, valueAfter),
  previousWord,
  around('left', before, tag),
  around('left', (tokens, mention) => before(tokens, mention) - 1, wordPair),
  around('right', after, union(word, tag, wordPair, wordThenTag)),
  around('next', (_, mention) => mention.to, wordPair),
  and(previousWord, nextWord),
  and(nextWord, union(verbAfter, sentenceFrames)),
  verbAfter,
  around('before', (tokens, mention) => contentWords(tokens, before(tokens, mention), -1, WINDOW / 2), word),
  around('after', (tokens, mention) => contentWords(tokens, after(tokens, mention), 1, WINDOW), word),
  focus('category', (_, mention) => mention.category, union(broadType, lastWord, around('first', (_, category) => category.from, word))),
  focus('within', (_, mention) => mention.within, union(caseRole, broadType)),
  where((_, mention) => mention.refersTo !== undefined, proposition('anaphor', () => true)),
  sensor('nth-of-kind', (reading, mention) => {
    const earlier = reading.analysis.mentions[mention.sentence].filter((other) => other.kind === mention.kind && other.from < mention.from);
    return bucket(earlier.length);
  }),
);

export { broadType, kind, partPlace, repeats };
