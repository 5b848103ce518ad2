import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkHierarchy, foldWord, Hierarchy } from '../../core/hierarchy/index.ts';
import { anyHierarchy, seeded, small } from './fixture.ts';

describe('the tree', () => {
  it('answers depth, ancestors, least upper bounds and leaf counts', () => {
    expect(small.depth('earphone')).toBe(3);
    expect(small.ancestors('earphone')).toEqual(['earphone', 'audio', 'product', 'thing']);
    expect(small.lub('earphone', 'speaker')).toBe('audio');
    expect(small.lub('earphone', 'company')).toBe('thing');
    expect([small.leafCount('product'), small.leafCount('pen')]).toEqual([4, 1]);
  });

  it('lets a type that is gone match nothing', () => {
    expect([small.subsumes('gone', 'pen'), small.subsumes('thing', 'gone')]).toEqual([false, false]);
  });

  it('agrees with a walk up the parents on any tree', () => {
    const property = fc.property(anyHierarchy, (tree) => {
      const ids = tree.records.map(({ id }) => id);
      for (const a of ids) {
        const beneath = ids.filter((b) => tree.ancestors(b).includes(a));
        expect(ids.filter((b) => tree.subsumes(a, b))).toEqual(beneath);
        expect(tree.leafCount(a)).toBe(beneath.filter((b) => tree.children(b).length === 0).length);
        for (const b of ids)
          expect(tree.lub(a, b)).toBe(tree.ancestors(a).find((id) => tree.ancestors(b).includes(id)));
      }
    });
    fc.assert(property, seeded);
  });
});

describe('looking words up', () => {
  it('ignores width and case, and gives every type of a word', () => {
    expect(small.typesOfWord(foldWord('Pc'))).toEqual(['computer']);
    expect(small.typesOfWord(foldWord('ｲﾔﾎﾝ'))).toEqual(['earphone']);
    expect(small.typesOfWord('ノート')).toEqual(['stationery', 'computer']);
  });

  it('knows a word without its spaces or its last long-vowel mark', () => {
    expect(small.typesOfWord('westerndigital')).toEqual(['company']);
    expect(small.typesOfWord('スピーカ')).toEqual(['speaker']);
  });

  it.each([
    ['ワイヤレスイヤホン', undefined, ['earphone']],
    ['ワイヤレスイヤホン', [0], ['earphone']],
    ['小型pc', undefined, ['computer']],
    ['ワッペン', undefined, []],
    ['open', undefined, []],
    ['タッチペン', [0, 3], ['pen']],
    ['商会社', [0, 2], []],
    ['', undefined, []],
  ])('types the compound %s with token starts %j', (key, starts, types) => {
    expect(small.typesOfCompound(key, starts)).toEqual(types);
  });
});

describe('the check', () => {
  const type = (id, parent, name = id, words = ['語']) => ({ id, name, parent, words });
  const kinds = (records, options?) => checkHierarchy(records, options).map(({ kind }) => kind);

  it('finds duplicates', () => {
    expect(kinds([type('a', null), type('b', 'a', 'Ａ')])).toEqual(['duplicate-name']);
    expect(kinds([type('a', null), type('b', 'a'), type('b', 'a', 'c')])).toEqual(['duplicate-id']);
    expect(kinds([type('a', null, 'a', ['PC', 'ｐｃ'])])).toEqual(['duplicate-word']);
  });

  it('finds cycles, orphans and extra roots, from which no hierarchy can be built', () => {
    const cyclic = [type('a', null), type('b', 'c'), type('c', 'b')];
    expect(kinds(cyclic)).toEqual(['cycle', 'cycle']);
    expect(kinds([type('a', null), type('b', 'x'), type('c', null)])).toEqual(['orphan', 'root']);
    expect(() => new Hierarchy(cyclic)).toThrow();
  });

  it('allows 12 levels and no more', () => {
    const chain = Array.from({ length: 13 }, (_, i) => type(`t${i}`, i ? `t${i - 1}` : null));
    expect([kinds(chain.slice(0, 12)), kinds(chain)]).toEqual([[], ['too-deep']]);
  });

  it('refuses a wordless leaf only when asked to', () => {
    const records = [type('a', null), type('b', 'a', 'b', [])];
    expect([kinds(records), kinds(records, { requireWords: true })]).toEqual([[], ['wordless']]);
  });
});
