import type { TypeMatch, TypeRef } from '../../core/workspace/api/index.ts';
import { ask } from '../controls/dialogs.ts';
import { api } from '../engine/api.ts';
import { translated } from '../language/translated.ts';
import TypePicker from './TypePicker.svelte';

const t = translated({ search: ['カテゴリや語を検索', 'Search types and words'] });

interface Choice {
  title: string;
  action: string;
  /** This type and those beneath it are not offered. */
  outside?: string;
  /** Types that match by name come before those that only hold a matching word. */
  isNameFirst?: boolean;
}

export function pickType({ title, action, outside, isNameFirst }: Choice): Promise<TypeRef | undefined> {
  const search = async (query: string): Promise<TypeMatch[]> =>
    (await api.searchTypes({ query, limit: 200 }))
      .filter((match) => ![match, ...match.path].some(({ id }) => id === outside))
      .sort((a, b) => (isNameFirst ? Number(a.word !== null) - Number(b.word !== null) : 0));
  return ask(TypePicker, {
    title,
    action,
    searchLabel: t.search,
    find: (query) => (query ? search(query) : undefined),
  });
}
