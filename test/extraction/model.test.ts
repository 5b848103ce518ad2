import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { explain } from '../../core/extraction/explain/explain.ts';
import { createExtractor } from '../../core/extraction/extractor.ts';
import { SENSOR_NAMES } from '../../core/extraction/features/sensors.ts';
import { remapModelTypes } from '../../core/extraction/model/modelEdits.ts';
import { encodeModel, STARTER_MODEL_PATH, starterModel } from '../../core/extraction/model/modelFile.ts';
import { decodeModel } from '../../core/extraction/model/modelSchema.ts';
import { trainModel } from '../../core/extraction/train/train.ts';
import { applyEdit } from '../../core/hierarchy/edit.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { hierarchy, samples, starter, writtenNews } from './fixtures.ts';

describe('the starter model’s file', () => {
  it('is a valid model file of at most 15 MB', () => {
    const bytes = readFileSync(STARTER_MODEL_PATH);
    expect(bytes.length).toBeLessThanOrEqual(15e6);
    expect(decodeModel(bytes)).toEqual(starterModel());
  });

  // This fails when the features have changed and the model has not been rebuilt.
  it('has weights for the features that training makes today, and for no family that it does not', () => {
    const shipped = starterModel();
    expect(shipped.sensors).toEqual([...SENSOR_NAMES]);
    const known = new Set(shipped.formulae);
    const today = trainModel(writtenNews(), hierarchy, { learners: ['snow'] }).formulae;
    for (const family of ['is-a(', 'frame(', 'role(', 'tree[', 'word(', 'tag(', 'zone(', 'product-before(']) {
      const members = today.filter((formula) => formula.includes(family));
      expect(members.length, family).toBeGreaterThan(10);
      expect(members.filter((formula) => known.has(formula)).length / members.length, family).toBeGreaterThan(0.7);
    }
    const weighed = explain(starter, samples[0].analysis).flatMap(({ evidence }) =>
      Object.values(evidence).flatMap(({ rules }) => rules),
    );
    expect(weighed.length).toBeGreaterThan(4);
    for (const { id } of weighed) expect(known).toContain(`rule-id(${id})`);
  });
});

describe('a model after hierarchy edits', () => {
  it('hands the weights and rules of merged types to their heirs, so that nothing that it says changes', async () => {
    let types = hierarchy;
    let remapped = starterModel();
    for (const id of ['manufacturer', 'food-and-drink', 'machine']) {
      // The heir takes the type's place, so only the id differs.
      const heir = applyEdit(types, { kind: 'add', parent: types.get(id).parent, name: `${id}の後継` });
      const merged = applyEdit(heir.hierarchy, { kind: 'merge', id, into: heir.id });
      types = merged.hierarchy;
      remapped = remapModelTypes(remapped, merged.replaced);
    }
    const analyse = await loadAnalyser(types);
    const fillsOf = (model, within, analyses) => {
      const { extract } = createExtractor(model, within, 'snow');
      return analyses
        .flatMap(extract)
        .map((template) => Object.values(template).map(({ text, confidence }) => [text, confidence]));
    };
    const before = fillsOf(
      starterModel(),
      hierarchy,
      samples.map(({ analysis }) => analysis),
    );
    const analyses = samples.map(({ analysis }) => analyse(analysis.article));
    expect(fillsOf(decodeModel(encodeModel(remapped)), types, analyses)).toEqual(before);
    expect(fillsOf(starterModel(), types, analyses)).not.toEqual(before);
  });
});

describe('a rule that is switched off', () => {
  it.each(['ilp', 'combined'])('no longer counts with %s', (learner) => {
    const model = starterModel();
    const withoutPriceRules = {
      ...model,
      rules: model.rules.map((rule) => ({ ...rule, enabled: rule.slot !== 'price' })),
    };
    const [on, off] = [model, withoutPriceRules].map(
      (each) => createExtractor(each, hierarchy, learner).extract(samples[0].analysis)[0].price,
    );
    expect(off?.confidence ?? 0).toBeLessThan(on.confidence);
  });
});

describe('a model file', () => {
  const changed = (change) => encodeModel({ ...starterModel(), ...change });
  it.each([
    ['cut short', () => encodeModel(starterModel()).slice(0, 1000), 'model-invalid'],
    ['with weights for no formula', () => changed({ formulae: [] }), 'model-invalid'],
    ['with no product slot', () => changed({ slots: [] }), 'model-invalid'],
    ['from a newer version', () => changed({ format: 3 }), 'model-newer'],
    ['naming a sensor that has gone', () => changed({ sensors: ['renamed'] }), 'model-features'],
    [
      'naming a measure that has gone',
      () => changed({ combiners: { ilp: { name: { bias: 0, weights: [1], trees: [], measures: ['renamed'] } } } }),
      'model-features',
    ],
  ])('is refused when %s', (_, bytes, code) => {
    expect(() => decodeModel(bytes())).toThrow(expect.objectContaining({ code }));
  });
});
