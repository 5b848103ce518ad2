import { describe, expect, it } from 'vitest';
import { explain, explainNoRelease, explainSlot } from '../../../core/extraction/explain/explain.ts';
import { createExtractor } from '../../../core/extraction/extractor.ts';
import { LEARNERS } from '../../../core/extraction/learners.ts';
import { starterModel } from '../../../core/extraction/model/modelFile.ts';
import { PRODUCT_SLOT } from '../../../core/extraction/templates/slots.ts';
import { Hierarchy } from '../../../core/hierarchy/hierarchy.ts';
import { articleFromText } from '../../../core/articles/formats/plainText.ts';
import { loadAnalyser } from '../../../core/language/analyse.ts';
import { hierarchy, read, samples, starter } from '../fixtures.ts';

const TEXT =
  '双眼鏡を発売\n2025年3月4日\n葛西光機は3日、双眼鏡「トオミエ8」を4月10日に発売すると発表した。価格は9800円。';
const LAUNCH = read(TEXT);
const RELEASE_DATE = { id: 'release_date', kind: 'date' };
const japanese = (reasons) => reasons.map(({ text }) => text.ja);

/** The starter with one more weight in one linear model, and its combiners changed. */
function planted(target, formula, weight, changeCombiners = (combiners) => combiners) {
  const model = starterModel();
  const formulae = model.formulae.includes(formula) ? model.formulae : [...model.formulae, formula];
  const stored = model.networks.combined[target];
  const weights = new Map(stored.features.map((feature, at) => [feature, stored.weights[at]])).set(
    formulae.indexOf(formula),
    weight,
  );
  const network = {
    ...model.networks.combined,
    [target]: { ...stored, features: [...weights.keys()], weights: [...weights.values()] },
  };
  const combiners = { combined: changeCombiners(model.combiners.combined) };
  return createExtractor({ ...model, formulae, networks: { combined: network }, combiners }, hierarchy);
}

describe('the reasons are the model’s heaviest', () => {
  const priceCombiner = (change) => (combiners) => ({
    ...combiners,
    'fill price': { ...combiners['fill price'], ...change(combiners['fill price']) },
  });

  it('a heavy feature comes first, by its weight times the combiner’s, with its words marked', () => {
    const weightWith = (slope) => {
      const onlyScore = priceCombiner(({ weights, measures }) => ({
        bias: 0,
        trees: [],
        weights: weights.map((_, at) => (measures[at] === 'score' ? slope : 0)),
      }));
      const [first] = explain(planted('fill price', 'left[word(価格) - word(は)]', 50, onlyScore), LAUNCH)[0].evidence
        .price.reasons;
      expect(first).toMatchObject({
        text: { ja: '直前に「価格は」がある' },
        cues: [{ start: TEXT.indexOf('価格は'), text: '価格は' }],
      });
      return first.weight;
    };
    expect(weightWith(1)).toBeGreaterThan(45);
    expect(weightWith(3) / weightWith(1)).toBeCloseTo(3, 2);
  });

  it('a tree’s measure is ranked with the features', () => {
    const withTree = priceCombiner(({ measures }) => ({
      trees: [{ inputs: [measures.indexOf('mentions')], thresholds: [0], values: [0, 0, 80] }],
    }));
    const [first] = explain(planted('fill price', 'true', 0, withTree), LAUNCH)[0].evidence.price.reasons;
    expect(first.text).toEqual({ ja: '記事に1回出てくる', en: 'It occurs 1 time in the article' });
    expect(first.weight).toBeGreaterThan(75);
  });

  it('a weight reaches the product through both combiners', () => {
    const [first] = explain(planted('launched', 'last[word(0)]', 40), LAUNCH)[0].evidence.product.reasons;
    expect(first).toMatchObject({ text: { ja: '「8」で終わる' }, about: 'トオミエ8' });
  });

  it('an empty slot gives what spoke against its likeliest candidate', () => {
    const [{ template, evidence }] = explain(planted('fill price', 'currency(JPY)', -60), LAUNCH);
    expect(template.price).toBeUndefined();
    expect(evidence.price).toMatchObject({ candidate: { text: '9800円' }, isChosen: false, rival: null });
    expect(evidence.price.reasons[0].text.ja).toBe('円の金額である');
    expect(evidence.price.reasons[0].weight).toBeLessThan(0);
  });

  it('the runner-up loses by what sets the two apart, not by what they share', () => {
    const { reasons, rival } = explain(planted('fill release_date', 'precision(day)', 30), LAUNCH)[0].evidence
      .release_date;
    expect(rival.fill.text).toBe('3日');
    expect(japanese(reasons).join()).toContain('単位');
    expect(rival.reasons.length).toBeGreaterThan(0);
    expect(japanese(rival.reasons).join()).not.toContain('単位');
    const against = explain(planted('fill release_date', 'days-ahead(-1)', -40), LAUNCH)[0].evidence.release_date.rival;
    expect(against.reasons[0]).toMatchObject({ about: '3日', text: { ja: '記事の日付の1日前である' } });
  });
});

describe.each(LEARNERS)('under %s', (learner) => {
  const extractor = createExtractor(starterModel(), hierarchy, learner);

  it('the samples’ values have up to three reasons, whose cues are in the text', () => {
    const explained = samples.flatMap(({ analysis }) =>
      explain(extractor, analysis).map((each) => ({ ...each, analysis })),
    );
    expect(explained.length).toBeGreaterThan(6);
    const counts = [];
    for (const { template, evidence, analysis } of explained) {
      for (const [slot, { isChosen, candidate, reasons, rival }] of Object.entries(evidence)) {
        expect(isChosen, slot).toBe(slot in template);
        if (!(slot in template)) continue;
        expect(candidate.value ?? candidate.text).toBe(template[slot].value ?? template[slot].text);
        counts.push(reasons.length);
        const weights = reasons.map(({ weight }) => weight);
        expect(weights).toEqual(weights.filter((weight) => weight >= 0).sort((a, b) => b - a));
        for (const { start, end, text } of [...reasons, ...(rival?.reasons ?? [])].flatMap(({ cues }) => cues))
          expect(analysis.article.text.slice(start, end)).toBe(text);
      }
    }
    expect(Math.max(...counts)).toBe(3);
    // A value can be given on its base score alone, with no aspect for it.
    expect(counts.filter((count) => count === 0).length / counts.length).toBeLessThan(0.1);
  });

  it('an article with no release has an answer', () => {
    const analysis = read('葛西光機が本社を移転\n2025年3月4日\n葛西光機は3日、本社を青葉ビルに移した。');
    const { isChosen, reasons, candidate } = explainNoRelease(extractor, analysis);
    expect([extractor.extract(analysis), isChosen]).toEqual([[], false]);
    if (learner !== 'ilp') expect([candidate, reasons[0].weight < 0]).toEqual([expect.anything(), true]);
    expect(explainNoRelease(extractor, read('。'))).toMatchObject({ candidate: null, reasons: [] });
  });

  it('a name that the user filed says so', async () => {
    const filed = new Hierarchy(
      hierarchy.records.map((type) => (type.id === 'company' ? { ...type, words: [...type.words, 'つばめ屋'] } : type)),
    );
    const analysis = (await loadAnalyser(filed))(
      articleFromText('双眼鏡を発売\n双眼鏡「トオミエ8」が4月10日に発売される。つばめ屋の新製品だ。'),
    );
    const taught = createExtractor(starterModel(), filed, learner);
    const [template] = taught.extract(analysis);
    const { reasons, lesser } = explainSlot(taught.weigh(analysis), { id: 'company', kind: 'name' }, template, [
      template,
    ]);
    expect(japanese([...reasons, ...lesser]).join()).toContain('登録した名前');
  });
});

it('a person’s value that the model would not give is set against the model’s own', () => {
  const [extracted] = starter.extract(LAUNCH);
  const template = { ...extracted, release_date: extracted.announce_date };
  const { isChosen, reasons, rival } = explainSlot(starter.weigh(LAUNCH), RELEASE_DATE, template, [template]);
  expect([isChosen, rival.fill.text]).toEqual([false, '4月10日']);
  expect(reasons[0].weight).toBeLessThan(0);
  expect(rival.reasons.length).toBeGreaterThan(0);
});

it('another template’s product is no runner-up that lost', () => {
  const [template] = starter.extract(LAUNCH);
  const rivalAmong = (all) => explainSlot(starter.weigh(LAUNCH), PRODUCT_SLOT, template, all).rival?.fill;
  const runnerUp = rivalAmong([template]);
  expect(runnerUp).toBeDefined();
  expect(rivalAmong([template, { product: runnerUp }])?.text).not.toBe(runnerUp.text);
});

it('a fill has its rules, frames, features and runners-up', () => {
  const analysis = read(
    '双眼鏡を発売\n2025年3月4日\n葛西光機は3日、双眼鏡「トオミエ8」を4月10日に発売すると発表した。',
  );
  const [{ template, evidence }] = explain(starter, analysis);
  expect(template.release_date.confidence).toBeGreaterThan(0.5);
  expect(evidence.release_date.rules.flatMap(({ frames }) => frames.map(({ formula }) => formula)).join()).toContain(
    'release(',
  );
  expect(evidence.release_date.features[0].formula).toMatch(/\(/);
  expect(evidence.release_date.runnersUp.map(({ text }) => text)).toEqual(['3日']);
  expect(evidence.price).toMatchObject({ sentence: null, rules: [], runnersUp: [] });
});
