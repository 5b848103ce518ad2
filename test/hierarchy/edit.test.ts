import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../core/errors.ts';
import { hierarchyEditSchema } from '../../core/hierarchy/editSchema.ts';
import {
  applyEdit,
  changesBetween,
  checkHierarchy,
  formatHierarchy,
  heirsOfVanishedTypes,
  parseHierarchy,
} from '../../core/hierarchy/index.ts';
import { anyText, seeded, small } from './fixture.ts';

const edited = (edit, tree = small) => applyEdit(tree, hierarchyEditSchema.parse(edit));

describe('editing', () => {
  it('adds a type with its words and leaves the old tree alone', () => {
    const { hierarchy, id } = edited({ kind: 'add', parent: 'audio', name: ' マイク ', words: ['Mic', 'ｍｉｃ', ' '] });
    expect(hierarchy.get(id)).toEqual({ id, name: 'マイク', parent: 'audio', words: ['Mic'] });
    expect(small.has(id)).toBe(false);
  });

  it('keeps identity through a rename and a move, even of a built-in type', () => {
    const renamed = edited({ kind: 'rename', id: 'company', name: '法人' }).hierarchy;
    const moved = edited({ kind: 'move', id: 'company', parent: 'pen' }, renamed).hierarchy;
    expect(moved.get('company')).toMatchObject({ name: '法人', parent: 'pen' });
  });

  it('hands the words and children of a deleted type to its parent', () => {
    const { hierarchy, id, replaced } = edited({ kind: 'delete', id: 'audio' });
    expect([id, replaced]).toEqual(['product', { audio: 'product' }]);
    expect(hierarchy.children('product')).toEqual(['earphone', 'speaker', 'stationery', 'computer']);
    expect(hierarchy.typesOfWord('オーディオ')).toEqual(['product']);
  });

  it('merges without repeating a shared word', () => {
    const { hierarchy, replaced } = edited({ kind: 'merge', id: 'stationery', into: 'computer' });
    expect(replaced).toEqual({ stationery: 'computer' });
    expect(hierarchy.get('computer').words).toEqual(['ＰＣ', 'ノート']);
    expect(hierarchy.get('pen').parent).toBe('computer');
  });

  it('attaches a word and detaches it by any spelling', () => {
    const attached = edited({ kind: 'attach', id: 'earphone', word: 'TWS' }).hierarchy;
    expect(attached.typesOfWord('tws')).toEqual(['earphone']);
    expect(edited({ kind: 'detach', id: 'earphone', word: 'ｔｗｓ' }, attached).hierarchy.records).toEqual(
      small.records,
    );
  });

  it.each([
    [{ kind: 'move', id: 'audio', parent: 'earphone' }, 'type-cycle'],
    [{ kind: 'merge', id: 'audio', into: 'audio' }, 'type-cycle'],
    [{ kind: 'delete', id: 'company' }, 'type-built-in'],
    [{ kind: 'merge', id: 'product', into: 'company' }, 'type-built-in'],
    [{ kind: 'rename', id: 'pen', name: 'ｲﾔﾎﾝ' }, 'type-name-taken'],
    [{ kind: 'add', parent: 'pen', name: '\u3000' }, 'type-name-empty'],
    [{ kind: 'attach', id: 'pen', word: ' ' }, 'word-empty'],
    [{ kind: 'delete', id: 'gone' }, 'type-not-found'],
  ])('refuses %j', (edit, code) => {
    expect(() => edited(edit)).toThrow(expect.objectContaining({ code }));
  });

  it('refuses a thirteenth level', () => {
    const deep = parseHierarchy(Array.from({ length: 12 }, (_, i) => `${' '.repeat(i)}t${i} #t${i}`).join('\n'));
    expect(() => edited({ kind: 'add', parent: 't11', name: '底' }, deep)).toThrow(/12 levels/);
  });

  it('stays a sound, exportable tree under any edits', () => {
    const kind = fc.constantFrom('add', 'rename', 'move', 'merge', 'delete', 'attach', 'detach');
    const steps = fc.array(fc.tuple(kind, fc.nat(), fc.nat(), fc.oneof(anyText, fc.constant('ノート'))));
    const applied = new Set();
    const property = fc.property(steps, (edits) => {
      let tree = small;
      for (const [kind, a, b, text] of edits) {
        const [id, other] = [a, b].map((pick) => tree.records[pick % tree.records.length].id);
        try {
          tree = edited({ kind, id, parent: other, into: other, name: text, word: text }, tree).hierarchy;
          applied.add(kind);
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
      }
      expect(checkHierarchy(tree)).toEqual([]);
      expect(parseHierarchy(formatHierarchy(tree)).records).toEqual(tree.records);
    });
    fc.assert(property, seeded);
    expect(applied.size).toBe(7);
  });
});

describe('comparing two trees', () => {
  it('lists each type and word that goes, comes, moves or is renamed', () => {
    const text = formatHierarchy(small)
      .replace('      スピーカー #speaker: スピーカー\n', '      マイク #mic: マイク\n')
      .replace('文具 #', '文房具 #')
      .replace('    パソコン #computer: ＰＣ, ノート', '  パソコン #computer: pc, Mac');
    expect(changesBetween(small, parseHierarchy(text))).toEqual({
      removedTypes: ['スピーカー'],
      removedWords: ['スピーカー: スピーカー', 'パソコン: ノート'],
      addedTypes: ['マイク'],
      addedWords: ['マイク: マイク', 'パソコン: Mac'],
      renamedTypes: ['文具 → 文房具'],
      movedTypes: ['パソコン: 製品 → 万物'],
    });
  });

  it('finds an heir by name, or else the nearest surviving ancestor', () => {
    const after = parseHierarchy(
      '万物 #thing\n  企業 #company\n  製品 #product\n    文具 #office\n    パソコン #computer',
    );
    expect(heirsOfVanishedTypes(small, after)).toEqual({
      audio: 'product',
      earphone: 'product',
      speaker: 'product',
      stationery: 'office',
      pen: 'office',
    });
  });
});
