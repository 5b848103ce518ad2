import type { Article } from '../articles/article.ts';
import { sentencesOf } from './layout/sentences.ts';
import { resolveDates } from './mentions/dates/datesInContext.ts';
import { findValues } from './mentions/findValues.ts';
import type { Mention } from './mentions/mention.ts';
import { shareTaxBases } from './mentions/prices/pricesInContext.ts';
import type { Token } from './tokens/sentence.ts';
import type { SliceTokeniser } from './tokens/tokenise.ts';

/** Dates and prices need tokens only for their positions. */
const tokeniseByCharacter: SliceTokeniser = (paragraph, from, to) => {
  const tokens: Token[] = [];
  for (let at = from; at < to; at++) {
    const surface = paragraph.text[at];
    tokens.push({
      surface,
      base: surface,
      pos: '名詞',
      detail: '*',
      subdetail: '*',
      form: '*',
      known: false,
      entry: -1,
      column: at - from,
      start: paragraph.startOf(at),
      end: paragraph.endOf(at + 1),
    });
  }
  return tokens;
};

/** An article's dates and prices as analysis reads them, without the seconds that loading the dictionary takes. */
export function valuesOfArticle(article: Article): Mention[] {
  const sentences = sentencesOf(article, tokeniseByCharacter);
  const mentions = sentences.map((sentence) => findValues(sentence, article.text));
  resolveDates({ article, sentences, mentions });
  shareTaxBases({ sentences, mentions });
  return mentions.flat();
}
