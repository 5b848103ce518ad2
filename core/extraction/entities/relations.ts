import type { Mention } from '../../language/mentions/mention.ts';
import { flankingWords } from '../features/likeness.ts';
import { commonLength, pairShare } from '../features/spelling.ts';
import type { ArticleIndex } from './articleIndex.ts';
import type { Candidate } from './candidate.ts';

/** How a name stands to another name of its article. */
export interface Relation {
  /** It is part of the other, as a series or a short form is. */
  isInside: boolean;
  /** The other is part of it. */
  holds: boolean;
  commonPrefix: number;
  commonSuffix: number;
  /** The shares of its character pairs that the other has, and of the other's that it has. */
  covered: number;
  covers: number;
  /** They are next to each other in a sentence, as in 「A」と「B」. */
  isCoordinated: boolean;
  /** One follows the other in round brackets, as a reading does. */
  isGloss: boolean;
  sharesSentence: boolean;
  /** The same words or the same label stand around both, or they are items of one list. */
  isParallel: boolean;
  overlaps: boolean;
}

const MENTIONS_COMPARED = 6;
const COORDINATION_GAP = 5;

/** What stands around each of a name's mentions: a label, a list or words. Two names that share a key are parallel. */
export function parallelKeysOf(article: ArticleIndex, { mentions }: Candidate): string[] {
  return mentions.slice(0, MENTIONS_COMPARED).flatMap((mention) => {
    const { list, zone } = article.sentences[mention.sentence];
    if (zone === 'headline') return [];
    const place =
      article.fieldOf(mention)?.label ??
      (list !== undefined && mention.from <= 3 ? list : flankingWords(article, mention));
    return `${mention.kind} ${place}`;
  });
}

function opensBracket({ sentences }: ArticleIndex, { sentence, from, kind }: Mention): boolean {
  return sentences[sentence].tokens[from - (kind === 'quoted' ? 2 : 1)]?.surface === '(';
}

export function relationOf(article: ArticleIndex, name: Candidate, other: Candidate, isParallel: boolean): Relation {
  const relation = {
    isInside: other.key.includes(name.key),
    holds: name.key.includes(other.key),
    commonPrefix: commonLength(name.key, other.key, false),
    commonSuffix: commonLength(name.key, other.key, true),
    covered: pairShare(name.key, other.key),
    covers: pairShare(other.key, name.key),
    isCoordinated: false,
    isGloss: false,
    sharesSentence: false,
    isParallel,
    overlaps: false,
  };
  for (let at = 0; at < Math.min(name.mentions.length, MENTIONS_COMPARED); at++) {
    const own = name.mentions[at];
    for (let next = 0; next < Math.min(other.mentions.length, MENTIONS_COMPARED); next++) {
      const theirs = other.mentions[next];
      if (own.sentence !== theirs.sentence) continue;
      const gap = Math.max(own.from - theirs.to, theirs.from - own.to);
      if (gap < 0) relation.overlaps = true;
      else if (gap <= 3 && opensBracket(article, own.from > theirs.from ? own : theirs)) relation.isGloss = true;
      else if (own.kind === theirs.kind) {
        relation.sharesSentence = true;
        relation.isCoordinated ||= gap <= (own.kind === 'quoted' ? COORDINATION_GAP : 1);
      }
    }
  }
  return relation;
}
