import { describe, expect, it, vi } from 'vitest';
import { analysed, isHeld, trainingExamples } from '../../core/extraction/train/examples.ts';
import { PackedChoices } from '../../core/extraction/train/packedChoices.ts';

const labelled = (count) =>
  Array.from({ length: count }, () => ({ article: { text: 'あ'.repeat(2000) }, templates: [] }));

describe('training examples', () => {
  it('are all held when they are few, and fewer are held the more there are', () => {
    const held = (count) => trainingExamples(labelled(count), (article) => ({ article })).filter(isHeld).length;
    expect(held(300)).toBe(300);
    expect(held(2000)).toBeLessThan(held(1000));
    expect(held(5000)).toBe(0);
  });

  it('are analysed only when they are read, if they are not held', () => {
    const analyse = vi.fn((article) => ({ article }));
    const last = trainingExamples(labelled(5000), analyse).at(-1);
    expect(analyse).not.toHaveBeenCalled();
    expect(analysed(last).analysis.article).toBe(last.article);
  });
});

it('packed choices come back by target, with the parts of each option joined', () => {
  const shared = [7, 8];
  const packed = new PackedChoices([
    { target: 'a', options: [[shared, [1]], [shared], [[2], [], shared]], right: [2], importance: 0.5 },
    { target: 'b', options: [[shared]], right: [0] },
    { target: 'a', options: [], right: [] },
  ]);
  expect(packed.of('a')).toEqual([
    { options: [Int32Array.of(7, 8, 1), Int32Array.of(7, 8), Int32Array.of(2, 7, 8)], right: [2], importance: 0.5 },
    { options: [], right: [] },
  ]);
});
