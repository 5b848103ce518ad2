import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../core/errors.ts';
import { formatHierarchy, importHierarchy, parseHierarchy } from '../../core/hierarchy/index.ts';
import { anyHierarchy, anyText, seeded, small } from './fixture.ts';

const clean = '万物 #thing\n  機器 #device: 機器, デバイス\n    イヤホン #earphone: イヤホン\n  本 #book\n';

describe('the text form', () => {
  it.each([
    ['tabs', clean.replaceAll('  ', '\t')],
    ['four spaces', clean.replaceAll('  ', '    ')],
    ['full-width spaces', clean.replaceAll('  ', '\u3000')],
    ['tabs mixed with spaces', clean.replace('    ', '\t  ')],
    ['full-width marks', clean.replaceAll(': ', '：').replaceAll(', ', '、').replaceAll(' #', '\u3000＃')],
    ['full-width ids', clean.replace('#book', '＃ｂｏｏｋ')],
    ['CRLF and a byte-order mark', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['comments, blank lines and trailing marks', `// 注\n\n${clean.replace('デバイス', 'デバイス,  \n  // 注')}`],
  ])('reads %s like the clean text', (_, text) => {
    expect(formatHierarchy(parseHierarchy(text))).toBe(clean);
  });

  it('hangs a branch under a reopened type', () => {
    expect(parseHierarchy(`${clean}#device\n  カメラ #camera\n`).children('device')).toEqual(['earphone', 'camera']);
  });

  it('keeps a # that starts no id, and spaces inside a word', () => {
    expect(parseHierarchy('C#: Visual C#').records[0]).toMatchObject({ name: 'C#', words: ['Visual C#'] });
  });

  it.each([
    ['', /no types/],
    ['甲\n  乙\n\n  乙', /Line 4: the name 「乙」 is already used on line 2/],
    ['甲 #a\n  乙 #a', /Line 2: the id #a is already used on line 1/],
    ['甲\n乙', /Line 2: .*second root/],
    ['甲\n    乙\n  丙', /Line 3: the indent/],
    ['甲\n#b', /Line 2: no earlier line defines #b/],
    ['甲\n  : 語', /Line 2: the type has no name/],
    [Array.from({ length: 13 }, (_, i) => `${' '.repeat(i)}t${i}`).join('\n'), /Line 13: .*12 levels/],
  ])('names the line and the cause for %j', (text, message) => {
    expect(() => parseHierarchy(text)).toThrow(message);
  });

  it('reads a line of a million characters and refuses a longer one', () => {
    expect(parseHierarchy('あ'.repeat(1_000_000)).records).toHaveLength(1);
    expect(() => parseHierarchy('あ'.repeat(1_000_001))).toThrow(/Line 1: .*1000000 characters/);
  });

  it('carries any name and word through a UTF-8 file', () => {
    const property = fc.property(anyHierarchy, (tree) => {
      expect(parseHierarchy(Buffer.from(formatHierarchy(tree)).toString()).records).toEqual(tree.records);
    });
    fc.assert(property, { ...seeded, numRuns: 500 });
  });

  it('reads any text or refuses it with a message for the user', () => {
    const outcomes = fc.sample(anyText, seeded).map((text) => {
      try {
        parseHierarchy(text);
        return 'read';
      } catch (error) {
        return error instanceof UserError ? 'refused' : error;
      }
    });
    expect(new Set(outcomes)).toEqual(new Set(['read', 'refused']));
  });
});

describe('importing', () => {
  it.each([
    ['ペン #pen: ペン, Pen', 'ペン #pen ペン, Pen', 8, 'colon-missing'],
    ['ペン #pen: ペン, Pen', 'ペン #pen Pen', 8, 'colon-missing'],
    ['ペン #pen: ペン, Pen', 'ペン＃ｐｅｎペン', 8, 'colon-missing'],
    ['ペン #pen: ペン, Pen', 'ペン #pen; ペン', 8, 'colon-missing'],
    ['ペン #pen: ペン, Pen', 'ペン ペン、Pen', 8, 'colon-missing'],
    ['ペン #pen: ペン, Pen', 'ペン\u3000ボールペン', 8, 'colon-missing'],
    ['イヤホン, イヤフォン', '\n        イヤホン, イヤフォン', 6, 'colon-missing'],
    ['ペン #pen:', 'ペン #ぺん:', 8, 'id-malformed'],
    ['ペン #pen:', 'ペン # pen:', 8, 'id-malformed'],
    ['ノート\n      ペン', 'ノート ペン', 7, 'lines-joined'],
    ['#product', '#products', 3, 'built-in-id'],
    ['#thing', '#all', 1, 'built-in-id'],
    [/#company(.*)#product/s, '#product$1#company', 2, 'built-in-id'],
  ])('refuses %j written as %j by its line', (right, wrong, line, fault) => {
    expect(() => importHierarchy(formatHierarchy(small).replace(right, wrong), small)).toThrow(
      expect.objectContaining({ code: 'hierarchy-text', parameters: expect.objectContaining({ line, fault }) }),
    );
  });

  it('takes a name with a space, and a new type under the old name of a built-in one', () => {
    const text = `${formatHierarchy(small).replace('製品 #', '商品 #')}    製品\n    ペン ケース\n`;
    const tree = importHierarchy(text, small);
    expect(
      tree
        .children('product')
        .slice(-2)
        .map((id) => tree.get(id).name),
    ).toEqual(['製品', 'ペン ケース']);
  });

  it('keeps the ids of known names when the text has none', () => {
    const text = formatHierarchy(small).replace(/ #[\w-]+/g, '');
    expect(importHierarchy(text, small).records).toEqual(small.records);
  });

  it('puts back the built-in types around a text that lacks them', () => {
    const tree = importHierarchy('製品\n  ドローン: ドローン, ドローン', small);
    const [drone] = tree.typesOfWord('ドローン');
    expect(tree.ancestors(drone)).toEqual([drone, 'product', 'thing']);
    expect(tree.get(drone).words).toEqual(['ドローン']);
    expect(tree.get('company').parent).toBe('thing');
    expect(tree.has('pen')).toBe(false);
  });

  it('leaves a branch that is imported alone where it was', () => {
    expect(importHierarchy('文具\n  ペン', small).ancestors('pen')).toEqual(['pen', 'stationery', 'product', 'thing']);
  });
});
