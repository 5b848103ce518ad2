import { describe, expect, it } from 'vitest';
import { createExtractor } from '../../core/extraction/extractor.ts';
import { encodeModel, starterModel } from '../../core/extraction/model/modelFile.ts';
import { decodeModel } from '../../core/extraction/model/modelSchema.ts';
import { trainModel } from '../../core/extraction/train/train.ts';
import { RELEASE_SLOTS } from '../../core/extraction/templates/slots.ts';
import { analyse, hierarchy, leadF1OnSamples, read, writtenNews } from './fixtures.ts';

const examples = writtenNews().slice(0, 70);
const sampleF1 = (model) => leadF1OnSamples(createExtractor(model, hierarchy));

describe('training', () => {
  it('learns from scratch, the same for the same seed, with rising progress', () => {
    const fractions = [];
    const model = trainModel(examples, hierarchy, { onProgress: (fraction) => fractions.push(fraction) });
    expect(sampleF1(decodeModel(encodeModel(model)))).toBeGreaterThan(65);
    expect(trainModel(examples, hierarchy)).toEqual(model);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  it.each([
    ['from scratch', undefined],
    ['on the starter', starterModel()],
  ])('keeps no name that only two articles hold, %s', (_, base) => {
    const secret = (index) => {
      const text = `ヒミツ電機、Zyxqorを発売\nヒミツ電機は、双眼鏡「Zyxqor」を4月${index}日に発売する。Zyxqorは軽い。`;
      const fill = (wording) => ({
        text: wording,
        start: text.lastIndexOf(wording),
        end: text.lastIndexOf(wording) + wording.length,
      });
      return { analysis: read(text), templates: [{ company: fill('ヒミツ電機'), product: fill('Zyxqor') }] };
    };
    const stored = (count) => {
      const reviewed = [...examples.slice(0, 8), ...Array.from({ length: count }, (_, index) => secret(index + 1))];
      return JSON.stringify(trainModel(reviewed, hierarchy, { base, learners: ['combined'] }));
    };
    expect(stored(2)).not.toMatch(/zyxqor|ヒミツ/i);
    expect(stored(6)).toMatch(/zyxqor/i);
  });

  it('learns the same from examples that are analysed at each reading as from those that are held', () => {
    const held = examples.slice(0, 20);
    const mixed = held.map((example, at) =>
      at % 4 === 0 ? example : { article: example.analysis.article, analyse, templates: example.templates },
    );
    const trained = (from) => {
      const heldOut = [];
      const onHeldOut = (_, predicted) => heldOut.push(predicted);
      return { model: trainModel(from, hierarchy, { learners: ['combined', 'ilp'], onHeldOut }), heldOut };
    };
    expect(trained(mixed)).toEqual(trained(held));
  });

  it('stops when cancelled', () => {
    expect(() => trainModel(examples, hierarchy, { shouldStop: () => true })).toThrow(
      expect.objectContaining({ code: 'cancelled' }),
    );
  });

  it('refuses to start from nothing', () => {
    expect(() => trainModel([], hierarchy)).toThrow(expect.objectContaining({ code: 'no-training-data' }));
  });

  it.each([
    ['five releases', examples.filter(({ templates }) => templates.length > 0)],
    ['five articles with no release', examples.filter(({ templates }) => templates.length === 0)],
  ])('is not wrecked by building on %s', (_, reviewed) => {
    const model = trainModel(reviewed.slice(0, 5), hierarchy, { base: starterModel(), learners: ['combined'] });
    expect(sampleF1(model)).toBeGreaterThanOrEqual(sampleF1(starterModel()) - 3);
  });

  it.each(['combined', 'snow'])('learns an added slot whose fills are free fragments, with %s', (learner) => {
    const slot = { id: '販売目標', kind: 'text' };
    const article = (index) => {
      const target = `${['初年度', '年間', '3年間', '半年'][index % 4]}で${index + 2}万台`;
      const aim = ['を目指す', 'の販売を見込む', 'を売る計画だ'][index % 3];
      const text = `双眼鏡を発売\n2025年3月4日\n葛西光機は、双眼鏡「トオミエ${index}」を4月10日に発売する。重さは${300 + index}グラム。${target}${aim}。`;
      const fill = (wording) => ({
        text: wording,
        start: text.indexOf(wording),
        end: text.indexOf(wording) + wording.length,
      });
      return {
        analysis: read(text),
        templates: [{ company: fill('葛西光機'), product: fill(`トオミエ${index}`), [slot.id]: fill(target) }],
      };
    };
    const marked = Array.from({ length: 12 }, (_, index) => article(index));
    const model = trainModel(marked, hierarchy, {
      base: starterModel(),
      slots: [...RELEASE_SLOTS, slot],
      learners: [learner],
    });
    expect(createExtractor(model, hierarchy).extract(article(41).analysis)[0][slot.id].text).toBe('年間で43万台');
  });
});
