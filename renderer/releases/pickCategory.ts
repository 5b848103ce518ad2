import { PRODUCT_TYPE } from '../../core/extraction/category/category.ts';
import type { CategoryCount, TypeMatch, TypeRef } from '../../core/workspace/api/index.ts';
import { ask } from '../controls/dialogs.ts';
import { api } from '../engine/api.ts';
import TypePicker from '../hierarchy/TypePicker.svelte';
import { translated } from '../language/translated.ts';
import { releaseWords } from './words.ts';

const t = translated({ search: ['カテゴリや品目を検索', 'Search categories and their words'] });

/** Null and an empty path stand for no category. */
export interface PickedCategory {
  id: string | null;
  /** From the major category down to this one. */
  path: TypeRef[];
}

function inUse(counts: CategoryCount[]): TypeMatch[] {
  const pathTo = (id: string | null): TypeRef[] => {
    const above = counts.find(({ category }) => category?.id === id);
    return above ? [...pathTo(above.parent), above.category!] : [];
  };
  return [
    ...counts.flatMap(({ category, parent }) => (category ? { ...category, word: null, path: pathTo(parent) } : [])),
    { id: PRODUCT_TYPE, name: releaseWords.noCategory, word: null, path: [] },
  ];
}

function categoriesAmong(types: TypeMatch[]): TypeMatch[] {
  return types.flatMap((type) => {
    const top = type.path.findIndex(({ id }) => id === PRODUCT_TYPE);
    return top < 0 ? [] : { ...type, path: type.path.slice(top + 1) };
  });
}

/** Before anything is typed, the categories that the table has already, the largest first. */
function find(query: string): Promise<TypeMatch[]> {
  return query ? api.searchTypes({ query, limit: 500 }).then(categoriesAmong) : api.listCategories().then(inUse);
}

export async function pickCategory(title: string, action: string): Promise<PickedCategory | undefined> {
  const match = await ask(TypePicker, { title, action, searchLabel: t.search, find });
  if (!match) return undefined;
  const { id, name, path } = match;
  return id === PRODUCT_TYPE ? { id: null, path: [] } : { id, path: [...path, { id, name }] };
}
