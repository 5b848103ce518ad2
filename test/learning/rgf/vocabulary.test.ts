import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  activeFormulae,
  and,
  colloc,
  exists,
  focus,
  not,
  scolloc,
  union,
  whenTrue,
  type Rgf,
} from '../../../core/learning/rgf/calculus.ts';
import { Formulae, hashFormula } from '../../../core/learning/rgf/formulae.ts';
import { Vocabulary } from '../../../core/learning/rgf/vocabulary.ts';
import { anywhere, number, sentence, tag, word, wordOrder, type Words } from './domains.ts';

function rgfsOfDepth(depth: number): fc.Arbitrary<Rgf<Words, number>> {
  const atom = fc.constantFrom(word, tag, number, whenTrue(not(exists('number', number))));
  if (depth === 0) return atom;
  const inner = rgfsOfDepth(depth - 1);
  const pair = fc.tuple(inner, inner);
  return fc.oneof(
    atom,
    pair.map(([a, b]) => and(a, b)),
    pair.map(([a, b]) => union(a, b)),
    pair.map(([a, b]) => colloc(wordOrder, a, b)),
    pair.map(([a, b]) => scolloc(wordOrder, a, b)),
    fc.tuple(fc.constantFrom('', 'next', '次'), inner).map(([name, rgf]) => focus(name, wordOrder, rgf)),
  );
}

const text = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 60, size: 'max' }), fc.nat(99).map(String));
const sentences = fc.array(fc.record({ text, tag: fc.constantFrom('NN', '名詞') }), { minLength: 1, maxLength: 5 });

function expectHashesOfTexts<E>(rgf: Rgf<Words, E>, words: Words, element: E) {
  const [printed, silent] = [new Formulae(true), new Formulae(false)];
  rgf(words, element, printed);
  rgf(words, element, silent);
  expect([...silent.hashes.subarray(0, silent.count)]).toEqual(
    printed.texts?.slice(0, printed.count).map((formula) => hashFormula(formula)),
  );
}

describe("a formula's hash", () => {
  it('is the hash of its printed text, for any RGF', () => {
    fc.assert(
      fc.property(rgfsOfDepth(3), sentences, (rgf, words) => expectHashesOfTexts(anywhere(rgf), words, null)),
      { seed: 1, numRuns: 200 },
    );
  });

  it('is so for a formula of thousands of characters', () => {
    const long = focus<Words, number, number>('x'.repeat(5000), (_, at) => at, word);
    expectHashesOfTexts(and(tag, long), sentence('a/DT'), 0);
  });
});

describe('a vocabulary', () => {
  it('numbers each formula once, however often it is active', () => {
    const vocabulary = new Vocabulary([], 'open');
    expect(vocabulary.encode(anywhere(word), sentence('a b a'), null)).toEqual([0, 1]);
    expect(vocabulary.encode(anywhere(word), sentence('c b'), null)).toEqual([2, 1]);
    expect(vocabulary.formulae).toEqual(['word(a)', 'word(b)', 'word(c)']);
  });

  it('keeps the text of a formula once enough documents have held it', () => {
    const vocabulary = new Vocabulary([], 'open', 2);
    for (const document of [['a b', 'a'], ['b c']]) {
      vocabulary.startDocument();
      for (const words of document) vocabulary.encode(anywhere(word), sentence(words), null);
    }
    expect(vocabulary.formulae).toEqual(['', 'word(b)', '']);
  });

  it('when closed, passes over new formulae', () => {
    const vocabulary = new Vocabulary(['word(b)', 'word(a)'], 'closed');
    expect(vocabulary.encode(anywhere(word), sentence('a z b'), null)).toEqual([1, 0]);
    expect(vocabulary.formulae).toHaveLength(2);
  });

  it('grows, and is rebuilt from its printed formulae alone', () => {
    const words = sentence(Array.from({ length: 100 }, (_, at) => `w${at}`).join(' '));
    const pairs = anywhere(scolloc(wordOrder, word, word));
    const open = new Vocabulary([], 'open');
    const vector = open.encode(pairs, words, null);
    expect(vector).toHaveLength((100 * 99) / 2);
    expect(open.formulae).toEqual(activeFormulae(pairs, words, null));
    expect(new Vocabulary(open.formulae, 'closed').encode(pairs, words, null)).toEqual(vector);
  });
});
