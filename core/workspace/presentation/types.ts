// Types as the interface names and finds them.
import type { TypeMatch, TypeRef } from '../api/hierarchy.ts';
import { foldWord, type Hierarchy, type TypeId } from '../../hierarchy/index.ts';
import { searchCompanyLexicon } from '../../hierarchy/companyLexicon.ts';

export function typeRefs(hierarchy: Hierarchy, ids: readonly TypeId[]): TypeRef[] {
  return ids.filter((id) => hierarchy.has(id)).map((id) => ({ id, name: hierarchy.get(id).name }));
}

export function pathTo(hierarchy: Hierarchy, id: TypeId): TypeRef[] {
  return typeRefs(hierarchy, hierarchy.ancestors(id).slice(1).reverse());
}

/** Added to the rank of a match, so that a name comes before a word, and a word before an id. */
const PENALTY = { word: 1, id: 1.5 };
const RANK = { whole: 0, beginning: 2, inside: 4 };

/** Whole matches, then beginnings, then the rest. */
export function searchTypes(hierarchy: Hierarchy, query: string, limit: number): TypeMatch[] {
  const key = foldWord(query.trim());
  if (!key) return [];
  const rankOf = (text: string): number => {
    const folded = foldWord(text);
    if (folded.startsWith(key)) return folded === key ? RANK.whole : RANK.beginning;
    return folded.includes(key) ? RANK.inside : Infinity;
  };
  const matches = hierarchy.records.flatMap(({ id, name, words }) => {
    let best = { id, name, word: null as string | null, rank: Math.min(rankOf(name), rankOf(id) + PENALTY.id) };
    for (const word of foldWord(words.join('\n')).includes(key) ? words : []) {
      if (rankOf(word) + PENALTY.word < best.rank) best = { id, name, word, rank: rankOf(word) + PENALTY.word };
    }
    return best.rank < Infinity ? [best] : [];
  });
  const [listed] = searchCompanyLexicon(hierarchy, query);
  if (listed && !matches.some(({ id }) => id === 'company'))
    matches.push({
      id: 'company',
      name: hierarchy.get('company').name,
      word: listed.word,
      rank: Math.min(rankOf(listed.word), RANK.inside) + PENALTY.word,
    });
  return matches
    .sort((a, b) => a.rank - b.rank)
    .slice(0, limit)
    .map(({ id, name, word }) => ({ id, name, word, path: pathTo(hierarchy, id) }));
}
