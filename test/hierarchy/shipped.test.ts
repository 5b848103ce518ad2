import { describe, expect, it } from 'vitest';
import { companyGroupOf } from '../../core/hierarchy/companies.ts';
import {
  BUILT_IN_TYPES,
  checkHierarchy,
  foldWord,
  formatHierarchy,
  importHierarchy,
  shippedHierarchy,
} from '../../core/hierarchy/index.ts';

describe('the shipped hierarchy', () => {
  const tree = shippedHierarchy();

  it('is sound and large enough', () => {
    expect(checkHierarchy(tree, { requireWords: true })).toEqual([]);
    expect(tree.records.length).toBeGreaterThanOrEqual(3000);
    expect(new Set(tree.records.flatMap(({ words }) => words.map(foldWord))).size).toBeGreaterThanOrEqual(10000);
  });

  it('holds the built-in types, and a written id for every type', () => {
    expect([...BUILT_IN_TYPES].filter((id) => !tree.has(id))).toEqual([]);
    expect(
      tree.records.filter(({ id }) => !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id) || /^user-[a-z0-9]{6,7}$/.test(id)),
    ).toEqual([]);
  });

  it('survives export and import', () => {
    expect(importHierarchy(formatHierarchy(tree), tree).records).toEqual(tree.records);
  });

  it.each([
    ['ワイヤレスイヤホン', 'product'],
    ['ソニー', 'company'],
    ['大手家電メーカー', 'company'],
    ['副社長', 'person'],
    ['東京都', 'place'],
    ['新製品発表会', 'event'],
    ['希望小売価格', 'money'],
  ])('files %s under #%s', (word, general) => {
    expect(tree.ancestors(tree.typesOfCompound(foldWord(word))[0])).toContain(general);
  });
});

describe('company names', () => {
  it('lead to one representative, unless they are ambiguous or unknown', () => {
    expect(['ドコモ', 'docomo', 'nttdocomo', 'nttドコモ'].map(companyGroupOf)).toEqual(Array(4).fill('NTTドコモ'));
    expect(['sb', 'イヤホン'].map(companyGroupOf)).toEqual([undefined, undefined]);
  });
});
