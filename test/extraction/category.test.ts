import { describe, expect, test } from 'vitest';
import { createCategoriser } from '../../core/extraction/category/categoriser.ts';
import { categoryOf } from '../../core/extraction/category/category.ts';
import { categoryModelSchema } from '../../core/extraction/category/categoryModelSchema.ts';
import { templateSchema } from '../../core/exchange/labels/labelSchema.ts';
import { remapModelTypes } from '../../core/extraction/model/modelEdits.ts';
import { explain } from '../../core/extraction/explain/explain.ts';
import { encodeModelToShare, starterModel } from '../../core/extraction/model/modelFile.ts';
import { SETTINGS } from '../../core/extraction/settings.ts';
import { trainCategories } from '../../core/extraction/train/trainCategories.ts';
import { applyEdit } from '../../core/hierarchy/edit.ts';
import { articleFromText } from '../../core/articles/formats/plainText.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { analyse, hierarchy, starter } from './fixtures.ts';

const base = starterModel().categories;

function example(noun, name, { category = undefined, confidence = 1, reader = analyse, types = hierarchy } = {}) {
  const text = `青葉堂の新商品\n\n青葉堂は、${noun}「${name}」を4月1日に発売する。`;
  const start = text.indexOf(name);
  const product = { text: name, start, end: start + name.length };
  const labelled = category ? { ...product, category: categoryOf(category, confidence, types) } : product;
  return { analysis: reader(articleFromText(text)), templates: [{ product: labelled }] };
}

function judge(noun, name, { model = base, types = hierarchy, reader = analyse } = {}) {
  const { analysis, templates } = example(noun, name, { reader });
  const { category, reason } = createCategoriser(model, types)(analysis, templates[0]);
  return { ...category, reason: reason() };
}

async function afterEdit(edit) {
  const { hierarchy: types, replaced } = applyEdit(hierarchy, edit);
  return { types, model: remapModelTypes(starterModel(), replaced).categories, reader: await loadAnalyser(types) };
}

test('an extracted product has a category of four fields, and the explanation gives its reason', () => {
  const [{ template, evidence }] = explain(starter, example('アイスクリーム', 'ゆきどけ').analysis);
  expect(template.product.category).toEqual({
    id: 'ice-cream',
    name: 'アイスクリーム',
    path: hierarchy.ancestors('ice-cream').slice(0, -hierarchy.depth('product')).toReversed(),
    confidence: expect.toSatisfy((confidence) => confidence > 0.5 && confidence < 1),
  });
  expect(template.product.category.path[0]).toBe('product');
  expect(evidence.product.categoryReason.ja).toContain('製品名の前の「アイスクリーム」');
  expect(evidence.product.categoryReason.en).toContain('“アイスクリーム” before the name');
});

test.each([
  ['', 'いちごのショートケーキ', 'confection'],
  ['リップクリーム', 'ももの雫', 'cosmetic'],
  ['', 'Xperia 99', 'smartphone'],
  ['腕時計', 'ミナモ', 'wristwatch'],
  ['目薬', 'ミナモ', 'eye-drops'],
])('%s「%s」 lies under %s', (noun, name, type) => {
  expect(judge(noun, name).path).toContain(type);
});

test('a name with no clue gets no narrow type and no high confidence', () => {
  const { path, confidence } = judge('', 'ヌヴォ');
  expect(path.length).toBeLessThanOrEqual(4);
  expect(confidence).toBeLessThan(0.6);
});

describe('a word that the user files', () => {
  test('gives its type to the names that it begins, and to those that it introduces', async () => {
    const edited = await afterEdit({ kind: 'attach', id: 'shampoo', word: 'ヌヴォラ' });
    expect(judge('', 'ヌヴォラ ミルクティー', edited)).toMatchObject({
      id: 'shampoo',
      reason: { ja: expect.stringContaining('登録した語「ヌヴォラ」') },
    });
    expect(judge('ヌヴォラ', '春の庭', edited).id).toBe('shampoo');
    expect(judge('', 'ヌヴォラ専用ポーチ', edited).id).not.toBe('shampoo');
  });

  test('does not count inside a longer Latin word', async () => {
    const edited = await afterEdit({ kind: 'attach', id: 'shampoo', word: 'Nuvo' });
    expect(judge('', 'NUVO 5', edited).id).toBe('shampoo');
    expect(judge('カメラ', 'Nuvolari', edited).id).not.toBe('shampoo');
  });
});

describe('the model follows', () => {
  const name = 'いちごのショートケーキ';
  test('a labelled type that is merged into another branch', async () => {
    const edited = await afterEdit({ kind: 'merge', id: 'confection', into: 'gift-set' });
    expect(judge('スイーツ', name, edited).path).toContain('gift-set');
  });
  test('one that is moved', async () => {
    const edited = await afterEdit({ kind: 'move', id: 'confection', parent: 'product' });
    expect(judge('スイーツ', name, edited).path.slice(0, 2)).toEqual(['product', 'confection']);
  });
  test.each(['food', 'food-and-drink'])('the deletion of %s above it', async (id) => {
    const { path } = judge('スイーツ', name, await afterEdit({ kind: 'delete', id }));
    expect(path).toContain('confection');
    expect(path).not.toContain(id);
  });
});

describe('training on a base', () => {
  const taught = (...examples) => ({ model: trainCategories(examples, hierarchy, { base, seed: 1 }) });

  test('learns one correction, for its relatives too, and leaves the rest alone', () => {
    expect(judge('', 'ヌヴォラ ショコラ').path).toContain('confection');
    const after = taught(example('', 'ヌヴォラ ショコラ', { category: 'eye-shadow' }));
    expect(judge('', 'ヌヴォラ ショコラ', after).id).toBe('eye-shadow');
    expect(judge('', 'ヌヴォラ ルージュ', after).path).toContain('cosmetic');
    expect(judge('チョコレート', '冬のショコラ', after).path).toContain('confection');
    expect(categoryModelSchema.parse(after.model)).toEqual(after.model);
  });

  test('leaves a name out of a shared model until three articles have it', () => {
    const correction = example('', 'ヌヴォラ ショコラ', { category: 'eye-shadow' });
    const shared = (categories) => new TextDecoder().decode(encodeModelToShare({ ...starterModel(), categories }));
    const { model } = taught(correction, correction);
    expect(shared(model).includes('ヌヴォラ')).toBe(false);
    const unrelated = example('', '朝の一杯', { category: 'bread' });
    expect(shared(trainCategories([unrelated], hierarchy, { base: model, seed: 1 })).includes('ヌヴォラ')).toBe(false);
    expect(shared(taught(correction, correction, correction).model).includes('ヌヴォラ')).toBe(true);
  });

  test('learns that a broader type was meant', () => {
    expect(judge('', 'ヌヴォラ アイスクリーム').id).toBe('ice-cream');
    const after = taught(example('', 'ヌヴォラ アイスクリーム', { category: 'confection' }));
    expect(judge('', 'ヌヴォラ アイスクリーム', after).id).toBe('confection');
  });

  test('puts a chosen category before confirmed ones', () => {
    const confirmed = example('', 'ヌヴォラ', { category: 'bread', confidence: 0.7 });
    const after = taught(confirmed, confirmed, example('', 'ヌヴォラ', { category: 'toy' }));
    expect(judge('', 'ヌヴォラ', after).id).toBe('toy');
  });

  test('learns nothing from products without a category', () => {
    expect(taught(example('カメラ', 'ヌヴォラ')).model).toBe(base);
  });
});

test('from scratch, a few labels build on the starter, and many stand alone', () => {
  const pair = [example('', 'ヌヴォラ', { category: 'toy' }), example('', 'ゼフィロ', { category: 'bag' })];
  expect(trainCategories(pair, hierarchy, { seed: 1 }).nodes.length).toBeGreaterThanOrEqual(base.nodes.length);
  const many = Array.from({ length: SETTINGS.fewestCategoryLabels }, (_, at) => pair[at % 2]);
  const model = trainCategories(many, hierarchy, { seed: 1 });
  expect(model.nodes.map(({ type }) => type)).toEqual(['toy', 'fashion-item', 'bag']);
  expect(judge('', 'ゼフィロ 2', { model }).id).toBe('bag');
});

test('a label may list its category by ids, the best first', () => {
  const read = (category) => templateSchema.parse({ product: { text: '甲', start: 0, end: 1, category } }).product;
  expect(read(['unknown', 'toy', 'bag']).category).toEqual(categoryOf('toy', 1, hierarchy));
  expect(read(['unknown']).category).toBeUndefined();
});

test('a model file cannot weigh a node that it lacks, or make a node its own parent', () => {
  expect(categoryModelSchema.safeParse({ ...base, words: { bias: [base.nodes.length, 1] } }).success).toBe(false);
  expect(
    categoryModelSchema.safeParse({ ...base, nodes: base.nodes.with(0, { ...base.nodes[0], parent: 0 }) }).success,
  ).toBe(false);
});
