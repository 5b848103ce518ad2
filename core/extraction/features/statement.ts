import { tokenAt } from '../../language/tokens/columns.ts';
import { matchesOf } from '../../matches.ts';
import type { Mention } from '../../language/mentions/mention.ts';
import { aloneAndWith, and, proposition, sensor, union, type Rgf } from '../../learning/rgf/calculus.ts';
import { LAUNCH_WORDS } from '../../language/mentions/launchWords.ts';
import type { Sentence, Token } from '../../language/tokens/sentence.ts';
import type { Candidate } from '../entities/candidate.ts';
import type { ArticleIndex } from '../entities/articleIndex.ts';
import { headlineTopic } from './article.ts';
import { moodOf } from './mention.ts';
import { datedNear } from './values.ts';
import { atWord, bucket, word, wordAt, wordPair, wordTriple } from './words.ts';

/** A word that could state a launch. Whether it does is learned. */
export interface Statement {
  sentence: Sentence;
  /** The word's token index. */
  at: number;
  /** The filter's best product. */
  product: Candidate | undefined;
}

const MOST_STATEMENTS = 12;

export function statementsOf(article: ArticleIndex, product: Candidate | undefined): Statement[] {
  const statements: Statement[] = [];
  for (const sentence of article.sentences) {
    if (sentence.zone === 'links') continue;
    for (const match of matchesOf(LAUNCH_WORDS, sentence.text)) {
      if (statements.length === MOST_STATEMENTS) return statements;
      statements.push({ sentence, at: tokenAt(sentence.tokens, match.index), product });
    }
  }
  return statements;
}

const mentionsIn = (article: ArticleIndex, { sentence }: Statement): Mention[] =>
  article.analysis.mentions[sentence.index];
const around = (
  name: string,
  locate: (tokens: readonly Token[], statement: Statement) => number | number[],
  rgf: Rgf<readonly Token[], number>,
): Rgf<ArticleIndex, Statement> =>
  atWord(name, (_: ArticleIndex, { sentence }: Statement) => sentence.tokens, locate, rgf);

const launchWord = sensor<ArticleIndex, Statement>('says', (_, { sentence, at }) => wordAt(sentence.tokens, at));
const place = sensor<ArticleIndex, Statement>('in', (article, { sentence }) => article.placeOf(sentence));

const when = sensor<ArticleIndex, Statement>('dated', (article, { sentence, at }) =>
  datedNear(article, sentence.index, at),
);

const namesHeadline = sensor<ArticleIndex, Statement>('names-headline', (article, statement) =>
  mentionsIn(article, statement).some(
    ({ kind, key }) =>
      key.length > 3 &&
      (kind === 'quoted' || key.charCodeAt(0) < 0x80) &&
      kind !== 'date' &&
      article.headline.includes(key),
  )
    ? 'yes'
    : 'no',
);
const namesProduct = sensor<ArticleIndex, Statement>('names-product', (_, { sentence, product }) =>
  product?.mentions.slice(0, 32).some((mention) => mention.sentence === sentence.index) ? 'yes' : 'no',
);
const frame = sensor<ArticleIndex, Statement>('frame', (article, { sentence, at }) => {
  const bunsetsu = article.analysis.trees[sentence.index].findIndex(({ to }) => at < to);
  return article
    .framesIn(sentence.index)
    .filter((held) => held.bunsetsu === bunsetsu)
    .flatMap((held) => [
      `${held.predicate} ${moodOf(held)}`,
      ...held.arguments.slice(0, 5).map(({ role }) => `${held.predicate} ${role}`),
    ]);
});

const circumstances = union(
  place,
  when,
  namesHeadline,
  namesProduct,
  sensor<ArticleIndex, Statement>('quotations', (article, statement) =>
    bucket(mentionsIn(article, statement).filter(({ kind }) => kind === 'quoted').length),
  ),
  around('then', (_, { at }) => at + 1, union(word, wordPair, wordTriple)),
  around('left', (_, { at }) => at - 1, word),
  around('left', (_, { at }) => at - 2, wordPair),
);

export const STATEMENT_FEATURES: Rgf<ArticleIndex, Statement> = union(
  proposition('true', () => true),
  launchWord,
  aloneAndWith(circumstances, launchWord),
  frame,
  aloneAndWith(
    union<ArticleIndex, Statement>(
      sensor('topic', (article, { sentence }) => article.topicsOf(sentence.index)),
      headlineTopic,
    ),
    when,
  ),
  and(place, union(when, namesHeadline)),
  and(when, namesHeadline),
  around(
    'near',
    (tokens, { at }) => {
      const near: number[] = [];
      for (let other = Math.max(0, at - 6); other < Math.min(tokens.length, at + 12); other++)
        if (tokens[other].pos !== '記号') near.push(other);
      return near;
    },
    word,
  ),
);
