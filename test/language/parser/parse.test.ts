import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseSentence } from '../../../core/language/parser/parse.ts';
import { loadTokeniser } from '../../../core/language/tokens/tokenise.ts';

const tokenise = await loadTokeniser();

function parse(text, keepWhole = []) {
  const tokens = tokenise(text);
  const tree = parseSentence(tokens, keepWhole);
  const wordings = tree.map(({ from, to }) =>
    tokens
      .slice(from, to)
      .map((token) => token.surface)
      .join(''),
  );
  return tree.map((bunsetsu, i) => ({ ...bunsetsu, text: wordings[i], headText: wordings[bunsetsu.head] }));
}

const headOf = (text, dependent) => parse(text).find((bunsetsu) => bunsetsu.text === dependent)?.headText;

describe('bunsetsu', () => {
  it('are divided, linked and marked', () => {
    expect(
      parse('太郎は赤い本を図書館で読んだ。').map(({ text, headText, marker }) => [text, headText, marker]),
    ).toEqual([
      ['太郎は', '読んだ。', 'は'],
      ['赤い', '本を', ''],
      ['本を', '読んだ。', 'を'],
      ['図書館で', '読んだ。', 'で'],
      ['読んだ。', undefined, ''],
    ]);
  });

  it('keep an aside with the words before it', () => {
    const tree = parse('新型機（3月に発売、1万円）を試した。');
    expect(tree.map(({ text, marker }) => [text, marker])).toEqual([
      ['新型機(3月に発売、1万円)を', 'を'],
      ['試した。', ''],
    ]);
  });

  it('are the same with ， and ． as with 、 and 。', () => {
    const shape = (text) => parse(text).map(({ from, head }) => [from, head]);
    expect(shape('東京，大阪，京都の店で，1,000個を売った．')).toEqual(
      shape('東京、大阪、京都の店で、1,000個を売った。'),
    );
  });

  it('never start inside a range to keep whole', () => {
    const text = '「海の見える家」を読む';
    const title = { from: 1, to: tokenise(text).findIndex((token) => token.surface === '」') };
    expect(parse(text, [title]).map((bunsetsu) => bunsetsu.text)).toEqual(['「海の見える家」を', '読む']);
  });
});

describe('news', () => {
  it('attaches the topic and its date to the announcement', () => {
    const text = '東芝は9日、薄型のテレビを6月に発売すると発表した。';
    expect(['東芝は', '9日、', 'テレビを', '6月に'].map((one) => headOf(text, one))).toEqual([
      '発表した。',
      '発表した。',
      '発売すると',
      '発売すると',
    ]);
  });

  it("attaches a headline's subject to its last noun", () => {
    expect(headOf('東芝、薄型のテレビを発売', '東芝、')).toBe('発売');
  });
});

describe('cases', () => {
  it('are read through は and in the gap of a relative clause', () => {
    const tree = parse('学生は先生が書いた本を読む。');
    expect(tree.map((bunsetsu) => bunsetsu.case)).toEqual(['ga', 'ga', undefined, 'wo', undefined]);
    expect(tree[2].gap).toBe('wo');
  });
});

describe('any text', () => {
  const pieces = fc.constantFrom(
    'は',
    'を',
    'の',
    '、',
    '。',
    '(',
    ')',
    '「',
    '」',
    '【',
    '】',
    ' ',
    '発売',
    'する',
    '本',
    'A1',
    '😀',
    '\0',
  );
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(pieces, { maxLength: 40, size: 'max' }).map((all) => all.join('')),
  );

  it('gives one projective tree over all its tokens', () => {
    const property = fc.property(texts, (text) => {
      const tokens = tokenise(text);
      const tree = parseSentence(tokens, []);
      expect(tree.at(-1)?.to ?? 0).toBe(tokens.length);
      tree.forEach(({ from, to, head, content }, i) => {
        expect(from).toBe(tree[i - 1]?.to ?? 0);
        expect(content >= from && content < to).toBe(true);
        expect(i === tree.length - 1 ? head === -1 : head > i).toBe(true);
        expect(tree.slice(i + 1, Math.max(head, 0)).every((inner) => inner.head <= head)).toBe(true);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
