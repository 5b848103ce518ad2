import type { Frame } from '../../language/frames/frame.ts';
import { and, focus, proposition, sensor, union, type Rgf } from '../../learning/rgf/calculus.ts';
import type { Sentence } from '../../language/tokens/sentence.ts';
import type { ArticleIndex } from '../entities/articleIndex.ts';
import { isProse } from '../entities/positions.ts';
import { isClassed, moodOf } from './mention.ts';

const OPENING_SENTENCES = 3;

const topic = sensor<ArticleIndex, Sentence>('topic', (article, { index }) => article.topicsOf(index));
export const headlineTopic = sensor<ArticleIndex, unknown>('headline-topic', (article) => article.headlineTopics);
const words = sensor<ArticleIndex, Sentence>('word', (_, { tokens }) =>
  tokens
    .filter(({ pos, detail }) => (pos === '名詞' && detail !== '数') || pos === '動詞' || pos === '接頭詞')
    .map(({ base }) => base),
);
const predicate = sensor<ArticleIndex, Frame>('frame', (_, frame) => frame.predicate);
const place = sensor<ArticleIndex, Frame>('in', (article, { sentence }) =>
  article.placeOf(article.sentences[sentence]),
);
const roles = sensor<ArticleIndex, Frame>('with', (_, frame) => frame.arguments.slice(0, 6).map(({ role }) => role));

const types = sensor<ArticleIndex, Sentence>('is-a', ({ analysis, hierarchy }, { index }) =>
  analysis.mentions[index].flatMap(({ types }) =>
    types.length === 0 ? [] : hierarchy.ancestors(types[0]).slice(-6, -2),
  ),
);
const ending = sensor<ArticleIndex, Sentence>('ends-with', (_, { tokens }) =>
  tokens
    .filter(({ pos }) => pos !== '記号')
    .slice(-2)
    .map(({ base }) => base)
    .join(' '),
);

/** What an article as a whole says about whether it reports a release. */
export const ARTICLE_FEATURES: Rgf<ArticleIndex, null> = union(
  proposition('true', () => true),
  headlineTopic,
  focus(
    'headline',
    (article) => article.sentences.filter(({ zone }) => zone === 'headline'),
    union(words, types, ending),
  ),
  focus(
    'opening',
    ({ positions }) => positions.telling.filter(isProse).slice(0, OPENING_SENTENCES),
    union(words, topic, types),
  ),
  focus(
    'article',
    ({ analysis, positions }) =>
      analysis.frames.filter((frame) => isClassed(frame) && positions.isTelling(frame.sentence)),
    union(
      predicate,
      and(
        predicate,
        union(
          place,
          roles,
          sensor('tense', (_, frame) => moodOf(frame)),
          sensor('verb', (_, frame) => frame.lemma),
        ),
      ),
    ),
  ),
  focus('article', (article) => article.positions.telling, topic),
  focus(
    'article',
    (article) => article.sentences.flatMap(({ fields }) => fields),
    sensor('field-ends', (_, field) => field.label.slice(-2)),
  ),
);
