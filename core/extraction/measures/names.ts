import type { Mention, MentionKind } from '../../language/mentions/mention.ts';
import { logit } from '../../learning/probability.ts';
import { countBelow } from '../../sorted.ts';
import type { Relative, ScoredName } from '../decode/names.ts';
import type { ArticleIndex } from '../entities/articleIndex.ts';
import { after, before } from '../features/mention.ts';
import { byRules, CANDIDATE_MEASURES, countedMentions, inRole, isA, mentionsThat, type Measured } from './candidate.ts';
import { FAR, least, MeasureSet, most, total, type Measures } from './measureSet.ts';

function firstFrom(article: ArticleIndex, kind: MentionKind, offset: number): Mention | undefined {
  return article.mentionsOfKind(kind).at(countBelow(article.startsOf(kind), offset));
}

/** Characters from a mention to the next value of a kind, if no other quoted name comes first. */
function toOwnValue(article: ArticleIndex, name: Mention, kind: 'price' | 'date'): number {
  const value = firstFrom(article, kind, name.end);
  const isOwn = value && value.start < (firstFrom(article, 'quoted', name.end)?.start ?? Infinity);
  return isOwn ? Math.min(FAR, article.positions.charactersBetween(name, value)) : FAR;
}

const toNext =
  (kind: 'price' | 'date') =>
  ({ article, candidate }: Measured): number =>
    least(countedMentions(candidate), (mention) =>
      article.sentences[mention.sentence].zone === 'headline' ? FAR : toOwnValue(article, mention, kind),
    );
const sharesSentenceWith = (kind: 'price' | 'date'): ((measured: Measured) => number) =>
  mentionsThat(({ sentence }, { analysis }) => analysis.mentions[sentence].some((other) => other.kind === kind));
const followedBy = (...words: string[]): ((measured: Measured) => number) =>
  mentionsThat((mention, { sentences }) => {
    const { tokens } = sentences[mention.sentence];
    return mention.kind !== 'part' && words.includes(tokens[after(tokens, mention)]?.surface);
  });

const OWN: Measures<ScoredName> = {
  ...CANDIDATE_MEASURES,
  statement: ({ statement }) => statement,
  'rules for company': byRules('company'),
  'is a person': isA('person'),
  'is a place': isA('place'),
  'is abstract': isA('abstract'),
  'has a category noun': mentionsThat(({ category }) => category !== undefined),
  'is a part': ({ candidate }) => candidate.wording.kind === 'part',
  'inside quotations': mentionsThat(({ within }) => within?.kind === 'quoted'),
  'in double quotation marks': mentionsThat(
    ({ kind, sentence, from }, { sentences }) =>
      kind === 'quoted' && sentences[sentence].tokens[from - 1].surface === '『',
  ),
  words: ({ candidate: { wording } }) => wording.to - wording.from,
  'proper words': ({ article, candidate: { wording } }) =>
    total(
      article.sentences[wording.sentence].tokens.slice(wording.from, wording.to),
      ({ known, detail }) => !known || detail === '固有名詞',
    ),
  'has a digit': ({ candidate }) => /\d/.test(candidate.key),
  'has Latin letters': ({ candidate }) => /[a-z]/.test(candidate.key),
  'in lead': ({ article, candidate }) => article.lead.includes(candidate.key),
  'quoted names before': ({ article, candidate }) => {
    const first = candidate.mentions.find(({ sentence }) => article.sentences[sentence].zone !== 'headline');
    return first ? countBelow(article.startsOf('quoted'), first.start) : FAR;
  },
  released: inRole('object', 'release'),
  announced: inRole('object', 'announce'),
  sold: inRole('object', 'sell', 'provide', 'preorder', 'add', 'appear'),
  'to its price': toNext('price'),
  'to its date': toNext('date'),
  'sentences with a price': sharesSentenceWith('price'),
  'sentences with a date': sharesSentenceWith('date'),
  'in a record with a price': mentionsThat((mention, article) =>
    article.recordsOf(mention).some((record) => article.mentionsOfRecord(record).some(({ price }) => price)),
  ),
  'opens a line': mentionsThat((mention, { sentences }) => before(sentences[mention.sentence].tokens, mention) <= 0),
  'in a list': mentionsThat(({ sentence }, { sentences }) => sentences[sentence].list !== undefined),
  'as topic': followedBy('は'),
  'as object': followedBy('を', 'が'),
  'as modifier': followedBy('の'),
  'as source': followedBy('から', 'より', 'シリーズ', 'に'),
  'as place': followedBy('で', 'にて'),
  'announced count': ({ article }) => article.announcedCount,
  'prices in article': ({ article }) => article.startsOf('price').length,
  'dates in article': ({ article }) => article.startsOf('date').length,
};

type RelativeTest = (relative: Relative, name: ScoredName) => boolean;

const isSibling: RelativeTest = ({ isInside, holds, overlaps }) => !isInside && !holds && !overlaps;
const KINDS_OF_RELATIVE: Record<string, RelativeTest> = {
  'other name': isSibling,
  'longer name': ({ isInside }) => isInside,
  'item of its series': ({ isInside, commonPrefix }, { candidate }) =>
    isInside && commonPrefix === candidate.key.length,
  'shorter name': ({ holds }) => holds,
  'coordinated name': (relative, name) => relative.isCoordinated && isSibling(relative, name),
  'name in its sentence': (relative, name) => relative.sharesSentence && isSibling(relative, name),
  'parallel name': (relative, name) => relative.isParallel && isSibling(relative, name),
  'name that starts alike': (relative, name) => relative.commonPrefix >= 3 && isSibling(relative, name),
  'name that ends alike': (relative, name) => relative.commonSuffix >= 3 && isSibling(relative, name),
};

/** A parallel name that is less likely than this is no member of the list. */
const LISTED = 0.1;

/** The members of one list are nearly always all products or none, so their mean is surer than any one's score. */
function meanOverList(name: ScoredName, score: (member: ScoredName) => number): number {
  const members = name.relatives.filter(
    (each) => isSibling(each, name) && (each.isCoordinated || (each.isParallel && each.other.probability > LISTED)),
  );
  return (score(name) + total(members, ({ other }) => score(other))) / (1 + members.length);
}

/** How likely the names around it are, so that the products are chosen together. */
const RELATIVES: Measures<ScoredName> = {
  ...Object.fromEntries(
    Object.entries(KINDS_OF_RELATIVE).flatMap(([kind, test]) => [
      [
        `likeliest ${kind}`,
        (name: ScoredName) => most(name.relatives, (each) => test(each, name) && each.other.probability),
      ],
      [
        `every ${kind}`,
        (name: ScoredName) => total(name.relatives, (each) => test(each, name) && each.other.probability),
      ],
    ]),
  ),
  'its list': (name) => meanOverList(name, ({ probability }) => logit(probability)),
  'likelier names': ({ relatives, probability }) => total(relatives, ({ other }) => other.probability > probability),
  'over the likeliest': ({ relatives, probability }) =>
    logit(probability) - logit(most(relatives, ({ other }) => other.probability)),
  'covered by a name': ({ relatives }) => most(relatives, ({ covered, other }) => covered * other.probability),
  'covers a name': ({ relatives }) => most(relatives, ({ covers, other }) => covers * other.probability),
  'gloss of a name': ({ relatives }) => most(relatives, ({ isGloss, other }) => isGloss && other.probability),
  'covered by the lead': ({ relatives }) => relatives.find(({ other }) => other.isLead)?.covered ?? -1,
  'covers the lead': ({ relatives }) => relatives.find(({ other }) => other.isLead)?.covers ?? -1,
};

const SCORES: Measures<ScoredName> = {
  launched: ({ launched }) => launched,
  lead: ({ lead }) => lead,
  'is the lead': ({ isLead }) => isLead,
  sibling: ({ sibling }) => sibling,
  'release by article': ({ release }) => release.byArticle,
  'release by statement': ({ release }) => release.byStatement,
  'release by product': ({ release }) => release.byProduct,
  'release by all': ({ release }) => release.byAll,
};

/** Whether a name is that of a launched product. */
export const NAME_MEASURES = new MeasureSet(SCORES, { ...OWN, ...RELATIVES });

const isLikelier: RelativeTest = ({ other }, { probability }) => other.probability > probability;

/** Whether a name stands for a launched product that no likelier name stands for. */
export const PRODUCT_MEASURES = new MeasureSet<ScoredName>(
  {
    // That it is launched, and is not the same product as any likelier name.
    unclaimed: (name) =>
      logit(
        name.relatives.reduce((rest, each) => rest * (isLikelier(each, name) ? 1 - each.same : 1), name.probability),
      ),
    named: ({ probability }) => logit(probability),
    'is the likeliest': (name) => !name.relatives.some((each) => isLikelier(each, name)),
    ...SCORES,
  },
  {
    ...OWN,
    ...RELATIVES,
    'same as a likelier name': (name) => most(name.relatives, (each) => isLikelier(each, name) && each.same),
    'its other names': ({ relatives }) => total(relatives, ({ same, other }) => same * other.probability),
    'likelier products': (name) =>
      total(name.relatives, (each) => isLikelier(each, name) && (1 - each.same) * each.other.probability),
  },
);

/** A name beside a likelier one. */
export interface NamePair {
  name: ScoredName;
  relative: Relative;
  /** The linear model's log-odds that it is another wording of the likelier one. */
  variant: number;
}

const ofBoth = (measures: string[]): Measures<NamePair> =>
  Object.fromEntries(
    measures.flatMap((measure) => [
      [`own ${measure}`, ({ name }: NamePair) => OWN[measure](name)],
      [`other's ${measure}`, ({ relative }: NamePair) => OWN[measure](relative.other)],
    ]),
  );
const RELATION_FIELDS = [
  'isInside',
  'holds',
  'commonPrefix',
  'commonSuffix',
  'covered',
  'covers',
  'isCoordinated',
  'isGloss',
  'sharesSentence',
  'isParallel',
  'overlaps',
] as const;
const digitsOf = ({ candidate }: ScoredName): string => candidate.key.replace(/\D+/g, '');

/** Whether two names are of one product, if both are of launched products. */
export const PAIR_MEASURES = new MeasureSet<NamePair>(
  { variant: ({ variant }) => variant, nested: ({ relative }) => relative.isInside || relative.holds },
  {
    ...Object.fromEntries(RELATION_FIELDS.map((field) => [field, ({ relative }: NamePair) => relative[field]])),
    ...ofBoth([
      'mentions',
      'quotations',
      'whole mentions',
      'mentions in headline',
      'characters',
      'has Latin letters',
      'to its price',
      'released',
    ]),
    'digits differ': ({ name, relative }) => digitsOf(name) !== digitsOf(relative.other),
    'names that hold it': ({ name }) => total(name.relatives, ({ isInside, other }) => isInside && other.probability),
    'names that hold the other': ({ relative }) =>
      total(relative.other.relatives, ({ isInside, other }) => isInside && other.probability),
    'fits another better': ({ name, relative }) =>
      most(name.relatives, (each) => each !== relative && each.covered) - relative.covered,
    sibling: ({ name }) => name.sibling,
    'announced count': ({ name }) => name.article.announcedCount,
    'prices in article': ({ name }) => name.article.startsOf('price').length,
  },
);
