import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explain } from '../../core/extraction/explain/explain.ts';
import { createExtractor } from '../../core/extraction/extractor.ts';
import { LEARNERS } from '../../core/extraction/learners.ts';
import { starterModel } from '../../core/extraction/model/modelFile.ts';
import { hierarchy, leadF1OnSamples, read, starter, valuesOf } from './fixtures.ts';

const FILLER = '手になじむ形で、長く構えていても疲れにくい。レンズは明るく、夕暮れでも色がよく分かる。';
const extract = (headline, body) => starter.extract(read(`${headline}\n2025年3月4日\n\n${body}`));
const byProduct = (templates) => valuesOf(templates).sort((a, b) => a.product.localeCompare(b.product));

describe('the starter model', () => {
  it.each(LEARNERS)('fills most of the samples with %s', (learner) => {
    const f1 = leadF1OnSamples(createExtractor(starterModel(), hierarchy, learner));
    expect(f1).toBeGreaterThan(learner === 'combined' ? 88 : 70);
  });

  it('fills all five slots of a newspaper lead', () => {
    const body = '葛西光機は3日、小型の双眼鏡「トオミエ8」を来月10日に発売すると発表した。価格は1万2800円。';
    expect(valuesOf(extract('葛西光機、小型の双眼鏡', body))).toEqual([
      {
        company: '葛西光機',
        product: 'トオミエ8',
        release_date: '2025-04-10',
        announce_date: '2025-03-03',
        price: '12800',
      },
    ]);
  });

  it('leaves unstated slots empty', () => {
    const body = '葛西光機は、小型の双眼鏡「トオミエ8」を発売する。重さを半分にした。';
    expect(valuesOf(extract('葛西光機、小型の双眼鏡を発売', body))).toEqual([
      { company: '葛西光機', product: 'トオミエ8' },
    ]);
  });

  it('pairs それぞれ in order and shares the company and date', () => {
    const body =
      '葛西光機は、双眼鏡「トオミエ8」と単眼鏡「カタメ5」を4月10日に発売する。価格はそれぞれ1万2800円、6800円。';
    const shared = { company: '葛西光機', release_date: '2025-04-10' };
    expect(byProduct(extract('葛西光機、光学機器2機種を発売', body))).toEqual([
      { ...shared, product: 'カタメ5', price: '6800' },
      { ...shared, product: 'トオミエ8', price: '12800' },
    ]);
  });

  it('keeps the prices of other capacities beside the main one', () => {
    const body =
      '葛西電子は、外付けSSD「ハコブネX」を4月10日に発売する。価格は1TBモデルが1万2800円、2TBモデルが2万1800円。';
    const [template, ...others] = extract('葛西電子、外付けSSD「ハコブネX」を発売', body);
    expect(others).toEqual([]);
    expect(template.price).toMatchObject({ value: '12800', also: [{ value: '21800' }] });
  });

  it('does not give a product the other prices of the next one', () => {
    const cells = '\nハコブネS\n［本体］￥2,000\n［税込］￥2,200\nハコブネL\n［本体］￥3,000\n［税込］￥3,300';
    const body = `葛西電子は、ケース「ハコブネS」「ハコブネL」を4月10日に発売する。${cells}`;
    const thousands = extract('葛西電子、ケース2種を発売', body).map(({ price }) => [
      ...new Set([price, ...(price.also ?? [])].map(({ value }) => value[0])),
    ]);
    expect(thousands).toEqual([['2'], ['3']]);
  });

  const names =
    'あかね うぐいす えんじ かりやす ききょう くちなし こはく さんご すおう ときわ なでしこ はなだ ひわ ふじ もえぎ'.split(
      ' ',
    );
  const products = names.map((name, index) => ({
    product: `色筆 ${name}`,
    release_date: `2025-04-${10 + index}`,
    price: String(500 + index * 20),
  }));
  const cells = ({ product, release_date, price }) => [product, `4月${release_date.slice(8)}日`, `${price}円`];
  it.each([
    ['a table', ['商品名\t発売日\t価格', ...products.map((each) => cells(each).join('\t'))].join('\n')],
    [
      'prose',
      products
        .map(cells)
        .map(([name, date, price]) => `「${name}」は${date}に発売し、価格は${price}。`)
        .join(''),
    ],
  ])('gives 15 templates for a round-up in %s', (_, list) => {
    const templates = extract(
      '葛西文具、筆ペン15品を発売',
      `葛西文具は、筆ペンの新商品15品を順次発売する。\n\n${list}`,
    );
    expect(byProduct(templates)).toMatchObject(products);
  });

  const three = [
    { product: 'ハコブネ HB-10', release_date: '2025-04-03', price: '12800' },
    { product: 'ハコブネ HB-20', release_date: '2025-04-17' },
    { product: 'ハコブネ HB-30', release_date: '2025-05-08', price: '31800' },
  ];
  const columns = [
    ['製品名', ...three.map(({ product }) => product)],
    ['発売日', '4月3日', '4月17日', '5月8日'],
    ['価格', '12,800円', '未定', '31,800円'],
  ];
  const lineUp = (lines) =>
    byProduct(
      extract(
        '葛西電子、外付けSSD3機種を発売',
        `葛西電子は、外付けSSDの新製品3機種を発売する。\n\n${lines.join('\n')}`,
      ),
    );
  const withCompany = three.map((each) => ({ company: '葛西電子', ...each }));
  it.each(['012', '021', '102', '120', '201', '210'])(
    'gives each product its own cells, with the columns in the order %s',
    (order) => {
      const across = [...order].map((column) => columns[column]);
      const down = across[0].map((_, row) => across.map((cells) => cells[row]));
      for (const rows of [down, across]) expect(lineUp(rows.map((cells) => cells.join('\t')))).toEqual(withCompany);
    },
  );

  it('takes a date from the heading over a product', () => {
    const lines = [
      '●4月3日発売',
      'ハコブネ HB-10　12,800円',
      'ハコブネ HB-20　21,800円',
      '●5月8日発売',
      'ハコブネ HB-30　31,800円',
    ];
    expect(lineUp(lines).map((template) => template.release_date)).toEqual(['2025-04-03', '2025-04-03', '2025-05-08']);
  });

  it('gives every product of a long round-up its own maker', () => {
    const all = Array.from({ length: 70 }, (_, at) => ({
      company: `${'東西南北中新大'[at % 7]}${'川山田野原島沢浜森谷'[at % 10]}光機株式会社`,
      product: `トオミエ${100 + at}`,
      price: String(5000 + 100 * at),
    }));
    const lines = all.map(
      ({ company, product, price }) => `${company}は双眼鏡「${product}」を発売する。価格は${price}円。`,
    );
    expect(byProduct(extract('今春の新製品', lines.join('\n')))).toEqual(all);
  });

  it('gives the same values however much description stands between them', () => {
    const sentences = [
      '葛西光機は、双眼鏡「トオミエ8」を4月10日に発売する。',
      '価格は1万2800円。',
      '上位モデルの「トオミエ12」も5月8日に発売する。',
      '価格は2万4800円。',
    ];
    for (const times of [0, 3, 40])
      expect(valuesOf(extract('葛西光機、双眼鏡2機種', sentences.join(FILLER.repeat(times))))).toEqual([
        { company: '葛西光機', product: 'トオミエ8', release_date: '2025-04-10', price: '12800' },
        { company: '葛西光機', product: 'トオミエ12', release_date: '2025-05-08', price: '24800' },
      ]);
  });

  it('finds a launch with a plain verb, however much description follows', () => {
    const lead = '葛西光機は小型の双眼鏡「トオミエ8」を4月10日から全国の専門店で売る。価格は1万2800円。';
    for (const times of [0, 30])
      expect(valuesOf(extract('葛西光機、軽い双眼鏡', lead + FILLER.repeat(times)))).toEqual([
        { company: '葛西光機', product: 'トオミエ8', release_date: '2025-04-10', price: '12800' },
      ]);
  });

  it.each([
    ['台風12号、九州に上陸へ', '毎朝新聞によると、大型の台風12号は5日にも九州南部に上陸する見込みだ。'],
    ['月刊「うみかぜ」が休刊', '葛西書房は月刊誌「うみかぜ」を、6月20日発売の号を最後に休刊する。'],
  ])('finds no release in %s', (headline, body) => expect(extract(headline, body)).toEqual([]));

  it('takes no release from a link list', () => {
    const body =
      '葛西光機は3日、本社を横浜市に移すと発表した。手狭になったためという。\n\n■関連記事\n・葛西光機、双眼鏡「トオミエ8」を4月10日に発売　1万2800円';
    expect(extract('葛西光機が本社を移転', body)).toEqual([]);
  });

  it('ends on a product that is named over and over', () => {
    const body = `${'「トオミエ8」は軽い。'.repeat(60)}葛西光機は、双眼鏡「トオミエ8」を4月10日に発売する。`;
    expect(valuesOf(extract('「トオミエ8」を発売', body)).map(({ product }) => product)).toEqual(['トオミエ8']);
  });

  it('gives fills that slice out of any text', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        '葛西光機は',
        '「トオミエ」を',
        '4月1日に',
        '発売する。',
        '価格：',
        '980円',
        '\n',
        '「',
        'constructor',
      ),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    let checked = 0;
    const slices = (pieces) => {
      const analysis = read(pieces.join(''));
      for (const fill of explain(starter, analysis).flatMap(({ template }) => Object.values(template))) {
        expect(analysis.article.text.slice(fill.start, fill.end)).toBe(fill.text);
        expect(fill.confidence).toBeLessThanOrEqual(1);
        checked++;
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), slices), { seed: 1, numRuns: 150 });
    expect(checked).toBeGreaterThan(20);
  });
});
