import { describe, expect, it } from 'vitest';
import { evaluate, testSets } from '../../../core/extraction/evaluate/protocols.ts';
import { scoreArticles } from '../../../core/extraction/evaluate/score.ts';
import { RELEASE_SLOTS } from '../../../core/extraction/templates/slots.ts';
import { hierarchy, writtenNews } from '../fixtures.ts';

const fill = (text, more = {}) => ({ text, start: 0, end: text.length, ...more });
const counts = ({ right, guessed, gold }) => [right, guessed, gold];

describe('scoring', () => {
  it('takes a name by any accepted wording, whatever its width, spaces and corporate form', () => {
    const labelled = [{ company: fill('株式会社葛西光機'), product: fill('トオミエ X8', { also: [{ text: 'X8' }] }) }];
    const scores = scoreArticles(
      [{ labelled, predicted: [{ company: fill('葛西 光機'), product: fill('ｘ８') }] }],
      RELEASE_SLOTS,
    );
    expect(counts(scores.all.total)).toEqual([2, 2, 2]);
  });

  it('tells lead, strict, all and detection apart', () => {
    const price = fill('100円', { value: '100', also: [{ text: '110円', value: '110' }] });
    const scores = scoreArticles(
      [
        { labelled: [{ product: fill('甲') }, { product: fill('乙') }], predicted: [{ product: fill('乙') }] },
        {
          labelled: [{ product: fill('丙'), price }],
          predicted: [{ product: fill('丙'), price: fill('百十円', { value: '110' }) }],
        },
        { labelled: [], predicted: [{ product: fill('丁') }] },
      ],
      RELEASE_SLOTS,
    );
    expect(counts(scores.lead.total)).toEqual([3, 3, 3]);
    expect(counts(scores.strict.total)).toEqual([1, 3, 3]);
    expect(counts(scores.all.total)).toEqual([3, 4, 4]);
    expect(counts(scores.detection)).toEqual([2, 3, 2]);
    expect(scores.errors.map(({ article, expected, found }) => [article, expected?.text, found?.text])).toEqual([
      [0, '甲', undefined],
      [2, undefined, '丁'],
    ]);
  });
});

describe('protocols', () => {
  it.each([
    [{ kind: 'hold-out', share: 0.3 }, [3]],
    [{ kind: 'k-fold', folds: 4 }, [3, 3, 2, 2]],
    [{ kind: 'leave-one-out' }, Array(10).fill(1)],
  ])('%j tests no article twice', (protocol, sizes) => {
    const sets = testSets(10, protocol, 1);
    expect(sets.map(({ length }) => length)).toEqual(sizes);
    expect(new Set(sets.flat()).size).toBe(sets.flat().length);
  });

  it('scores every article once in k-fold', () => {
    const examples = writtenNews().slice(0, 45);
    const scores = evaluate(examples, hierarchy, { kind: 'k-fold', folds: 3 }, { learners: ['snow'] });
    expect(scores.all.slots.product.gold).toBe(examples.flatMap(({ templates }) => templates).length);
    expect(scores.lead.total.f1).toBeGreaterThan(50);
  });
});
