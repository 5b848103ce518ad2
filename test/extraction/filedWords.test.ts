import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { articleFromText } from '../../core/articles/formats/plainText.ts';
import { rankFillsWithFiledWords, rankProductsWithFiledWords } from '../../core/extraction/decode/filedWords.ts';
import { entitiesOf } from '../../core/extraction/entities/entities.ts';
import { createExtractor } from '../../core/extraction/extractor.ts';
import { LEARNERS } from '../../core/extraction/learners.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { decodeModel } from '../../core/extraction/model/modelSchema.ts';
import { filedWords } from '../../core/hierarchy/filedWords.ts';
import { applyEdit, formatHierarchy, importHierarchy } from '../../core/hierarchy/index.ts';
import { loadAnalyser } from '../../core/language/analyse.ts';
import { nameKey } from '../../core/language/mentions/names/key.ts';
import { resourcePath } from '../../core/resources.ts';
import { hierarchy, valuesOf } from './fixtures.ts';

const edited = (...edits) => edits.reduce((tree, edit) => applyEdit(tree, edit).hierarchy, hierarchy);
const filing = (id, ...words) => edited(...words.map((word) => ({ kind: 'attach', id, word })));
const analysed = async (text, tree) => (await loadAnalyser(tree))(articleFromText(text));

describe('a word is the user’s', () => {
  test('if the shipped hierarchy lacks it, or has it elsewhere', () => {
    expect(filedWords(filing('company', 'ほしぞら堂', 'イヤホン', '会社'))).toEqual([
      { word: 'ほしぞら堂', type: 'company' },
      { word: 'イヤホン', type: 'company' },
    ]);
  });

  test('but not for having been exported and imported, or handed to an heir', () => {
    expect(filedWords(importHierarchy(formatHierarchy(hierarchy), hierarchy))).toEqual([]);
    expect(filedWords(edited({ kind: 'delete', id: 'bakery-company' }))).toEqual([]);
  });
});

test.each([
  ['ねこのてもかりたい', '新作ねこのてもかりたいが出る。', ['ねこのてもかりたい']],
  ['ゾルゲラ', '新型ゾルゲラポルメラを売る。', ['ゾルゲラ']],
  ['Sora Phone', 'ＳＯＲＡＰＨＯＮＥ限定色を売る。', ['ＳＯＲＡＰＨＯＮＥ']],
  ['株式会社そらいろ', 'そらいろ謹製の菓子だ。', ['そらいろ']],
  ['空の菓子「雲」', '新しい空の菓子「雲」を売る。', ['空の菓子「雲」']],
  ['Sora', 'Soramameを売る。', []],
  ['ライオ', 'ライオンを見る。', []],
  ['500', '500円で売る。', []],
])('filing %s makes its mentions in %s', async (word, text, expected) => {
  const { mentions } = await analysed(text, filing('earphone', word));
  const found = mentions.flat().filter(({ key }) => key === nameKey(word));
  expect(found.map(({ text }) => text)).toEqual(expected);
  for (const { types } of found) expect(types[0]).toBe('earphone');
});

test.each([
  ['ミナモ総研', 'シャープ', 'ミナモ総研'],
  ['ソニー', '青空電機', 'ソニー'],
  ['ソニー', 'シャープ', 'シャープ'],
])('filed and unlikely, %s against the model’s choice %s gives %s', (filed, chosen, winner) => {
  const options = [
    { key: chosen, probability: 0.6 },
    { key: filed, probability: 0.25 },
  ];
  expect(
    rankFillsWithFiledWords(options, ({ key }) => ({ key, mentions: [] }), 'company', filing('company', filed))[0].key,
  ).toBe(winner);
});

describe('products ranked with filed words', () => {
  /** `launched` and `filed` give each name's probability by the model. */
  async function ranked(text, launched, filed) {
    const tree = filing('product', ...Object.keys(filed));
    const entities = entitiesOf(await analysed(text, tree));
    const weighed = (names) =>
      Object.entries(names).map(([word, probability]) => {
        const { key, mentions } = entities.withKey('name', nameKey(word));
        return { name: { key, mentions, wording: mentions[0] }, probability };
      });
    const products = weighed(launched);
    return rankProductsWithFiledWords(products, products, weighed(filed), tree).map(({ name }) => name.wording.text);
  }

  test('an unlikely name joins the lead, and a hopeless one does not', async () => {
    const text = '「そよ風」と「つむじ風」を発売する。「木枯らし」は終売となる。';
    expect(await ranked(text, { そよ風: 0.6 }, { つむじ風: 0.2, 木枯らし: 0.001 })).toEqual(['そよ風', 'つむじ風']);
  });

  test('the whole name takes the place of one cut short', async () => {
    expect(await ranked('月夜に跳ねるプリンを発売する。', { プリン: 0.7 }, { 月夜に跳ねるプリン: 0.05 })).toEqual([
      '月夜に跳ねるプリン',
    ]);
  });

  test('a brand leaves the name that it begins alone', async () => {
    const text = '「SORA PHONE」の新型、SORA PHONE X2を発売する。';
    expect(await ranked(text, { 'SORA PHONE X2': 0.7 }, { 'SORA PHONE': 0.3 })).toEqual(['SORA PHONE X2']);
  });
});

const migrated = decodeModel(gunzipSync(readFileSync(resourcePath('test', 'fixtures', 'format-1', 'model.json.gz'))));

describe.each([
  ...LEARNERS.map((learner) => [learner, starterModel(), learner]),
  ['a model of format 1', migrated, undefined],
])('with %s', (_, model, learner) => {
  const extracted = async (text, tree) =>
    valuesOf(createExtractor(model, tree, learner).extract(await analysed(text, tree)));

  test('a filed company and product that analysis had cut up fill their slots', async () => {
    const text =
      'あしたのたね、新しいイヤホンを発売\n\nあしたのたねは4月5日、イヤホンのきこえるよろこびを発売する。価格は9800円。';
    const tree = edited(
      { kind: 'attach', id: 'company', word: 'あしたのたね' },
      { kind: 'attach', id: 'earphone', word: 'きこえるよろこび' },
    );
    const right = expect.objectContaining({ company: 'あしたのたね', product: 'きこえるよろこび' });
    expect(await extracted(text, hierarchy)).not.toContainEqual(right);
    expect(await extracted(text, tree)).toContainEqual(right);
  });

  test('a filed company that is merely mentioned stays out', async () => {
    const text =
      '青空電機、イヤホン「そよ風」を発売\n\n株式会社青空電機は4月5日、イヤホン「そよ風」を発売する。価格は9800円。\n\n色は黒と白。調査にはミナモ総研の資料を使った。';
    expect((await extracted(text, filing('company', 'ミナモ総研')))[0]).toMatchObject({
      company: expect.stringContaining('青空電機'),
    });
  });
});
