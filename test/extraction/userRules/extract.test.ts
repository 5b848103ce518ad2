import { describe, expect, test } from 'vitest';
import { articleFromText } from '../../../core/articles/formats/plainText.ts';
import { explain, explainNoRelease } from '../../../core/extraction/explain/explain.ts';
import { createExtractor } from '../../../core/extraction/extractor.ts';
import { starterModel } from '../../../core/extraction/model/modelFile.ts';
import type { Template } from '../../../core/extraction/templates/template.ts';
import { parseUserRules } from '../../../core/extraction/userRules/text.ts';
import { analyse, hierarchy } from '../fixtures.ts';

const model = starterModel();
const slots = [...model.slots, { id: '売り場', kind: 'name' as const }];
const read = (text: string) => analyse({ ...articleFromText(text), date: '2024-03-01' });
const named = (head: string, name: string) => `${head}(name => X) :- named(of => X, is => "${name}").`;
const texts = (templates: Template[], slot: string) => templates.map((template) => template[slot]?.text);

const LAUNCH = read(
  '【レポート】ミナト電機、新型カメラを発売\n\nミナト電機は1日、新型カメラ「ARROWS Z9」を4月5日に発売すると発表した。価格は3万円。' +
    '広告はアオバ商事が手がけ、ヒカリ堂の店頭に並ぶ。',
);
const WEATHER = read('週末の天気\n\n週末は晴れる見込みだ。公園では春のそよ風まつりが開かれる。');

describe.each(model.learners)('under the learner %s', (learner) => {
  const plain = createExtractor(model, hierarchy, learner);
  const under = (...rules: string[]) => plain.under(parseUserRules(rules.join('\n'), slots, hierarchy));
  const PRODUCT = named('product', 'ARROWS Z9');

  test('rules that do not apply, or are off, change nothing', () => {
    const idle = under(named('not company', 'ツバサ'), `off ${named('company', 'アオバ商事')}`);
    expect(explain(idle, LAUNCH)).toEqual(explain(plain, LAUNCH));
  });

  test('a forbidden value is neither given nor offered', () => {
    const [{ template, evidence }] = explain(under(PRODUCT, named('not company', 'ﾐﾅﾄ電機')), LAUNCH);
    expect(under(PRODUCT).extract(LAUNCH)[0].company.text).toBe('ミナト電機');
    expect([template.company, ...evidence.company.runnersUp].map((fill) => fill?.text)).not.toContain('ミナト電機');
    expect(evidence.company.userRules).toMatchObject([{ id: 2, effect: 'never' }]);
  });

  test('a demanded value wins, and names its rule', () => {
    const [{ template, evidence }] = explain(under(PRODUCT, named('company', 'アオバ商事')), LAUNCH);
    expect(template.company).toMatchObject({ text: 'アオバ商事', confidence: 1 });
    expect(evidence.company.userRules).toMatchObject([{ id: 2, sentence: { ja: '「アオバ商事」を「企業」とする。' } }]);
    expect(evidence.price.userRules).toBeUndefined();
  });

  test('never beats always, and no release beats both', () => {
    expect(texts(under(PRODUCT, named('not product', 'ARROWS Z9')).extract(LAUNCH), 'product')).not.toContain(
      'ARROWS Z9',
    );
    const silent = under(PRODUCT, 'no_release(article => Art) :- headline_has(is => "【レポート】").');
    expect([silent.extract(LAUNCH), silent.releaseProbability(LAUNCH)]).toEqual([[], 0]);
    expect(explainNoRelease(silent, LAUNCH).userRules).toMatchObject([{ effect: 'noRelease' }]);
    expect(under(PRODUCT, 'no_release(article => Art) :- headline_has(is => 広告).').extract(LAUNCH)).toHaveLength(1);
  });

  test('a demanded product makes a release, even if analysis found no such name', () => {
    expect(plain.extract(WEATHER)).toEqual([]);
    const [{ template, evidence }] = explain(under(named('product', '公園では春')), WEATHER);
    expect(WEATHER.article.text.slice(template.product.start, template.product.end)).toBe('公園では春');
    expect(evidence.product.userRules).toHaveLength(1);
  });

  test('a name and its parts are one product, and a second name is a second product', () => {
    expect(
      texts(under('product(name => X) :- begins_with(of => X, is => arrows).').extract(LAUNCH), 'product'),
    ).toEqual(['ARROWS Z9']);
    expect(texts(under(PRODUCT, named('product', 'ヒカリ堂')).extract(LAUNCH), 'product')).toEqual([
      'ARROWS Z9',
      'ヒカリ堂',
    ]);
  });

  test('the later category wins', () => {
    const category = (type: string, start: string) =>
      `category(name => X, is => ${type}) :- begins_with(of => X, is => "${start}").`;
    const [{ product }] = under(
      PRODUCT,
      category('アイスクリーム', 'ARROWS'),
      category('スマートフォン', 'ＡＲＲＯＷＳ Z'),
    ).extract(LAUNCH);
    expect(product.category).toMatchObject({ name: 'スマートフォン', confidence: 1 });
    expect([product.category!.path[0], product.category!.path.at(-1)]).toEqual(['product', product.category!.id]);
  });

  test('a rule fills a slot that the model has not learned', () => {
    const [{ template, evidence }] = explain(
      under(PRODUCT, '売り場(name => X) :- ends_with(of => X, is => 堂), is_name(of => X).'),
      LAUNCH,
    );
    expect(template.売り場.text).toBe('ヒカリ堂');
    expect(evidence.売り場.userRules).toHaveLength(1);
  });

  test('a date slot takes only a date', () => {
    expect(under(PRODUCT, named('release_date', 'アオバ商事')).extract(LAUNCH)[0].release_date?.text).not.toBe(
      'アオバ商事',
    );
    expect(under(PRODUCT, named('announce_date', '4月5日')).extract(LAUNCH)[0].announce_date.value).toBe('2024-04-05');
  });

  test('a value from one product’s sentence does not displace another product’s own', () => {
    const roundUp = read(
      '今週の新商品\n\n明治は「森のショコラ」を4月1日に発売する。\n\nローソンは「港のプリン」を4月2日に発売する。',
    );
    const products = [named('product', '森のショコラ'), named('product', '港のプリン')];
    const templates = under(...products, named('not company', 'ローソン')).extract(roundUp);
    expect(texts(templates, 'company')).not.toContain('ローソン');
    const companies = under(...products, 'company(name => X:企業) :- release(agent => X).').extract(roundUp);
    expect(Object.fromEntries(companies.map(({ product, company }) => [product.text, company.text]))).toEqual({
      森のショコラ: '明治',
      港のプリン: 'ローソン',
    });
  });
});
